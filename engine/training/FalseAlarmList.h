#pragma once

#include "engine/project/RecordingImport.h"
#include "engine/training/LabelReview.h"

// A project's list of the clips of alarms whose disposition is "false alarm".

namespace spatter {

class Project;

/// Adds the video at `videoPath` to the list, and returns the import that adds it to the labels of `project`.
[[nodiscard]] RecordingImport storeFalseAlarmClip(Project& project, const QString& videoPath);
/// Returns a review item for each listed clip that has no label yet.
[[nodiscard]] std::vector<ReviewItem> listUnlabeledFalseAlarms(const Project& project);

} // namespace spatter
