#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

class QCborMap;

namespace spatter {

/// The static content of a camera's view. Its images have the frame's size and 8 bits, regardless of the frame's bit
/// depth.
struct BackgroundModel {
    int bitDepth = 8;         ///< The significant bits, which define full scale.
    double noise = 1;         ///< The sensor noise's standard deviation, in 8-bit gray levels.
    cv::Mat smoothBackground; ///< The low-frequency component of the background.
    /// `smoothBackground` plus the chamber's static detail; shares its data if there is none.
    cv::Mat background;
    cv::Mat ignoredMask; ///< 255 on hot pixels, burned-in text and static reflections; empty if there are none.
    /// From the process to each of its ghost reflections in the chamber window.
    std::vector<cv::Point> ghostOffsetsPx;
    /// The sum of the positions of the process and of each ghost that the lens mirrors about its axis.
    std::vector<cv::Point> mirroredGhostSumsPx;
    int saturationLevel = 255; ///< The 8-bit gray level at which the camera clips.

    [[nodiscard]] bool isFeatureless() const { return background.data == smoothBackground.data && ignoredMask.empty(); }
    [[nodiscard]] bool hasGhosts() const { return !ghostOffsetsPx.empty() || !mirroredGhostSumsPx.empty(); }
    /// Returns the 8-bit gray level above the background from which a pixel is not noise.
    [[nodiscard]] double computeNoiseThreshold() const { return 6 * noise; }

    /// Serializes the model losslessly, with compressed images.
    [[nodiscard]] QCborMap toCbor() const;
    /// Throws `Error` if `toCbor` could not have written `map`.
    [[nodiscard]] static BackgroundModel fromCbor(const QCborMap& map);
};

} // namespace spatter
