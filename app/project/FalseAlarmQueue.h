#pragma once

#include "app/project/ProjectDocument.h"

/// The clips of alarms whose disposition is "false alarm". They stay in the review queue until they are labeled.
namespace spatter::falseAlarms {

void enqueueClip(ProjectDocument& document, const QString& videoPath);
[[nodiscard]] std::vector<ReviewItem> listPendingItems(ProjectDocument& document);

} // namespace spatter::falseAlarms
