#pragma once

#include "engine/anomaly/BuildAnalyzer.h"

namespace spatter {

/// Holds the settings that a replay uses instead of the build's own.
struct ReplayOverrides {
    std::shared_ptr<const ReferenceModel> reference;
    std::shared_ptr<const TrainedModel> model;
    std::optional<Sensitivity> sensitivity;
};

/// Re-evaluates the build in `directory`, without storing anything. Another reference or sensitivity alone needs only
/// the metric windows, which cover the whole build, unless version 1 created it. Any other replay reads the per-frame
/// measurements: their damaged and missing chunks count as missed frames, and each is reported as a warning to `task`.
/// `onStatusChange` may be called from any thread, but never concurrently.
[[nodiscard]] BuildHistory replayBuild(const QString& directory, const ReplayOverrides& overrides,
                                       const TaskContext& task,
                                       const std::function<void(const MonitorStatus&)>& onStatusChange = {});

} // namespace spatter
