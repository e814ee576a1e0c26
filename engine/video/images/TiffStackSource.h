#pragma once

#include "engine/video/VideoSource.h"

namespace spatter {

/// Opens one channel of a TIFF file's pages, without its thumbnails, as openVideoFile does.
[[nodiscard]] std::unique_ptr<VideoSource> openTiff(const QString& path, const TaskContext& task,
                                                    std::optional<int> channelIndex);

} // namespace spatter
