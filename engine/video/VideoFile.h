#pragma once

#include "engine/video/VideoSource.h"

namespace spatter {

/// Opens one file by its content, without its sidecars. Unlike with openVideo, the bit depth may be unscaledBitDepth.
/// A `channelIndex` that the file does not have selects the default channel.
[[nodiscard]] std::unique_ptr<VideoSource> openVideoFile(const QString& path, const TaskContext& task,
                                                         const QByteArray& savedIndex = {},
                                                         std::optional<int> channelIndex = {});

} // namespace spatter
