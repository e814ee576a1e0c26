#pragma once

#include "engine/video/VideoSource.h"

namespace spatter {

/// Returns `source` unchanged, unless its gray frames are the raw Bayer mosaic of a color sensor. In that case it
/// returns a source that demosaics every frame and carries a warning. Reads at most three frames.
[[nodiscard]] std::unique_ptr<VideoSource> demosaicIfBayer(std::unique_ptr<VideoSource> source);

} // namespace spatter
