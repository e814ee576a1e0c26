#pragma once

#include "engine/compare/Comparison.h"
#include "engine/compare/TrajectorySummary.h"

namespace spatter {

enum class TrajectoryMetric { Rate, Speed, Angle, Size, Lifetime };
constexpr EnumNames<TrajectoryMetric, 5> trajectoryMetricNames{{"rate", "speed", "angle", "size", "lifetime"}};

/// Compares the trajectories of a comparison's groups, using its replicates and design. Lengths are in millimeters if
/// it has a scale, or else in pixels. Times are in milliseconds if all its clips have a frame rate, or else in frames.
struct TrajectoryComparison {
    struct Result {
        TrajectoryMetric metric = TrajectoryMetric::Rate;
        /// For each group, one value for the rate, or else the quantiles at `TrajectorySummary::getQuantileLevels()`.
        /// With one replicate, a band has only a mean.
        std::vector<Band> groups;
        std::optional<double> pValue; ///< For equality of the groups, Bonferroni-corrected for the five metrics.
    };

    bool isInMilliseconds = false;
    std::vector<Result> results; ///< One for each metric; empty if `unavailableReason` is set.
    QString unavailableReason;

    /// For `MeasurementMethod::Points`, `clipSummaries` needs an entry for each clip of `comparison`.
    [[nodiscard]] static TrajectoryComparison compareTrajectories(const Comparison& comparison,
                                                                  std::span<const TrajectorySummary> clipSummaries);
};

} // namespace spatter
