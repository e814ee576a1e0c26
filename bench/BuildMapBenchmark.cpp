#include "bench/BuildMapBenchmark.h"

#include "app/monitor/LiveMonitorStack.h"
#include "app/monitor/MonitorWorkspace.h"
#include "bench/Recordings.h"
#include "bench/WindowLatency.h"
#include "engine/history/MachineTrend.h"
#include "tests/support/GuiActions.h"
#include "tests/support/MetricBuild.h"
#include "tests/support/SyntheticBuild.h"
#include "widgets/plate/PlateView.h"

#include <QSlider>

#include <print>

namespace spatter::bench {
namespace {

/// Prints the wall time of `action`, and the CPU time of all threads, which other load on the machine does not affect.
void printActionTime(const std::string& title, const std::function<void()>& action, const Predicate& isDone)
{
    const std::clock_t startCpuTime = std::clock();
    printLatencies(title, {measureLatencyMs(action, isDone)});
    std::print("{:<44}{:>10.1f}\n", "  CPU time",
               1000.0 * static_cast<double>(std::clock() - startCpuTime) / CLOCKS_PER_SEC);
}

void benchmarkLargeBuild(const QString& directory)
{
    resetPeakMemory();
    const std::unique_ptr<MainWindow> mainWindow = test::showMainWindow();
    const LiveMonitorStack& stack = mainWindow->getMonitorWorkspace().getLiveStack();
    const Predicate isIdle = [&] { return !stack.isBusy(); };
    const QList<PlateView*> views = mainWindow->findChildren<PlateView*>();
    printActionTime(
        "opening, until the plate and the verdicts", [&] { mainWindow->openFiles({directory}); },
        [&] {
            return isIdle() || std::ranges::any_of(views, [](const PlateView* view) {
                       return view->isVisible() && view->getScene().parts.size() == 200;
                   });
        });
    printActionTime("  then the side views of one part", [] {}, isIdle);
    printActionTime("  the side views of all parts", [&] { test::pressKey(*mainWindow, Qt::Key_Escape); }, isIdle);

    auto* slider = test::findWidget<QSlider>(*mainWindow, "Layer");
    std::vector<double> latenciesMs(300);
    const std::clock_t startCpuTime = std::clock();
    for (const auto [index, latencyMs] : std::views::enumerate(latenciesMs))
        latencyMs = measureLatencyMs([&] { slider->setValue(1 + 16 * static_cast<int>(index)); }, isIdle);
    printLatencies("another layer, until it is painted", latenciesMs);
    std::print("{:<44}{:>10.1f}\n", "  mean CPU time",
               1000.0 * static_cast<double>(std::clock() - startCpuTime) / CLOCKS_PER_SEC /
                   static_cast<double>(latenciesMs.size()));
    std::print("{:<44}{:>10.0f}\n", "peak resident memory, MB", readPeakMemoryMb());
}

void benchmarkTrend()
{
    QStringList directories;
    for (int index = 0; index < 300; ++index)
        test::MetricBuild().writeBuild(
            directories.emplace_back(test::getTemporaryPath(QString("trend/%1").arg(index))));
    const auto computeTrend = [&directories] {
        std::vector<BuildOverview> overviews;
        overviews.reserve(directories.size());
        for (const QString& directory : directories)
            overviews.push_back(loadBuildOverview(directory, {}));
        static_cast<void>(MachineTrend::fromOverviews(overviews, {}));
    };
    computeTrend();
    printActionTime("the trend of 300 builds, from the cache", computeTrend, [] { return true; });
}

} // namespace

void benchmarkBuildMap()
{
    const ScopedEmptyCache cache;
    const QString directory = test::getTemporaryPath("large build");
    test::SyntheticBuild{.layerCount = 5000,
                         .partCount = 200,
                         .plateSizeMm = 400,
                         .patches = {{17, {1200, 1204}}, {140, {4100, 4102}, 1.8, 3}}}
        .writeBuild(directory);
    printLatencyHeading("5,000 layers of 200 parts");
    benchmarkLargeBuild(directory);
    benchmarkTrend();
}

} // namespace spatter::bench
