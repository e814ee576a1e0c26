#include "app/project/FalseAlarmQueue.h"

#include "engine/training/FalseAlarmList.h"

namespace spatter::falseAlarms {

void enqueueClip(ProjectDocument& document, const QString& videoPath)
{
    RecordingImport import;
    if (document.runWithProject([&](Project& project) { import = storeFalseAlarmClip(project, videoPath); }))
        document.editLabels(ProjectDocument::tr("Add a false alarm's clip"),
                            [&](Labels& labels) { import.addToLabels(labels); });
}

std::vector<ReviewItem> listPendingItems(ProjectDocument& document)
{
    std::vector<ReviewItem> items;
    if (document.isOpen())
        document.runWithProject([&](const Project& project) { items = listUnlabeledFalseAlarms(project); });
    return items;
}

} // namespace spatter::falseAlarms
