#pragma once

#include "engine/calibrate/TemporalQuartiles.h"
#include "engine/measure/BackgroundModel.h"

namespace spatter {

/// Returns the 8-bit `image` without the features smaller than about a sixth of its shorter side.
[[nodiscard]] cv::Mat estimateSmoothBackground(const cv::Mat& image, int saturationLevel = 255);

/// Returns a robust estimate of the standard deviation of `samples` about `baseline`, in gray levels; at least 1.
[[nodiscard]] double estimateNoise(const cv::Mat& baseline, const std::vector<cv::Mat>& samples);

/// Returns `backgroundModel.smoothBackground` plus the static detail outside `processMask`. If there is no such detail,
/// the result shares its data with the smooth background.
[[nodiscard]] cv::Mat estimateDetailedBackground(const BackgroundModel& backgroundModel,
                                                 const TemporalQuartiles& quartiles, const cv::Mat& processMask);

} // namespace spatter
