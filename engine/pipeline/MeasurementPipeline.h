#pragma once

#include "engine/measure/FrameMeasurer.h"
#include "engine/pipeline/FramePipeline.h"

#include <atomic>

namespace spatter {

/// Counts the frames that could not be measured. `addMeasurement` is thread-safe.
class FrameErrorCounter {
public:
    void addMeasurement(const Measurement& measurement);
    /// Warns once for each kind of frame error that occurred in the video at `path`.
    void reportWarnings(const QString& path, const TaskContext& task) const;

private:
    std::atomic<FrameIndex> m_crowdedCount = 0;
    std::atomic<FrameIndex> m_damagedCount = 0;
};

/// Measures the frames of `range`. `processMeasurement` runs in parallel, and the callbacks that it returns run in
/// frame order. Warns once if any frames were damaged or had too many blobs to measure.
void measureFrames(VideoSource& source, const FrameMeasurer& measurer, FrameRange range, const TaskContext& task,
                   const std::function<OrderedCallback(Measurement)>& processMeasurement);

} // namespace spatter
