#include "bench/StallBenchmark.h"

#include "app/common/ExportDialog.h"
#include "app/history/BuildListDialog.h"
#include "app/label/ClipTableModel.h"
#include "app/live/BuildDocument.h"
#include "app/live/MonitorPreferences.h"
#include "app/monitor/LiveMonitorStack.h"
#include "app/monitor/MonitorWorkspace.h"
#include "bench/CheckedProcess.h"
#include "bench/CommandBenchmark.h"
#include "bench/Recordings.h"
#include "bench/WindowLatency.h"
#include "engine/storage/ClipTable.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "tests/support/MetricBuild.h"
#include "tests/support/SyntheticBuild.h"
#include "tests/support/TestVideos.h"
#include "widgets/MessageBar.h"

#include <QScrollBar>
#include <QTabBar>
#include <QTableWidget>
#include <QUuid>

#include <print>

namespace spatter::bench {
namespace {

/// Writes a table of `clipCount` clips in five classes, with `clipFrameCount` frames each.
QString createSplitClipTable(int clipCount, int clipFrameCount, int clipsPerRecording = 10)
{
    std::vector<Clip> clips;
    clips.reserve(clipCount);
    for (Clip clip : test::createHighSpeedClips({30, 50, 80, 100, 130}, clipCount / 5 / clipsPerRecording,
                                                clipsPerRecording * clipFrameCount)) {
        for (FrameIndex index = 0; index < clipsPerRecording; ++index) {
            clip.frames = {index * clipFrameCount, (index + 1) * clipFrameCount - 1};
            clips.push_back(clip);
        }
    }
    return test::writeTemporaryFile("split.csv", formatClipTable(clips, test::getTemporaryPath("split.csv")));
}

QString createEmptyProject(const QString& name)
{
    QString path = test::getTemporaryPath(name + ".spatter");
    runCheckedProcess(test::getCliPath(), {"new", path});
    return path;
}

/// Prints the stalls of `action` until `window` is idle. Throws if the window reports an error.
void printWindowStalls(const MainWindow& window, const std::string& title, const std::function<void()>& action)
{
    printStalls(title, action, [&window] { return !window.isBusy(); });
    if (const QString message = window.getMessageBar().getText(); !message.isEmpty())
        throw Error(message);
}

/// Returns a window that cancels all measuring, so that only the handling of rows takes time.
std::unique_ptr<MainWindow> showWindowWithoutMeasuring()
{
    std::unique_ptr<MainWindow> window = test::showMainWindow();
    TaskRunner* runner = &window->getDocument().getMeasurementRunner();
    QObject::connect(runner, &TaskRunner::started, runner, &TaskRunner::cancelTasks, Qt::QueuedConnection);
    return window;
}

void benchmarkTableRows(int rowCount)
{
    const QString table = createSplitClipTable(rowCount, 2);
    const QString project = createEmptyProject(QString("rows-%1").arg(rowCount));
    printStallHeading(std::format("{} table rows", rowCount));
    std::unique_ptr<MainWindow> window = showWindowWithoutMeasuring();
    ProjectDocument& document = window->getDocument();
    window->openFiles({project});
    test::waitUntilIdle(*window);
    test::pressKeys(*window, {Qt::CTRL | Qt::Key_E});
    printWindowStalls(*window, "import", [&] { document.importFiles({table}); });
    printWindowStalls(*window, "export", [&] { document.exportClips(test::getTemporaryPath("exported.csv")); });
    auto* model = window->findChild<ClipTableModel*>();
    QModelIndexList cells;
    for (int row = 0; row < rowCount; ++row)
        cells << model->index(row, ClipTableModel::Label);
    printWindowStalls(*window, "relabel one", [&] { model->fillCells(cells.first(1), "E80"); });
    printWindowStalls(*window, "relabel all", [&] { model->fillCells(cells, "E50"); });
    printWindowStalls(*window, "sort", [&] { model->sort(ClipTableModel::FixedColumnCount, Qt::DescendingOrder); });
    window = showWindowWithoutMeasuring();
    printWindowStalls(*window, "open", [&] { window->openFiles({project}); });
    window.reset();

    const QString commandProject = createEmptyProject(QString("command-%1").arg(rowCount));
    printCommandHeading();
    benchmarkCommand("add", {"add", commandProject, createSplitClipTable(rowCount, 2, 200)});
    benchmarkCommand("clips", {"clips", commandProject});
}

/// Enters a new path that ends in `suffix` in the next file dialog. An existing file would need a confirmation.
void acceptNextOutputDialog(const QString& suffix)
{
    test::acceptNextFileDialog(test::getTemporaryPath(QUuid::createUuid().toString(QUuid::Id128) + suffix));
}

void benchmarkFigureExport(MainWindow& window)
{
    printWindowStalls(window, "preview of the export", [&] { test::clickButton(window, "Export figure…"); });
    const auto* dialog = test::findWidget<ExportDialog>(window);
    test::selectComboBoxItem(*dialog, "Format", "PNG at 600 dpi");
    acceptNextOutputDialog(".png");
    printWindowStalls(window, "export as PNG", [&] { test::clickButton(*dialog, "Save"); });
}

void benchmarkClipFigures(int clipCount)
{
    const QString project = createEmptyProject(QString("figures-%1").arg(clipCount));
    runCheckedProcess(test::getCliPath(), {"add", project, createSplitClipTable(clipCount, 3)});
    printStallHeading(std::format("{} clips", clipCount));
    std::unique_ptr<MainWindow> window = test::showMainWindow();
    printWindowStalls(*window, "open and measure", [&] { window->openFiles({project}); });
    printWindowStalls(*window, "compare", [&] { test::pressKey(*window, Qt::Key_4, Qt::ControlModifier); });
    auto* tabs = test::findWidget<QTabBar>(*window, "Figure");
    for (int index = tabs->count() - 1; index > 0; --index)
        printWindowStalls(*window, "  " + tabs->tabText(index).toStdString(), [&] { tabs->setCurrentIndex(index); });
    benchmarkFigureExport(*window);
    acceptNextOutputDialog(".pdf");
    printWindowStalls(*window, "report as PDF", [&] { test::clickButton(*window, "Save report…"); });
    acceptNextOutputDialog(".csv");
    printWindowStalls(*window, "values of each frame",
                      [&] { test::selectMenuItem(*window, "Export table", "Values of each frame…"); });
    test::pressKeys(*window, {Qt::CTRL | Qt::Key_3});
    printWindowStalls(*window, "train", [&] {
        window->getModelManager().startTrainingWithSettings({.features = {.windowFrameCount = 2}});
    });
    window = test::showMainWindow();
    printWindowStalls(*window, "open with the model", [&] { window->openFiles({project}); });
}

void benchmarkBuildLayers(int layerCount)
{
    const QString directory = test::getTemporaryPath(QString("layers-%1").arg(layerCount));
    test::SyntheticBuild{.layerCount = layerCount, .partCount = 200, .plateSizeMm = 400}.writeBuild(directory);
    BuildDatabase(directory).writeUpdate({.log = {{.event = LogEntry::Event::Alarm,
                                                   .timeS = 400,
                                                   .alarmNumber = 1,
                                                   .anomaly = Anomaly{.layer = 7, .part = "P3", .parts = {"P3"}}}}});
    printStallHeading(std::format("{} layers of 200 parts", layerCount));
    const std::unique_ptr<MainWindow> window = test::showMainWindow();
    printWindowStalls(*window, "open", [&] { window->openFiles({directory}); });
    printWindowStalls(*window, "the Monitoring page", [&] { test::clickTab(*window, "Pages of the build", 0); });
    printWindowStalls(*window, "scroll the parts",
                      [&] { test::findWidget<QScrollBar>(*window, "Visible parts")->setValue(50); });
    printWindowStalls(*window, "dismiss an alarm, with the report", [&] {
        window->getMonitorWorkspace().getLiveStack().getBuild().addLogEntry(
            {.event = LogEntry::Event::FalseAlarm, .alarmNumber = 1});
    });
}

void benchmarkBuildList(int buildCount)
{
    const QString directory = test::getTemporaryPath(QString("builds-%1").arg(buildCount));
    test::MetricBuild().writeBuild(directory + "/0");
    for (int index = 1; index < buildCount; ++index)
        std::filesystem::copy((directory + "/0").toStdString(), std::format("{}/{}", directory.toStdString(), index));
    preferences::setBuildsDirectory(directory);
    printStallHeading(std::format("{} builds", buildCount));
    const std::unique_ptr<MainWindow> window = test::showMainWindow();
    BuildListDialog* dialog = nullptr;
    for (const char* title : {"list", "list again, from the cache"}) {
        delete dialog;
        printStalls(
            title, [&] { (dialog = new BuildListDialog({}, window.get()))->show(); },
            [&] { return test::findWidget<QTableWidget>(*dialog)->item(buildCount - 1, 1) != nullptr; });
    }
    printWindowStalls(*window, "the machine's trend", [&] { test::clickTab(*dialog, "Across builds", 2); });
    printCommandHeading();
    benchmarkCommand("trend", {"trend", directory});
}

} // namespace

void benchmarkTableStalls()
{
    const ScopedEmptyCache cache;
    for (const int rowCount : {1000, 10'000})
        benchmarkTableRows(rowCount);
}

void benchmarkFigureStalls()
{
    for (const int clipCount : {100, 1000}) {
        const ScopedEmptyCache cache;
        benchmarkClipFigures(clipCount);
    }
}

void benchmarkBuildStalls()
{
    const ScopedEmptyCache cache;
    for (const int buildCount : {100, 1000})
        benchmarkBuildList(buildCount);
    for (const int layerCount : {500, 5000})
        benchmarkBuildLayers(layerCount);
}

} // namespace spatter::bench
