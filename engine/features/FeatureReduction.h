#pragma once

#include "engine/features/FeatureSettings.h"

#include <opencv2/core/mat.hpp>

namespace spatter {

/// Reduces `rows` to few enough columns to estimate their covariance. The polar descriptor becomes the log length in
/// each ring and in up to twelve directions; the other kinds are returned unchanged.
[[nodiscard]] cv::Mat reduceFeatures(const cv::Mat& rows, const FeatureSettings& settings);

} // namespace spatter
