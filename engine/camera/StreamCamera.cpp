#include "engine/camera/CameraBackends.h"
#include "engine/camera/LiveDecoder.h"
#include "engine/camera/StreamInput.h"

#include <string_view>

namespace spatter {
namespace {

class StreamCamera final : public PhysicalCamera {
public:
    StreamCamera(const QString& url, const CameraSettings& settings, const std::stop_token& stopToken)
        : PhysicalCamera(settings, stopToken), m_input(url, settings.caFile, getDeadline())
    {
        AVFormatContext& container = m_input.getContainer();
        m_input.throwIfError(avformat_find_stream_info(&container, nullptr));
        m_streamIndex = av_find_best_stream(&container, AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
        throwIfFfmpegError(m_streamIndex);
        AVStream* stream = container.streams[m_streamIndex];
        // The demuxers for concatenated images generate timestamps at 25 fps.
        const bool hasClock = (container.iformat->flags & AVFMT_NOTIMESTAMPS) == 0 &&
                              !std::string_view(container.iformat->name).ends_with("_pipe");
        m_decoder.emplace(*stream->codecpar, hasClock ? std::optional(stream->time_base) : std::nullopt);
        measureFormat({.statedFps = av_q2d(av_guess_frame_rate(&container, stream, nullptr)),
                       .tolerance = 0.05,
                       .overrideFps = settings.findRequestedValue(CameraControl::RateFps)});
    }

private:
    Capture readCapture() override
    {
        return m_decoder->decodeFrame([this](AVPacket& packet) {
            do {
                av_packet_unref(&packet);
                getDeadline().throwIfExpired();
                m_input.throwIfError(av_read_frame(&m_input.getContainer(), &packet));
            } while (packet.stream_index != m_streamIndex);
        });
    }

    StreamInput m_input;
    int m_streamIndex = 0;
    std::optional<LiveDecoder> m_decoder;
};

} // namespace

std::unique_ptr<Camera> openStream(const QString& target, const CameraSettings& settings,
                                   const std::stop_token& stopToken)
{
    return std::make_unique<StreamCamera>(target, settings, stopToken);
}

} // namespace spatter
