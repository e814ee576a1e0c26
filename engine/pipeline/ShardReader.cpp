#include "engine/pipeline/ShardReader.h"

#include "engine/pipeline/VideoCalibration.h"
#include "engine/storage/DiskCache.h"
#include "engine/storage/FileFingerprint.h"

#include <deque>
#include <future>
#include <utility>

namespace spatter {
namespace {

/// Reads only a sample of the video's first file. A collision costs one futile lookup.
QByteArray computeRegistrationKey(const QString& path)
{
    const QStringList files = listVideoFiles(path);
    return "registered" + (files.isEmpty() ? QByteArray() : computeSampledFingerprint({files.front()}));
}

/// Returns the callback of each frame in chunk `chunkIndex`, or none unless that chunk is cached for all `profiles`.
std::vector<OrderedCallback> processCachedChunk(const CachedMeasurements& video,
                                                std::span<const MeasurementProfile> profiles, FrameIndex chunkIndex,
                                                const ShardReader::CachedFrameProcessor& processCachedFrame)
{
    std::vector<std::vector<Measurement>> frames;
    for (const MeasurementProfile& profile : profiles) {
        std::vector<Measurement> chunk = video.readChunk(profile, chunkIndex);
        if (chunk.empty())
            return {};
        frames.resize(chunk.size());
        for (std::size_t index = 0; index < chunk.size(); ++index)
            frames[index].push_back(std::move(chunk[index]));
    }
    std::vector<OrderedCallback> callbacks;
    callbacks.reserve(frames.size());
    for (std::vector<Measurement>& measurements : frames)
        callbacks.push_back(processCachedFrame(std::move(measurements)));
    return callbacks;
}

} // namespace

void ShardReader::registerVideo(const QString& path)
{
    cache::writeEntry(computeRegistrationKey(path), "1");
}

ShardReader::ShardReader(const QString& path, const TaskContext& task)
{
    if (!cache::readEntry(computeRegistrationKey(path)).isEmpty())
        m_video.emplace(path, task.createSilentCopy());
}

QByteArray ShardReader::readSavedIndex() const
{
    return m_video ? m_video->readSavedIndex() : QByteArray();
}

Calibration ShardReader::calibrateVideo(VideoSource& source, const TaskContext& task)
{
    if (m_video && m_video->getInfo().fps != source.getInfo().fps) {
        task.reportWarning(Error::tr("%1: The cached measurements have another capture rate, and are not used. Set the "
                                     "rate with the command \"rate\" before \"measure\".")
                               .arg(source.getInfo().path));
        m_video.reset();
    }
    if (!m_video)
        return spatter::calibrateVideo(source, task);
    const Calibration& calibration = m_video->getCalibration(task);
    warnIfNoProcessDetected(source.getInfo(), calibration.profile, task);
    return calibration;
}

void ShardReader::processFrames(VideoSource& source, std::span<const MeasurementProfile> profiles,
                                const TaskContext& task,
                                const std::function<OrderedCallback(const Frame&)>& processFrame,
                                const CachedFrameProcessor& processCachedFrame) const
{
    const VideoInfo& info = source.getInfo();
    if (!m_video) {
        spatter::processFrames(source, info.getFrameRange(), task, processFrame);
        return;
    }
    const auto computeFraction = [&info](FrameIndex index) {
        return static_cast<double>(index) / static_cast<double>(info.frameCount);
    };
    FrameIndex nextFrame = 0;
    bool hasWarned = false;
    const auto decodeFramesBefore = [&](FrameIndex endFrame) {
        if (nextFrame == endFrame)
            return;
        if (!std::exchange(hasWarned, true))
            task.reportWarning(Error::tr("%1: Frames %2 to %3 are not cached for these settings. They and any later "
                                         "missing frames are measured now.")
                                   .arg(info.path, QString::number(nextFrame), QString::number(endFrame - 1)));
        spatter::processFrames(source, {nextFrame, endFrame - 1},
                               task.createSubtask(computeFraction(nextFrame), computeFraction(endFrame)), processFrame);
    };

    constexpr int maxPrefetchCount = 8;
    constexpr FrameIndex framesPerChunk = CachedMeasurements::framesPerChunk;
    const FrameIndex chunkCount = (info.frameCount + framesPerChunk - 1) / framesPerChunk;
    std::deque<std::future<std::vector<OrderedCallback>>> pendingChunks;
    for (FrameIndex chunkIndex = 0; chunkIndex < chunkCount; ++chunkIndex) {
        task.throwIfCancelled();
        const FrameIndex endChunk = std::min(chunkIndex + std::min(task.threadCount, maxPrefetchCount), chunkCount);
        for (FrameIndex index = chunkIndex + std::ssize(pendingChunks); index < endChunk; ++index)
            pendingChunks.push_back(std::async(std::launch::async, processCachedChunk, std::cref(*m_video), profiles,
                                               index, std::cref(processCachedFrame)));
        const std::vector<OrderedCallback> callbacks = pendingChunks.front().get();
        pendingChunks.pop_front();
        if (callbacks.empty())
            continue; // Consecutive missing chunks are decoded in one run.
        decodeFramesBefore(chunkIndex * framesPerChunk);
        for (const OrderedCallback& callback : callbacks)
            callback();
        nextFrame = chunkIndex * framesPerChunk + std::ssize(callbacks);
        task.reportProgress(computeFraction(nextFrame));
    }
    decodeFramesBefore(info.frameCount);
}

void ShardReader::measureFrames(VideoSource& source, const FrameMeasurer& measurer, const TaskContext& task,
                                const std::function<OrderedCallback(Measurement)>& processMeasurement) const
{
    FrameErrorCounter errorCounter;
    const auto countAndProcess = [&](Measurement measurement) {
        errorCounter.addMeasurement(measurement);
        return processMeasurement(std::move(measurement));
    };
    processFrames(
        source, {&measurer.getProfile(), 1}, task,
        [&](const Frame& frame) { return countAndProcess(measurer.measureFrame(frame)); },
        [&](std::vector<Measurement> measurements) { return countAndProcess(std::move(measurements.front())); });
    errorCounter.reportWarnings(source.getInfo().path, task);
}

} // namespace spatter
