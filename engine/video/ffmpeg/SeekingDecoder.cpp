#include "engine/video/ffmpeg/SeekingDecoder.h"

#include <utility>

namespace spatter {
namespace {

/// An upper bound, for all codecs, on the distance in packets between storage order and display order.
constexpr std::int64_t maxReorderDistance = 64;

/// A decoder may have to detect a stream's reordering depth, so this many packets before the target are never skipped.
constexpr std::int64_t prerollPacketCount = 16;

/// Returns the lowest packet index among frame `index` and all later frames.
std::int64_t findFirstRequiredPacket(const FrameTable& table, FrameIndex index)
{
    const auto first = table.packetIndices.begin() + index;
    return *std::min_element(first, first + std::min(maxReorderDistance, table.getFrameCount() - index));
}

} // namespace

ffmpeg::ImagePtr SeekingDecoder::readImage(const FrameTable& table, FrameIndex index)
{
    if (m_lastDecodedIndex == index)
        return m_image;
    const FrameTable::Keyframe& keyframe = table.getKeyframe(index);
    const std::optional<FrameIndex> lastDecodedIndex = std::exchange(m_lastDecodedIndex, std::nullopt);
    m_image.reset();
    if (!lastDecodedIndex || *lastDecodedIndex > index || *lastDecodedIndex + 1 < keyframe.firstFrame) {
        m_demuxer.seekToLocator(keyframe.packetIndex, keyframe.locator);
        m_decoder.flushBuffers();
    }

    const std::int64_t targetPacket = table.packetIndices[index];
    const std::int64_t firstRequiredPacket = findFirstRequiredPacket(table, index) - prerollPacketCount;
    do {
        m_image = m_decoder.decodeNextImage(firstRequiredPacket, table.corruptPackets);
        if (!m_image || m_image->pts > targetPacket + maxReorderDistance)
            return nullptr;
    } while (m_image->pts != targetPacket);
    m_lastDecodedIndex = index;
    if (CheckedDecoder::isDamaged(*m_image))
        m_image.reset();
    return m_image;
}

} // namespace spatter
