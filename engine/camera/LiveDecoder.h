#pragma once

#include "engine/camera/PhysicalCamera.h"
#include "engine/video/ffmpeg/CheckedDecoder.h"

namespace spatter {

/// Decodes the packets of a stream or a device. A frame that depends on damaged data counts as damaged.
class LiveDecoder {
public:
    /// `timeBase` is the unit of the packets' timestamps in seconds. Without it, they are not those of the capture.
    LiveDecoder(const AVCodecParameters& parameters, std::optional<AVRational> timeBase);

    /// Returns the next frame. `readPacket` fills an empty packet, and is called as often as needed.
    [[nodiscard]] Capture decodeFrame(const std::function<void(AVPacket&)>& readPacket);

private:
    CheckedDecoder m_decoder;
    std::optional<AVRational> m_timeBase;
};

/// Returns `timestamp` in seconds, or `std::nullopt` for AV_NOPTS_VALUE.
[[nodiscard]] std::optional<double> toSeconds(std::int64_t timestamp, AVRational timeBase);

[[nodiscard]] Capture createCapture(const ffmpeg::ImagePtr& image, std::optional<double> timestampS);

/// Throws FFmpeg's description of `result` if it is an error code.
void throwIfFfmpegError(int result);

} // namespace spatter
