#pragma once

#include <opencv2/core/types.hpp>

namespace spatter {

/// Throws if `size` is empty, or exceeds `limits::maxFrameSidePx` or `limits::maxFramePixelCount`.
void validateFrameSize(cv::Size size);

} // namespace spatter
