#pragma once

#include "engine/video/ffmpeg/CheckedDecoder.h"
#include "engine/video/ffmpeg/Demuxer.h"

#include <span>

namespace spatter {

/// Decodes a demuxer's packets to images in display order. An image's `pts` is its packet index, which identifies it
/// even if the file's timestamps are missing or duplicated.
class Decoder {
public:
    Decoder(Demuxer& demuxer, int requestedThreadCount);

    [[nodiscard]] bool canUseThreads() const;

    /// Returns null at the end of the stream. Skips packets that cannot be decoded, and may skip those before
    /// `firstRequiredPacket` that no other image references. `CheckedDecoder::isDamaged()` applies to the result.
    /// `corruptPackets` lists, in ascending order, the packets for which the container reports lost data.
    [[nodiscard]] ffmpeg::ImagePtr decodeNextImage(std::int64_t firstRequiredPacket = 0,
                                                   std::span<const std::int32_t> corruptPackets = {});
    /// Discards the buffered packets and images; call it after a seek.
    void flushBuffers();

private:
    Demuxer& m_demuxer;
    std::unique_ptr<CheckedDecoder> m_decoder;
    bool m_isDraining = false;
};

} // namespace spatter
