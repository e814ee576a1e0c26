#include "engine/video/VideoSource.h"

#include "engine/core/Error.h"
#include "engine/core/FrameSize.h"

namespace spatter {

PendingFrame VideoSource::fetchFrame(FrameIndex index)
{
    if (!m_info.getFrameRange().contains(index))
        throw Error(m_info.path, Error::tr("Frame %1 is out of range; expected 0 to %2.")
                                     .arg(QString::number(index), QString::number(m_info.frameCount - 1)));
    return [pendingFrame = createPendingFrame(index), index, this] {
        Frame frame = pendingFrame();
        if (m_changeGuard)
            m_changeGuard->validateNearbyFiles(static_cast<double>(index) / static_cast<double>(m_info.frameCount));
        if (m_levelMapping && frame.bitDepth == unscaledBitDepth) {
            frame.pixels = m_levelMapping->convertSamples(frame.pixels);
            frame.bitDepth = m_levelMapping->bitDepth;
        }
        if (!frame.pixels.empty() && (frame.pixels.size() != m_info.size || frame.bitDepth != m_info.bitDepth))
            throw Error(m_info.path,
                        Error::tr("Frame %1 has %2 × %3 px and %4 bits; expected %5 × %6 px and %7 bits, as in the "
                                  "first frame. Store frames from different cameras or settings separately.")
                            .arg(frame.index)
                            .arg(frame.pixels.cols)
                            .arg(frame.pixels.rows)
                            .arg(frame.bitDepth)
                            .arg(m_info.size.width)
                            .arg(m_info.size.height)
                            .arg(m_info.bitDepth));
        if (m_info.fps != m_nativeFps)
            frame.timeS =
                (frame.timeS && m_nativeFps ? *frame.timeS * *m_nativeFps : static_cast<double>(getTick(index))) /
                *m_info.fps;
        return frame;
    };
}

Frame VideoSource::readFrame(FrameIndex index)
{
    Frame frame = fetchFrame(index)();
    if (frame.pixels.empty())
        throw Error(m_info.path, Error::tr("Frame %1 is missing, or damaged and cannot be decoded.").arg(index));
    return frame;
}

void VideoSource::validateFilesUnchanged() const
{
    if (m_changeGuard)
        m_changeGuard->validateAllFiles();
}

void VideoSource::setInfo(VideoInfo info)
{
    if (info.frameCount == 0 || info.size.empty())
        throw Error(info.path, Error::tr("The file contains no complete frame."));
    runWithErrorContext(info.path, [&] { validateFrameSize(info.size); });
    m_info = std::move(info);
    m_nativeFps = m_info.fps;
}

void VideoSource::setCaptureRate(double fps)
{
    m_info.fps = fps;
}

void VideoSource::setLevelMapping(const LevelMapping& mapping)
{
    m_levelMapping = mapping;
    m_info.bitDepth = mapping.bitDepth;
}

void VideoSource::setChannels(const QStringList& names, int selectedIndex)
{
    m_info.channelNames = names.size() > 1 ? names : QStringList();
    m_info.channelIndex = selectedIndex;
}

void reportWarnings(const VideoInfo& video, const TaskContext& task)
{
    if (video.isTruncated)
        task.reportWarning(Error::tr("%1: The recording is truncated. Its %2 complete frames are used.")
                               .arg(video.path, QString::number(video.frameCount)));
    for (const QString& warning : video.warnings)
        task.reportWarning(video.path + ": " + warning);
}

} // namespace spatter
