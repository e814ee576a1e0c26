#pragma once

#include "engine/core/Frame.h"
#include "engine/video/ffmpeg/FfmpegHandles.h"

namespace spatter {

/// Returns the luma of the decoded `image` at its own bit depth, in full range and with a standard transfer function.
/// Gray and full-range images are not copied. The pixels are empty if the format cannot be converted.
[[nodiscard]] Frame extractLuma(const ffmpeg::ImagePtr& image);

} // namespace spatter
