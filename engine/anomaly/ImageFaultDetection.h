#pragma once

#include "engine/anomaly/MetricHistory.h"
#include "engine/anomaly/MonitorStatus.h"
#include "engine/anomaly/ReferenceModel.h"

namespace spatter {

/// Returns the image fault that `metrics` clearly show relative to `reference`, if any. `activeFault` is cleared with
/// hysteresis.
[[nodiscard]] std::optional<UnavailableReason> findImageFault(const ReferenceModel& reference,
                                                              const MetricAccumulator& metrics,
                                                              std::optional<UnavailableReason> activeFault);

/// Returns a smaller image fault that could also explain a process deviation, if any. `deviation` is positive for more
/// spatter or a larger heated zone.
[[nodiscard]] std::optional<UnavailableReason> findConfoundingFault(double deviation, const ReferenceModel& reference,
                                                                    const MetricAccumulator& metrics);

} // namespace spatter
