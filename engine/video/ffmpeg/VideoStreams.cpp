#include "engine/video/ffmpeg/VideoStreams.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>
#include <tuple>

namespace spatter {
namespace {

/// Returns the frame count by stream index: the header's, or else that within the first packets of the file.
std::map<int, std::int64_t> countStreamFrames(AVFormatContext& container, const std::vector<const AVStream*>& streams)
{
    constexpr std::int64_t maxCountedFrames = 500;
    std::map<int, std::int64_t> frameCounts;
    const bool hasHeaderCounts =
        std::ranges::all_of(streams, [](const AVStream* stream) { return stream->nb_frames > 0; });
    for (const AVStream* stream : streams)
        frameCounts[stream->index] = hasHeaderCounts ? stream->nb_frames : 0;
    if (hasHeaderCounts)
        return frameCounts;
    for (const ffmpeg::PacketPtr packet(av_packet_alloc()); av_read_frame(&container, packet.get()) >= 0;
         av_packet_unref(packet.get())) {
        if (const auto found = frameCounts.find(packet->stream_index);
            found != frameCounts.end() && ++found->second == maxCountedFrames)
            break;
    }
    return frameCounts;
}

} // namespace

std::vector<const AVStream*> findVideoStreams(const AVFormatContext& container)
{
    std::vector<const AVStream*> streams;
    std::ranges::copy_if(std::span(container.streams, container.nb_streams), std::back_inserter(streams),
                         [](const AVStream* stream) {
                             return stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
                                    stream->codecpar->codec_id != AV_CODEC_ID_ANSI &&
                                    (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
                         });
    return streams;
}

int selectMainStream(AVFormatContext& container, const std::vector<const AVStream*>& streams)
{
    const std::map<int, std::int64_t> frameCounts = countStreamFrames(container, streams);
    const std::int64_t maxFrameCount = std::ranges::max(frameCounts | std::views::values);
    const auto computeRank = [&](const AVStream* stream) {
        const AVCodecParameters& parameters = *stream->codecpar;
        const std::int64_t frameCount = frameCounts.at(stream->index);
        // Streams of equal length can differ by a few frames where the counting stops.
        return std::tuple(avcodec_find_decoder(parameters.codec_id) != nullptr, frameCount > 1,
                          4 * frameCount >= maxFrameCount, std::int64_t{parameters.width} * parameters.height,
                          10 * frameCount >= 9 * maxFrameCount, (stream->disposition & AV_DISPOSITION_DEFAULT) != 0);
    };
    return static_cast<int>(std::ranges::max_element(streams, {}, computeRank) - streams.begin());
}

QString formatStreamName(const AVStream& stream)
{
    const AVCodecParameters& parameters = *stream.codecpar;
    const QString format =
        QString("%1, %2 × %3").arg(avcodec_get_name(parameters.codec_id)).arg(parameters.width).arg(parameters.height);
    const AVDictionaryEntry* title = av_dict_get(stream.metadata, "title", nullptr, 0);
    return title != nullptr ? QString(title->value).simplified() + ", " + format : format;
}

} // namespace spatter
