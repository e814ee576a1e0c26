#pragma once

#include "engine/video/ffmpeg/Decoder.h"
#include "engine/video/ffmpeg/FrameTable.h"

namespace spatter {

/// Decodes frames by index. It continues from its current position if possible, and otherwise seeks to a keyframe.
class SeekingDecoder {
public:
    SeekingDecoder(const QString& path, std::optional<int> channelIndex, int threadCount)
        : m_demuxer(path, channelIndex), m_decoder(m_demuxer, threadCount)
    {
    }

    /// Provides the demuxer for building the frame table, before the first image is read.
    [[nodiscard]] Demuxer& getDemuxer() { return m_demuxer; }
    [[nodiscard]] const Decoder& getDecoder() const { return m_decoder; }

    /// Returns null if frame `index` is damaged, or predicted from a damaged frame.
    [[nodiscard]] ffmpeg::ImagePtr readImage(const FrameTable& table, FrameIndex index);
    /// Call it when the table's frame indices have changed.
    void resetPosition() { m_lastDecodedIndex.reset(); }

private:
    Demuxer m_demuxer;
    Decoder m_decoder;
    ffmpeg::ImagePtr m_image;
    std::optional<FrameIndex> m_lastDecodedIndex; ///< The index of `m_image`; empty if a seek is required.
};

} // namespace spatter
