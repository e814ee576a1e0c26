#pragma once

#include <opencv2/core/types.hpp>

#include <optional>
#include <vector>

class QCborMap;

namespace spatter {

/// The settings of a camera rig that affect what is measured in a frame. Rectangles are in frame pixels.
struct RigSettings {
    std::vector<cv::Rect> masks;           ///< Nothing is detected in these.
    std::vector<cv::Rect> unmaskedRegions; ///< The masks that calibration finds do not apply in these.
    std::optional<cv::Rect> crop;          ///< Nothing is detected outside it. Coordinates stay those of the frame.
    /// Replaces the calibrated spatter threshold: a height above the local background, as a fraction of full scale.
    std::optional<double> threshold;
    std::optional<int> minSpatterAreaPx;
    std::optional<int> maxSpatterAreaPx;

    [[nodiscard]] bool isSpatterArea(int areaPx) const
    {
        return areaPx >= minSpatterAreaPx.value_or(areaPx) && areaPx <= maxSpatterAreaPx.value_or(areaPx);
    }

    /// Throws `Error` if a value is out of range, or if `crop` lies outside a frame of `frameSize`.
    void validateFields(cv::Size frameSize) const;
    /// Omits the settings that have their default value.
    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static RigSettings fromCbor(const QCborMap& map);
    bool operator==(const RigSettings&) const = default;
};

} // namespace spatter
