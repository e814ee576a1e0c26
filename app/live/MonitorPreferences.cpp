#include "app/live/MonitorPreferences.h"

#include "engine/core/CborParsing.h"
#include "engine/journal/BuildDatabase.h"

#include <QSettings>
#include <QStandardPaths>

namespace spatter::preferences {

QString getBuildsDirectory()
{
    return QSettings()
        .value("buildsFolder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Spatterscope")
        .toString();
}

void setBuildsDirectory(const QString& directory)
{
    QSettings().setValue("buildsFolder", directory);
}

MonitorConfig loadLastConfig()
{
    return MonitorConfig::fromCbor(parseCbor(QSettings().value("watchPlan").toByteArray()));
}

void saveLastConfig(const MonitorConfig& config)
{
    QSettings().setValue("watchPlan", config.toCbor().toCbor());
}

QString getUserName()
{
    const QString name = QSettings().value("userName").toString();
    return name.isEmpty() ? getLoginName() : name;
}

void setUserName(const QString& name)
{
    QSettings().setValue("userName", name.trimmed().left(LogEntry::maxAuthorLength));
}

QString getLoginName()
{
    return qEnvironmentVariable("USER");
}

QString getRunningBuildDirectory()
{
    return QSettings().value("runningBuild").toString();
}

void setRunningBuildDirectory(const QString& directory)
{
    QSettings settings;
    settings.setValue("runningBuild", directory);
    settings.sync(); // The value must survive a crash.
}

QStringList listBuildDirectories()
{
    QStringList directories = QSettings().value("recentBuilds").toStringList();
    for (const QFileInfo& entry : QDir(getBuildsDirectory()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        directories << entry.canonicalFilePath();
    directories.removeDuplicates();
    directories.removeIf([](const QString& directory) { return !BuildDatabase::hasBuild(directory); });
    QHash<QString, qint64> modificationTimesMs;
    for (const QString& directory : std::as_const(directories))
        modificationTimesMs[directory] = QFileInfo(directory).lastModified().toMSecsSinceEpoch();
    std::ranges::stable_sort(directories, std::greater(),
                             [&](const QString& directory) { return modificationTimesMs.value(directory); });
    return directories;
}

void addRecentBuild(const QString& directory)
{
    constexpr int maxRecentBuildCount = 100;
    QSettings settings;
    QStringList directories =
        QStringList{QFileInfo(directory).canonicalFilePath()} + settings.value("recentBuilds").toStringList();
    directories.removeDuplicates();
    settings.setValue("recentBuilds", directories.mid(0, maxRecentBuildCount));
}

} // namespace spatter::preferences
