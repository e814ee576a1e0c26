#pragma once

#include "engine/journal/BuildDatabase.h"

namespace spatter {

/// Passes the metric windows of `database` to `visitor` in order. `visitor` runs on another thread, one batch at a
/// time, while the next batch is decoded.
void forEachWindowBatch(const BuildDatabase& database, const TaskContext& task,
                        const std::function<void(std::span<const MetricWindow>)>& visitor);

/// Returns the start time of each interval in which frames were subsampled for calibration, keyed by its end time.
[[nodiscard]] std::map<double, double> collectSubsampledIntervals(const BuildHistory& history);

/// Returns the reference with which the build of `history` evaluated `window`, or null if it did not. `nowS` is the
/// latest end of `window` and those before it.
[[nodiscard]] const std::shared_ptr<const ReferenceModel>&
findOriginalReference(const BuildHistory& history, const MetricWindow& window, double nowS);

} // namespace spatter
