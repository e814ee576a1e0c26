#pragma once

#include "engine/measure/BackgroundModel.h"
#include "engine/measure/BrightnessOffset.h"

namespace spatter {

/// A view of a frame relative to its background, in 8-bit gray levels. It must not outlive its arguments.
class ExcessImage {
public:
    ExcessImage(const cv::Mat& pixels, const BackgroundModel& backgroundModel)
        : m_pixels(pixels), m_model(backgroundModel), m_hasMask(!backgroundModel.ignoredMask.empty())
    {
    }

    [[nodiscard]] const BackgroundModel& getBackgroundModel() const { return m_model; }
    [[nodiscard]] cv::Rect getBounds() const { return {0, 0, m_pixels.cols, m_pixels.rows}; }
    /// `position` must be within the frame.
    [[nodiscard]] bool isMasked(cv::Point position) const
    {
        return m_hasMask && m_model.ignoredMask.at<std::uint8_t>(position) != 0;
    }
    [[nodiscard]] bool isVisible(cv::Point position) const
    {
        return getBounds().contains(position) && !isMasked(position);
    }

    [[nodiscard]] int getLevel(cv::Point position) const
    {
        return readEightBitLevel(m_pixels, m_model.bitDepth, position);
    }
    [[nodiscard]] int getBackground(cv::Point position) const { return m_model.background.at<std::uint8_t>(position); }
    [[nodiscard]] int getExcess(cv::Point position) const { return getLevel(position) - getBackground(position); }
    /// Returns the excess at which the pixel saturates; at least 1.
    [[nodiscard]] int getHeadroom(cv::Point position) const
    {
        return std::max(m_model.saturationLevel - getBackground(position), 1);
    }

private:
    const cv::Mat& m_pixels;
    const BackgroundModel& m_model;
    bool m_hasMask; ///< `cv::Mat::empty` is not inlined.
};

} // namespace spatter
