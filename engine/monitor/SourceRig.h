#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/core/CameraRig.h"
#include "engine/monitor/MonitorConfig.h"

namespace spatter {

/// Returns the rig that was saved for the source with `address`, or `std::nullopt` if there is none. A recording's rig
/// is its sidecar, and a camera's is in the user's data directory.
[[nodiscard]] std::optional<CameraRig> loadSourceRig(const QString& address);
void saveSourceRig(const QString& address, const CameraRig& rig);

/// Returns why the reference or model in `settings` does not apply to the view in `calibration`, or an empty string if
/// both do.
[[nodiscard]] QString checkSourceView(const DetectionSettings& settings, const Calibration& calibration);
/// Throws the result of `checkSourceView` as an error that names `sourceName`, unless it is empty.
void validateSourceView(const DetectionSettings& settings, const Calibration& calibration, const QString& sourceName);

/// Returns the profile to monitor with: that of the reference or model with the rig's masks, or else that of
/// `calibration` with all of the rig's settings. Throws an error that names `sourceName` if the rig has another frame
/// size, or if `checkSourceView` fails.
[[nodiscard]] MeasurementProfile selectMonitorProfile(const MonitorConfig& config, const Calibration& calibration,
                                                      const QString& sourceName);

/// Throws unless the reference and model in `settings` apply to the frames that the build in `directory` has stored
/// with `calibration`: they need the same view, and the same definitions of zone and spatter.
void validateReplayProfiles(const DetectionSettings& settings, const Calibration& calibration,
                            const QString& directory);

} // namespace spatter
