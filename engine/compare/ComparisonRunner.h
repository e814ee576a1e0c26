#pragma once

#include "engine/compare/TrajectoryComparison.h"
#include "engine/core/TaskContext.h"

namespace spatter {

/// Runs comparisons and caches the clip summaries, so that regrouping, relabeling or excluding a clip reads no
/// measurement again. It is not thread-safe.
class ComparisonRunner {
public:
    /// Grouping by laser splits each clip that includes several, so the result's clips may differ from `clipSet`.
    [[nodiscard]] Comparison runComparison(ClipSet clipSet, const ComparisonSettings& settings,
                                           const TaskContext& task);

private:
    MeasurementProfile m_profile;
    KSettings m_grid;
    KOptions m_kOptions;
    std::vector<Clip> m_lastClips;
    std::shared_ptr<const std::vector<ClipSummary>> m_lastSummaries;
};

/// The sensitivity of a comparison to the threshold, computed on a sample of each clip's frames. The frames are not
/// consecutive, so the plain K replaces the space-time K. All levels are on the scale of the threshold in use: gray
/// levels for a user's threshold, otherwise heights above the background.
struct ThresholdSensitivity {
    std::vector<double> thresholds;      ///< Empty for streaks, which use the threshold only for the zone.
    std::vector<Comparison> comparisons; ///< One per threshold.
    /// For each clip, the levels of its laser-on calibration frames.
    std::vector<std::vector<double>> otsuLevels;

    [[nodiscard]] static ThresholdSensitivity fromComparison(const Comparison& comparison, const TaskContext& task);
};

/// Returns one summary per clip of `clipSet`, or none for streaks. Tracking takes longer than all other steps of a
/// comparison together.
[[nodiscard]] std::vector<TrajectorySummary> computeTrajectorySummaries(const ClipSet& clipSet,
                                                                        const TaskContext& task);

} // namespace spatter
