#include "engine/video/ffmpeg/Decoder.h"

#include "engine/core/Error.h"
#include "engine/core/Limits.h"

#include <algorithm>

namespace spatter {

Decoder::Decoder(Demuxer& demuxer, int requestedThreadCount) : m_demuxer(demuxer)
{
    // One thread more than the core count saturates the cores. Each thread buffers frames, so the cap limits memory
    // use.
    const int threadCount = requestedThreadCount == 1 ? 1 : std::min(requestedThreadCount + 1, 6);
    m_decoder = runWithErrorContext(demuxer.getPath(), [&] {
        return std::make_unique<CheckedDecoder>(*demuxer.getStream().codecpar, threadCount,
                                                2 * limits::maxFramePixelCount);
    });
}

bool Decoder::canUseThreads() const
{
    return (m_decoder->getContext().codec->capabilities & AV_CODEC_CAP_FRAME_THREADS) != 0;
}

ffmpeg::ImagePtr Decoder::decodeNextImage(std::int64_t firstRequiredPacket,
                                          std::span<const std::int32_t> corruptPackets)
{
    for (;;) {
        ffmpeg::ImagePtr image = m_decoder->receiveImage();
        if (image || m_isDraining)
            return image;

        const std::int64_t packetIndex = m_demuxer.getNextPacketIndex();
        AVPacket* packet = m_demuxer.readNextPacket();
        m_isDraining = packet == nullptr;
        if (packet != nullptr) {
            packet->pts = packet->dts = packetIndex;
            packet->flags &= ~AV_PKT_FLAG_CORRUPT;
            packet->flags |= std::ranges::binary_search(corruptPackets, packetIndex) ? AV_PKT_FLAG_CORRUPT : 0;
        }
        // HEVC packets are not skipped, because a higher temporal layer may depend on a "non-reference" image.
        AVCodecContext& context = m_decoder->getContext();
        const bool canSkip = packetIndex < firstRequiredPacket && context.codec_id == AV_CODEC_ID_H264;
        context.skip_frame = canSkip ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
        m_decoder->sendPacket(packet);
    }
}

void Decoder::flushBuffers()
{
    m_decoder->flushBuffers();
    m_isDraining = false;
}

} // namespace spatter
