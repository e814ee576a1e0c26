#pragma once

#include <opencv2/core/mat.hpp>

namespace spatter {

/// Maps luma with black at 16 and white at 235, scaled to `bitDepth`, onto the full range, and clips the rest.
[[nodiscard]] cv::Mat expandToFullRange(const cv::Mat& limitedRangeLuma, int bitDepth);

} // namespace spatter
