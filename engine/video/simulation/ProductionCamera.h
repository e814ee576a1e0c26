#pragma once

#include "engine/video/simulation/ProductionConfig.h"

#include <opencv2/core/types.hpp>

namespace spatter {

/// A pinhole camera that looks down obliquely on all parts of a simulated build.
class ProductionCamera {
public:
    /// `extentMm` is the area of the build plate that must be in view.
    ProductionCamera(const ProductionConfig& config, cv::Size2d extentMm);

    [[nodiscard]] cv::Size getFrameSize() const { return m_frameSize; }
    [[nodiscard]] double getFps() const { return m_fps; }
    [[nodiscard]] double getExposureTimeS() const { return m_exposureTimeS; }
    /// Returns the scale at the center of the build plate.
    [[nodiscard]] float getPxPerMm() const { return m_pxPerMm; }

    /// Returns the scale at `positionMm`, relative to that at the center of the build plate.
    [[nodiscard]] float computeMagnification(cv::Point3f positionMm) const
    {
        return m_distanceMm / (m_distanceMm + positionMm.y * elevationCosine - positionMm.z * elevationSine);
    }
    [[nodiscard]] cv::Point2f projectToImage(cv::Point3f positionMm) const
    {
        return m_plateCenter +
               cv::Point2f(positionMm.x, -positionMm.y * elevationSine - positionMm.z * elevationCosine) *
                   (m_pxPerMm * computeMagnification(positionMm));
    }
    [[nodiscard]] cv::Point2f projectToImage(cv::Point2d plateMm) const
    {
        return projectToImage(cv::Point3f(static_cast<float>(plateMm.x), static_cast<float>(plateMm.y), 0));
    }
    /// Returns the transmission of the lens: 1 on its axis, and 0.64 in the corners of the frame.
    [[nodiscard]] float computeVignetting(cv::Point2f pixel) const
    {
        const cv::Point2f offset = pixel - m_frameCenter;
        const float squaredSecant = 1 + 0.25F * offset.dot(offset) / m_frameCenter.dot(m_frameCenter);
        return 1 / (squaredSecant * squaredSecant);
    }

    static constexpr float elevationSine = 0.8F; ///< 53° above the build plate.
    static constexpr float elevationCosine = 0.6F;

private:
    cv::Size m_frameSize;
    double m_fps = 0;
    double m_exposureTimeS = 0;
    float m_pxPerMm = 0;
    float m_distanceMm = 0;
    cv::Point2f m_frameCenter;
    cv::Point2f m_plateCenter;
};

} // namespace spatter
