#include "engine/compare/TrajectorySummary.h"

#include "engine/tracking/Trajectory.h"

#include <algorithm>

namespace spatter {

Curve TrajectorySummary::getQuantileLevels()
{
    Curve levels;
    for (int index = 1; index < 20; ++index)
        levels.push_back(index / 20.0);
    return levels;
}

void TrajectorySummarizer::addMeasurement(const Measurement& measurement, const LaserAssignment& assignment)
{
    m_tracker.addMeasurement(measurement, assignment);
    if (measurement.isLaserOn() && m_tracker.canDetectTrajectories())
        m_trackedFrameCount +=
            assignment.zoneLasers.empty()
                ? 1
                : std::ranges::count_if(assignment.zoneLasers, [this](int laser) { return includesLaser(laser); });
    for (const Track& track : m_tracker.getEndedTracks()) {
        if (const std::optional<Trajectory> trajectory = Trajectory::fromTrack(track);
            trajectory && includesLaser(track.getLaser())) {
            m_speeds.addValue(trajectory->speedPx);
            m_angles.addValue(trajectory->angleDeg);
            m_areas.addValue(trajectory->areaPx);
            m_lifetimes.addValue(static_cast<double>(trajectory->lifetime));
        }
    }
}

TrajectorySummary TrajectorySummarizer::computeSummary() const
{
    // Trajectories that are truncated by the end of the clip contribute only to the rate.
    const auto trajectoryCount =
        m_speeds.getValueCount() + std::ranges::count_if(m_tracker.getActiveTracks(), [this](const Track& track) {
            return track.isTrajectory() && includesLaser(track.getLaser());
        });
    const double trajectoriesPerFrame =
        static_cast<double>(trajectoryCount) / std::max(static_cast<double>(m_trackedFrameCount), 1.0);
    if (m_speeds.getValueCount() < TrajectorySummary::minTrajectoryCount)
        return {trajectoriesPerFrame};
    const Curve quantileLevels = TrajectorySummary::getQuantileLevels();
    Curve diameters = m_areas.computeQuantiles(quantileLevels);
    std::ranges::transform(diameters, diameters.begin(), computeEquivalentDiameter);
    return {trajectoriesPerFrame, m_speeds.computeQuantiles(quantileLevels), m_angles.computeQuantiles(quantileLevels),
            diameters, m_lifetimes.computeQuantiles(quantileLevels)};
}

} // namespace spatter
