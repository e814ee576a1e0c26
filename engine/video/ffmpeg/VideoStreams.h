#pragma once

#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <QString>

#include <vector>

namespace spatter {

/// Returns the container's video streams in order, without attached images such as cover art.
[[nodiscard]] std::vector<const AVStream*> findVideoStreams(const AVFormatContext& container);

/// Returns the index in `streams` of the recording itself, as opposed to a cover, thumbnails or a preview: the largest
/// image among the streams that have at least a quarter of the highest frame count. May consume packets.
[[nodiscard]] int selectMainStream(AVFormatContext& container, const std::vector<const AVStream*>& streams);

/// Returns the title, codec and frame size, such as "h264, 1920 × 1080".
[[nodiscard]] QString formatStreamName(const AVStream& stream);

} // namespace spatter
