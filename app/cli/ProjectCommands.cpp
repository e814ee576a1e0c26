#include "app/cli/Command.h"

#include "app/cli/Console.h"
#include "engine/project/DemoProject.h"
#include "engine/project/FactorialDemo.h"
#include "engine/project/RecordingCatalog.h"
#include "engine/project/RecordingImport.h"
#include "engine/project/Relinking.h"
#include "engine/storage/ClipTable.h"

#include <QJsonObject>

namespace spatter::cli {
namespace {

/// Stores missing fingerprints in `project`, and `knownCameras` with the new recordings. Warns about unusable
/// recordings, and prints the project's item counts.
void updateCatalogAndPrintSummary(Project& project, std::vector<ProjectCamera> knownCameras, const TaskContext& task)
{
    project.modifyLabels([&task](Labels& modifiedLabels) {
        setFullFingerprints(modifiedLabels, computeMissingFingerprints(modifiedLabels, HashScope::SmallFiles, task));
    });
    const Labels& labels = project.getLabels();
    const RecordingCatalog catalog = RecordingCatalog::fromLabels(labels, std::move(knownCameras), task);
    storeCameras(project, catalog.cameras);
    for (const auto& [id, errorMessage] : catalog.errors)
        task.reportWarning(errorMessage);
    const auto getCount = [](const auto& container) { return static_cast<qint64>(container.size()); };
    printOutput(QJsonObject{{"recordings", getCount(labels.recordings)},
                            {"unusable", getCount(catalog.errors)},
                            {"rigs", getCount(catalog.cameras)},
                            {"classes", getCount(labels.classes)},
                            {"clips", getCount(labels.ranges)},
                            {"models", getCount(project.listModelVersions())}});
}

void runNewCommand(const Arguments& arguments, const TaskContext& task)
{
    Project project(arguments.getPositional(0), Project::Access::Create);
    updateCatalogAndPrintSummary(project, {}, task);
}

void runAddCommand(const Arguments& arguments, const TaskContext& task)
{
    Project project(arguments.getPositional(0), Project::Access::Write);
    // Loaded first, so that a project from before rigs does not count the new recordings among its own.
    const std::vector<ProjectCamera> knownCameras = loadCameras(project);
    int warningCount = 0;
    TaskContext importContext = task.createSubtask(0, 0.1);
    importContext.onWarning = [&](const QString& warning) {
        ++warningCount;
        task.reportWarning(warning);
    };
    const RecordingImport recordingImport =
        RecordingImport::fromPaths(arguments.getPositionals().mid(1), importContext, project.getLabels().recordings);
    project.modifyLabels([&recordingImport](Labels& labels) { recordingImport.addToLabels(labels); });
    updateCatalogAndPrintSummary(project, knownCameras, task.createSubtask(0.1, 1));
    if (warningCount > 0)
        throw Error(project.getPath(), Command::tr("The items listed above were not added; all others were."));
}

void runRelinkCommand(const Arguments& arguments, const TaskContext& task)
{
    Project project(arguments.getPositional(0), Project::Access::Write);
    project.modifyLabels([&](Labels& labels) {
        relinkRecordings(labels, findMovedRecordings(labels, arguments.getPositional(1), task));
    });
    updateCatalogAndPrintSummary(project, loadCameras(project), task);
}

void runClipsCommand(const Arguments& arguments, const TaskContext& /*task*/)
{
    const Project project(arguments.getPositional(0), Project::Access::Read);
    printOutput(formatClipTable(project.getLabels().createClips(), "./table.csv").toStdString());
}

void runDemoCommand(const Arguments& arguments, const TaskContext& /*task*/)
{
    const QString directory = DemoProject::getDefaultDirectory();
    printOutput((arguments.hasOption("factorial") ? createFactorialDemo(directory)
                                                  : DemoProject::createInDirectory(directory).projectPath) +
                '\n');
}

} // namespace

std::vector<Command> createProjectCommands()
{
    return {{"new", {"PROJECT"}, Command::tr("Create an empty project."), {}, runNewCommand},
            {"add",
             {"PROJECT", "FILE..."},
             Command::tr("Add videos, directories of videos, and clip tables."),
             {},
             runAddCommand},
            {"relink",
             {"PROJECT", "DIRECTORY"},
             Command::tr("Find missing recordings in a directory, by their content."),
             {},
             runRelinkCommand},
            {"clips",
             {"PROJECT"},
             Command::tr("Print a project's clip table, for the current directory."),
             {},
             runClipsCommand},
            {"demo",
             {},
             Command::tr("Create the demo project, and print its path."),
             {{"factorial", Command::tr("The study of power and scan speed.")}},
             runDemoCommand}};
}

} // namespace spatter::cli
