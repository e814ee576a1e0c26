#include "engine/video/MultipartVideoSource.h"

#include "engine/core/CborParsing.h"
#include "engine/core/Error.h"
#include "engine/video/CaptureRate.h"
#include "engine/video/VideoFile.h"

#include <QCborArray>
#include <QDir>

namespace spatter {
namespace {

QString formatPartProperties(const VideoInfo& part)
{
    return Error::tr("%1 × %2 px, %3 bits, %4 fps, %5 channels")
        .arg(part.size.width)
        .arg(part.size.height)
        .arg(part.bitDepth)
        .arg(part.fps ? QString::number(*part.fps) : QString("?"))
        .arg(std::max<qsizetype>(part.channelNames.size(), 1));
}

void validatePartFormat(const VideoInfo& part, const VideoInfo& firstPart)
{
    // The rate of a short last part is measured from few timestamps.
    const bool hasDifferentRate =
        part.fps && firstPart.fps && part.frameCount > 2 && std::abs(*part.fps / *firstPart.fps - 1) > 0.02;
    if (part.size != firstPart.size || part.bitDepth != firstPart.bitDepth || hasDifferentRate ||
        part.channelNames.size() != firstPart.channelNames.size())
        throw Error(part.path, Error::tr("This file has %1, but the first in its directory has %2, so they are not "
                                         "parts of one recording. Open each file separately.")
                                   .arg(formatPartProperties(part), formatPartProperties(firstPart)));
}

/// Parts are numbered either consecutively or by their first frames.
void validatePartNumber(const QString& directory, const PartGroup& group, qsizetype index,
                        FrameIndex previousFrameCount)
{
    if (!group.isConsecutivePart(index) && group.numbers[index] - previousFrameCount != group.numbers[index - 1])
        throw Error(directory, Error::tr("%1 does not directly follow %2: either a part is missing, or they are "
                                         "separate recordings. Restore the part, or open each file separately.")
                                   .arg(group.names[index], group.names[index - 1]));
}

std::vector<FrameIndex> listSeekPoints(const VideoSource& source)
{
    std::vector<FrameIndex> seekPoints;
    for (FrameIndex end = source.getInfo().frameCount; end > 0; end = seekPoints.back())
        seekPoints.push_back(std::min(source.getSeekPoint(end - 1), end - 1));
    std::ranges::reverse(seekPoints);
    return seekPoints;
}

/// The last frame's time accounts for frames that the camera dropped.
double measureDurationS(VideoSource& source, double fps)
{
    const FrameIndex lastIndex = source.getInfo().frameCount - 1;
    return source.fetchFrame(lastIndex)().timeS.value_or(static_cast<double>(lastIndex) / fps) + 1 / fps;
}

} // namespace

MultipartVideoSource::MultipartVideoSource(const QString& directory, const PartGroup& group, const TaskContext& task,
                                           const QByteArray& savedIndex, std::optional<int> channelIndex)
    : m_threadCount(task.threadCount), m_channelIndex(channelIndex),
      m_sidecarFps(captureRate::readOverride(QDir(directory).filePath(group.names.first())))
{
    const QCborValue savedParts = parseCbor(savedIndex);
    VideoInfo combinedInfo;
    FrameIndex frameCount = 0;
    double timeS = 0;
    for (qsizetype index = 0; index < group.names.size(); ++index) {
        if (index > 0)
            validatePartNumber(directory, group, index, frameCount - m_parts.back().firstFrame);
        Part part{QDir(directory).filePath(group.names[index]), savedParts[index][0].toByteArray(), frameCount, timeS};
        const std::shared_ptr<VideoSource> source = openPart(part, task.createStepSubtask(index, group.names.size()));
        const VideoInfo& partInfo = source->getInfo();
        if (index == 0)
            combinedInfo = partInfo;
        validatePartFormat(partInfo, combinedInfo);
        const bool isLast = index + 1 == group.names.size();
        combinedInfo.isTruncated = partInfo.isTruncated;
        if (partInfo.isTruncated && !isLast)
            combinedInfo.warnings
                << Error::tr("The part %1 is truncated, so frames are missing after it.").arg(group.names[index]);
        combinedInfo.warnings += partInfo.warnings;
        if (combinedInfo.fps && !isLast) {
            const QCborValue savedNextStart = savedParts[index + 1][1];
            timeS = savedNextStart.isDouble() ? savedNextStart.toDouble()
                                              : timeS + measureDurationS(*source, *combinedInfo.fps);
        }
        frameCount += partInfo.frameCount;
        part.savedIndex = source->serializeIndex();
        part.seekPoints = listSeekPoints(*source);
        m_parts.push_back(std::move(part));
    }

    combinedInfo.path = directory;
    combinedInfo.frameCount = frameCount;
    combinedInfo.warnings.removeDuplicates();
    if (group.names.size() > 1 && !group.hasChapterNames)
        combinedInfo.warnings << Error::tr("The %1 files %2 are read as consecutive parts of one recording.")
                                     .arg(QString::number(group.names.size()), group.createLabel());
    m_storedFps = combinedInfo.fps;
    setInfo(std::move(combinedInfo));
}

std::shared_ptr<VideoSource> MultipartVideoSource::openPart(const Part& part, const TaskContext& task) const
{
    std::shared_ptr<VideoSource> source = openVideoFile(part.path, task, part.savedIndex, m_channelIndex);
    if (m_sidecarFps)
        source->setCaptureRate(*m_sidecarFps);
    return source;
}

const MultipartVideoSource::Part& MultipartVideoSource::findPart(FrameIndex index) const
{
    return *std::prev(std::ranges::upper_bound(m_parts, index, {}, &Part::firstFrame));
}

FrameIndex MultipartVideoSource::getSeekPoint(FrameIndex index) const
{
    const Part& part = findPart(index);
    return part.firstFrame + *std::prev(std::ranges::upper_bound(part.seekPoints, index - part.firstFrame));
}

QByteArray MultipartVideoSource::serializeIndex() const
{
    QCborArray savedParts;
    for (const Part& part : m_parts)
        savedParts << QCborArray{part.savedIndex, part.startTimeS};
    return savedParts.toCborValue().toCbor();
}

PendingFrame MultipartVideoSource::createPendingFrame(FrameIndex index)
{
    const Part& part = findPart(index);
    if (m_openPart != &part) {
        m_openSource = openPart(part, {.threadCount = m_threadCount});
        m_openPart = &part;
    }
    // The captured source outlives the change to another part.
    return
        [this, index, &part, source = m_openSource, pendingFrame = m_openSource->fetchFrame(index - part.firstFrame)] {
            Frame frame = pendingFrame();
            frame.timeS = m_storedFps.transform([&](double fps) {
                return part.startTimeS + frame.timeS.value_or(static_cast<double>(index - part.firstFrame) / fps);
            });
            frame.index = index;
            return frame;
        };
}

} // namespace spatter
