#pragma once

#include "engine/compare/TrajectoryComparison.h"
#include "widgets/chart/Figure.h"

namespace spatter {

/// Returns the axis title of `metric`, including its unit.
[[nodiscard]] QString formatTrajectoryMetricTitle(TrajectoryMetric metric, const Comparison& comparison,
                                                  const TrajectoryComparison& trajectories);

/// Plots each group's ejection rate and its distributions of speed, angle, size and lifetime. If `trajectories` has no
/// results, the figure has no panels and its caption gives the reason.
[[nodiscard]] Figure createTrajectoryFigure(const Comparison& comparison, const TrajectoryComparison& trajectories);

} // namespace spatter
