#include "engine/pipeline/MeasurementPipeline.h"

#include "engine/core/Limits.h"

namespace spatter {

void FrameErrorCounter::addMeasurement(const Measurement& measurement)
{
    if (measurement.frameError != FrameError::None)
        ++(measurement.frameError == FrameError::TooManyBlobs ? m_crowdedCount : m_damagedCount);
}

void FrameErrorCounter::reportWarnings(const QString& path, const TaskContext& task) const
{
    if (m_damagedCount > 0)
        task.reportWarning(Error::tr("%1: %2 frames are damaged or absent, and count as missing.")
                               .arg(path, QString::number(m_damagedCount)));
    if (m_crowdedCount > 0)
        task.reportWarning(
            Error::tr("%1: %2 frames have more than %3 bright blobs and were not measured. If they are noise, "
                      "raise the threshold.")
                .arg(path, QString::number(m_crowdedCount), QString::number(limits::maxBlobsPerFrame)));
}

void measureFrames(VideoSource& source, const FrameMeasurer& measurer, FrameRange range, const TaskContext& task,
                   const std::function<OrderedCallback(Measurement)>& processMeasurement)
{
    FrameErrorCounter errorCounter;
    processFrames(source, range, task, [&](const Frame& frame) {
        Measurement measurement = measurer.measureFrame(frame);
        errorCounter.addMeasurement(measurement);
        return processMeasurement(std::move(measurement));
    });
    errorCounter.reportWarnings(source.getInfo().path, task);
}

} // namespace spatter
