#include "engine/video/ffmpeg/FfmpegVideoSource.h"

#include "engine/core/Error.h"
#include "engine/video/ffmpeg/FfmpegMetadata.h"
#include "engine/video/ffmpeg/HdrTransfer.h"
#include "engine/video/ffmpeg/Luma.h"
#include "engine/video/ffmpeg/RepeatedFrames.h"

#include <cmath>
#include <ranges>

namespace spatter {
namespace {

FrameTable loadFrameTable(SeekingDecoder& seekingDecoder, const QByteArray& savedIndex, const TaskContext& task)
{
    if (std::optional<FrameTable> savedTable = FrameTable::fromBytes(savedIndex);
        savedTable && savedTable->channelIndex == seekingDecoder.getDemuxer().getChannelIndex())
        return std::move(*savedTable);
    FrameTable table = FrameTable::fromDemuxer(seekingDecoder.getDemuxer(), task);
    removeRepeatedFrames(table, seekingDecoder, task);
    return table;
}

StillImageTags readStillImageTags(Demuxer& demuxer)
{
    const AVPacket* packet = demuxer.isStillImage() ? demuxer.peekPacket() : nullptr;
    return packet != nullptr ? StillImageTags::parseTags({packet->data, packet->size}) : StillImageTags();
}

} // namespace

FfmpegVideoSource::FfmpegVideoSource(const QString& path, const TaskContext& task, const QByteArray& savedIndex,
                                     std::optional<int> channelIndex)
    : m_channelIndex(channelIndex),
      m_decoders([this, path, threadCount = task.threadCount] { return createDecoder(path, threadCount); })
{
    setInfo(m_decoders.runWithHandle(
        [&](const DecoderPtr& seekingDecoder) { return readHeaders(*seekingDecoder, savedIndex, task); }));
}

VideoInfo FfmpegVideoSource::readHeaders(SeekingDecoder& seekingDecoder, const QByteArray& savedIndex,
                                         const TaskContext& task)
{
    Demuxer& demuxer = seekingDecoder.getDemuxer();
    const QString& path = demuxer.getPath();
    m_channelIndex = demuxer.getChannelIndex();
    const QStringList channelNames = demuxer.getChannelNames();
    const StillImageTags tags = readStillImageTags(demuxer);
    m_table = loadFrameTable(seekingDecoder, savedIndex, task);
    if (m_table.getFrameCount() == 0)
        throw Error(path, Error::tr("The file contains no complete frame."));
    const ffmpeg::ImagePtr image = readFirstIntactImage(seekingDecoder);
    const Frame storedFrame = extractLuma(image);
    if (storedFrame.pixels.empty())
        throw Error(path, Error::tr("The pixel format cannot be converted to grey levels."));
    m_geometry = findImageGeometry(demuxer, *image, tags);
    // In uncompressed video and Motion JPEG, each thread decodes its own frames. Paletted video is excluded, because a
    // thread would miss a palette change.
    m_canReadInParallel = !seekingDecoder.getDecoder().canUseThreads() && demuxer.hasFullIndex() &&
                          std::ssize(m_table.keyframes) == m_table.getFrameCount() && image->format != AV_PIX_FMT_PAL8;

    VideoInfo videoInfo{.path = path,
                        .size = m_geometry.computeSize(storedFrame.pixels.size()),
                        .frameCount = m_table.getFrameCount(),
                        .fps = m_table.fps,
                        .bitDepth = storedFrame.bitDepth,
                        .isTruncated = m_table.isTruncated,
                        .warnings = m_geometry.formatWarnings(),
                        .channelNames = channelNames,
                        .channelIndex = *m_channelIndex,
                        .isRenumbered = m_table.repeatCount > 0};
    if (m_table.repeatCount > 0)
        videoInfo.warnings << Error::tr("%1 of its %2 frames repeat the previous one, as after a rate conversion. They "
                                        "are skipped, and frame numbers count only the others.")
                                  .arg(m_table.repeatCount)
                                  .arg(m_table.repeatCount + m_table.getFrameCount());
    if (isHdrTransfer(image->color_trc))
        videoInfo.warnings << Error::tr("It is HDR video. It is converted to standard dynamic range, with white at 203 "
                                        "cd/m²; anything brighter is saturated.");
    // The tag of a real-time file holds the nominal rate, which is less exact than the timestamps.
    if (const std::optional<double> captureFps = findCaptureRateTag(demuxer);
        captureFps && m_table.fps && std::abs(std::log(*captureFps / *m_table.fps)) > 0.2) {
        m_timeScale = *m_table.fps / *captureFps;
        videoInfo.fps = captureFps;
        videoInfo.warnings << Error::tr("It plays at %1 fps, but its metadata give a capture rate of %2 fps, which is "
                                        "used unless you set another.")
                                  .arg(*m_table.fps)
                                  .arg(*captureFps);
    }
    return videoInfo;
}

ffmpeg::ImagePtr FfmpegVideoSource::readFirstIntactImage(SeekingDecoder& seekingDecoder) const
{
    constexpr int maxKeyframeCount = 32;
    for (const FrameTable::Keyframe& keyframe : m_table.keyframes | std::views::take(maxKeyframeCount))
        if (ffmpeg::ImagePtr image =
                seekingDecoder.readImage(m_table, std::min(keyframe.firstFrame, m_table.getFrameCount() - 1)))
            return image;
    throw Error(seekingDecoder.getDemuxer().getPath(), Error::tr("Its first frame is damaged and cannot be decoded."));
}

FfmpegVideoSource::DecoderPtr FfmpegVideoSource::createDecoder(const QString& path, int threadCount) const
{
    DecoderPtr seekingDecoder = std::make_unique<SeekingDecoder>(path, m_channelIndex, threadCount);
    if (m_canReadInParallel) // Frame 0 may contain the coding tables for all frames.
        static_cast<void>(seekingDecoder->readImage(m_table, 0));
    return seekingDecoder;
}

FrameIndex FfmpegVideoSource::getSeekPoint(FrameIndex index) const
{
    return m_table.getKeyframe(index).firstFrame;
}

PendingFrame FfmpegVideoSource::createPendingFrame(FrameIndex index)
{
    if (m_canReadInParallel)
        return [this, index] { return convertToFrame(decodeImage(index), index); };
    return [this, index, image = decodeImage(index)] { return convertToFrame(image, index); };
}

ffmpeg::ImagePtr FfmpegVideoSource::decodeImage(FrameIndex index)
{
    return m_decoders.runWithHandle(
        [&](const DecoderPtr& seekingDecoder) { return seekingDecoder->readImage(m_table, index); });
}

Frame FfmpegVideoSource::convertToFrame(const ffmpeg::ImagePtr& image, FrameIndex index) const
{
    Frame frame = image ? extractLuma(image) : Frame();
    frame.pixels = m_geometry.transformImage(frame.pixels, frame.bitDepth);
    frame.index = index;
    if (!m_table.timestampsS.empty())
        frame.timeS = m_table.timestampsS[index] * m_timeScale;
    return frame;
}

} // namespace spatter
