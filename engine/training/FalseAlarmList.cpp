#include "engine/training/FalseAlarmList.h"

#include "engine/core/Error.h"
#include "engine/project/Project.h"

#include <QCborMap>

namespace spatter {
namespace {

/// The project setting that maps each clip's fingerprint to its frame count.
constexpr const char* falseAlarmsKey = "false_alarms";

} // namespace

RecordingImport storeFalseAlarmClip(Project& project, const QString& videoPath)
{
    const FrameIndex frameCount = openVideo(videoPath)->getInfo().frameCount;
    RecordingImport import = RecordingImport::fromPaths({videoPath}, {}, project.getLabels().recordings);
    QCborMap frameCounts = project.getSetting(falseAlarmsKey).toMap();
    for (const auto& [path, entry] : import.entryByPath)
        frameCounts[QString(entry.fingerprint)] = qint64{frameCount};
    project.setSetting(falseAlarmsKey, frameCounts);
    return import;
}

std::vector<ReviewItem> listUnlabeledFalseAlarms(const Project& project)
{
    const QCborMap frameCounts = project.getSetting(falseAlarmsKey).toMap();
    std::vector<ReviewItem> items;
    for (const auto& [id, entry] : project.getLabels().recordings)
        if (const qint64 frameCount = frameCounts.value(QString(entry.fingerprint)).toInteger();
            frameCount > 0 && project.getLabels().findRangeIds(id).empty())
            items.push_back({id, {0, frameCount - 1}, Error::tr("Marked as a false alarm")});
    return items;
}

} // namespace spatter
