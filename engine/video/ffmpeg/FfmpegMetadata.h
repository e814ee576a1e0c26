#pragma once

#include "engine/video/ImageGeometry.h"
#include "engine/video/ffmpeg/Demuxer.h"

#include <QByteArrayView>

#include <optional>

namespace spatter {

/// The metadata of a PNG or JPEG file that FFmpeg ignores or misreads.
struct StillImageTags {
    std::optional<int> exifOrientation;
    std::optional<double> pixelAspect; ///< from a resolution in pixels per unit of length

    [[nodiscard]] static StillImageTags parseTags(QByteArrayView file);
};

/// Combines the orientation and pixel aspect of the container, of a decoded `image` and of `tags`.
[[nodiscard]] ImageGeometry findImageGeometry(const Demuxer& demuxer, AVFrame& image, const StillImageTags& tags);

/// Returns the capture rate that a phone has stored in a slow-motion or time-lapse file, in frames per second.
[[nodiscard]] std::optional<double> findCaptureRateTag(const Demuxer& demuxer);

} // namespace spatter
