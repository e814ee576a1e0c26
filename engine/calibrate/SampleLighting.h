#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

// These functions take the 8-bit sample frames of one video.
namespace spatter {

/// Returns the gray level at which the camera clips; 255 unless many pixels share a lower maximum.
[[nodiscard]] int estimateSaturationLevel(const std::vector<cv::Mat>& samples);

/// Removes the samples that a flash lights while no laser is on.
void removeFlashSamples(std::vector<cv::Mat>& samples, int saturationLevel);

/// Returns `samples` without changes of the chamber's illumination, which would otherwise count as noise. Saturated
/// pixels stay saturated.
[[nodiscard]] std::vector<cv::Mat> normalizeBrightness(std::vector<cv::Mat> samples, int saturationLevel);

} // namespace spatter
