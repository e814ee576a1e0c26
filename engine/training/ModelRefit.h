#pragma once

#include "engine/project/RecordingCatalog.h"
#include "engine/training/TrainingPipeline.h"
#include "engine/training/TrainingSettings.h"

// Trains a stored model again with its own settings, on the current measuring.

namespace spatter {

/// Returns whether `profile` is from version 1 and follows the papers' definitions, without a user's threshold that
/// asks for them.
[[nodiscard]] bool isOutdatedProfile(const MeasurementProfile& profile);
/// Returns the settings of `profile` that a refit keeps, which is all but the calibrated levels and the rig's.
[[nodiscard]] ProfileOverrides extractKeptSettings(const MeasurementProfile& profile);

/// Returns the description by which the camera of `model` is found in a project.
[[nodiscard]] CameraQuery createCameraQuery(const TrainedModel& model);
[[nodiscard]] CameraQuery createCameraQuery(const ModelReport& report);

/// Returns the settings that train a model of the same kind on the same features as `model`.
[[nodiscard]] TrainingSettings createRefitSettings(const TrainedModel& model);

} // namespace spatter
