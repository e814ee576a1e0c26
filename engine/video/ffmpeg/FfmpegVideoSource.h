#pragma once

#include "engine/video/HandlePool.h"
#include "engine/video/ImageGeometry.h"
#include "engine/video/VideoSource.h"
#include "engine/video/ffmpeg/SeekingDecoder.h"

namespace spatter {

/// Reads a video file or a still image with FFmpeg.
class FfmpegVideoSource final : public VideoSource {
public:
    /// `channelIndex` counts the video streams. If it is absent or out of range, the main one is read.
    FfmpegVideoSource(const QString& path, const TaskContext& task, const QByteArray& savedIndex = {},
                      std::optional<int> channelIndex = {});

    [[nodiscard]] FrameIndex getSeekPoint(FrameIndex index) const override;
    [[nodiscard]] QByteArray serializeIndex() const override { return m_table.toBytes(); }

private:
    using DecoderPtr = std::unique_ptr<SeekingDecoder>;

    PendingFrame createPendingFrame(FrameIndex index) override;
    [[nodiscard]] DecoderPtr createDecoder(const QString& path, int threadCount) const;
    [[nodiscard]] ffmpeg::ImagePtr readFirstIntactImage(SeekingDecoder& seekingDecoder) const;
    [[nodiscard]] VideoInfo readHeaders(SeekingDecoder& seekingDecoder, const QByteArray& savedIndex,
                                        const TaskContext& task);
    [[nodiscard]] ffmpeg::ImagePtr decodeImage(FrameIndex index);
    [[nodiscard]] Frame convertToFrame(const ffmpeg::ImagePtr& image, FrameIndex index) const;

    std::optional<int> m_channelIndex;
    HandlePool<DecoderPtr> m_decoders;
    FrameTable m_table;
    ImageGeometry m_geometry;
    double m_timeScale = 1; ///< Converts playback time to capture time.
    bool m_canReadInParallel = false;
};

} // namespace spatter
