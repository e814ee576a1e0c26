#include "engine/camera/LiveDecoder.h"

#include "engine/core/Limits.h"
#include "engine/video/ffmpeg/Luma.h"

namespace spatter {

LiveDecoder::LiveDecoder(const AVCodecParameters& parameters, std::optional<AVRational> timeBase)
    : m_decoder(parameters, 2, limits::maxFramePixelCount), m_timeBase(timeBase)
{
}

Capture LiveDecoder::decodeFrame(const std::function<void(AVPacket&)>& readPacket)
{
    ffmpeg::ImagePtr image;
    while (!(image = m_decoder.receiveImage())) {
        const ffmpeg::PacketPtr packet(av_packet_alloc());
        readPacket(*packet);
        m_decoder.sendPacket(packet.get());
    }
    const std::optional<double> timestampS =
        m_timeBase ? toSeconds(image->best_effort_timestamp, *m_timeBase) : std::nullopt;
    return CheckedDecoder::isDamaged(*image) ? Capture{.timestampS = timestampS} : createCapture(image, timestampS);
}

std::optional<double> toSeconds(std::int64_t timestamp, AVRational timeBase)
{
    return timestamp == AV_NOPTS_VALUE ? std::nullopt
                                       : std::optional(static_cast<double>(timestamp) * av_q2d(timeBase));
}

Capture createCapture(const ffmpeg::ImagePtr& image, std::optional<double> timestampS)
{
    return {[image] { return extractLuma(image); }, timestampS, {image->width, image->height, image->format}};
}

void throwIfFfmpegError(int result)
{
    if (result >= 0)
        return;
    if (result == AVERROR_EOF)
        throw Error(Error::tr("The stream has ended."));
    std::array<char, AV_ERROR_MAX_STRING_SIZE> description{};
    av_strerror(result, description.data(), description.size());
    throw Error(QString(description.data()) + '.');
}

} // namespace spatter
