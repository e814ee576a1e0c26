#pragma once

#include "engine/stats/Histogram.h"
#include "engine/tracking/SpatterTracker.h"

namespace spatter {

/// The trajectory statistics of a clip, in pixels and frame periods. Each distribution consists of its quantiles at
/// `getQuantileLevels()`.
struct TrajectorySummary {
    /// With fewer complete trajectories, the distributions are empty.
    static constexpr int minTrajectoryCount = 20;

    double trajectoriesPerFrame = 0; ///< The number of trajectories that start per frame of one laser.
    Curve speed;
    Curve angle;
    Curve diameter;
    Curve lifetime;

    /// Returns 0.05 to 0.95 in steps of 0.05.
    [[nodiscard]] static Curve getQuantileLevels();
};

/// Accumulates a `TrajectorySummary`. Add all of a clip's measurements in frame order, including laser-off frames.
class TrajectorySummarizer {
public:
    /// Without a `laser`, the trajectories of all lasers are pooled.
    explicit TrajectorySummarizer(std::optional<double> fps, std::optional<int> laser = {})
        : m_tracker(fps), m_laser(laser)
    {
    }

    /// `assignment` may be empty for a video with one laser.
    void addMeasurement(const Measurement& measurement, const LaserAssignment& assignment = {});
    [[nodiscard]] TrajectorySummary computeSummary() const;

private:
    [[nodiscard]] bool includesLaser(int laser) const { return laser != noLaser && laser == m_laser.value_or(laser); }

    SpatterTracker m_tracker;
    std::optional<int> m_laser;
    FrameIndex m_trackedFrameCount = 0; ///< The sum over the lasers.
    Histogram m_speeds{0.02};
    Histogram m_angles{1};
    Histogram m_areas{1};
    Histogram m_lifetimes{1};
};

} // namespace spatter
