#include "engine/inspection/MeasurementHistory.h"

#include "engine/core/Limits.h"

namespace spatter {
namespace {

constexpr std::size_t historyFrameCapacity = std::size_t{2} * limits::maxWindowFrameCount;

} // namespace

MeasurementHistory::MeasurementHistory(FrameCache& frameCache, const BackgroundModel& backgroundModel,
                                       const MeasurementProfile& profile)
    : m_frameCache(frameCache), m_measurer(backgroundModel, profile)
{
}

void MeasurementHistory::setLaserLayout(std::shared_ptr<const LaserLayout> layout)
{
    if (layout == m_layout)
        return;
    m_layout = std::move(layout);
    m_splitFrames.clear();
    m_tracker.reset();
}

const Measurement& MeasurementHistory::getMeasurement(FrameIndex index)
{
    if (!m_measurements.contains(index)) {
        m_measurements[index] = m_measurer.measureFrame(m_frameCache.readFrame(index));
        evictFarthest(m_measurements, index, historyFrameCapacity);
    }
    return m_measurements.at(index);
}

MeasurementHistory::SplitFrame MeasurementHistory::splitFrame(FrameIndex index)
{
    const LaserLayout emptyLayout;
    const LaserLayout& layout = m_layout && !getProfile().hasPaperDefinitions() ? *m_layout : emptyLayout;
    // A frame of the only laser does not depend on earlier frames, so seeking to it decodes no others.
    const bool isIndependent = layout.getLaserCount() == 1 && getMeasurement(index).zones.size() <= 1;
    const FrameIndex firstIndex =
        std::max<FrameIndex>(index - (isIndependent ? 0 : SpatterTracker::warmUpFrameCount), 0);
    if (!m_tracker || m_nextTrackedIndex < firstIndex || m_nextTrackedIndex > index) {
        m_tracker.emplace(m_frameCache.getInfo().fps, layout);
        m_nextTrackedIndex = firstIndex;
    }
    for (; m_nextTrackedIndex < index; ++m_nextTrackedIndex)
        m_tracker->addMeasurement(getMeasurement(m_nextTrackedIndex));

    const LaserFrame frame = m_tracker->addFrame(getMeasurement(index));
    ++m_nextTrackedIndex;
    SplitFrame result{.assignment = frame.assignment};
    if (frame.laserMeasurements.data() != &frame.measurement)
        result.laserMeasurements.assign_range(frame.laserMeasurements);
    return result;
}

LaserFrame MeasurementHistory::getLaserFrame(FrameIndex index)
{
    if (!m_splitFrames.contains(index)) {
        m_splitFrames[index] = splitFrame(index);
        evictFarthest(m_splitFrames, index, historyFrameCapacity);
    }
    const Measurement& measurement = getMeasurement(index);
    const auto& [laserMeasurements, assignment] = m_splitFrames.at(index);
    return {measurement, laserMeasurements.empty() ? std::span(&measurement, 1) : std::span(laserMeasurements),
            assignment};
}

const Measurement& MeasurementHistory::getLaserMeasurement(FrameIndex index, int laser)
{
    const LaserFrame frame = getLaserFrame(index);
    return frame.laserMeasurements[std::min(laser, frame.getLaserCount()) - 1];
}

} // namespace spatter
