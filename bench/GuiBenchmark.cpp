#include "bench/GuiBenchmark.h"

#include "app/monitor/MonitorWorkspace.h"
#include "bench/CheckedProcess.h"
#include "bench/Recordings.h"
#include "bench/WindowLatency.h"
#include "tests/support/CommandLine.h"
#include "tests/support/GuiActions.h"
#include "widgets/timeline/Timeline.h"

#include <QApplication>
#include <QElapsedTimer>

#include <opencv2/core.hpp>
#include <print>

#include <ctime>

namespace spatter::bench {
namespace {

/// Returns the intervals in milliseconds between the timeouts of a 1 ms timer, from calling `action` until `isDone`
/// returns true.
std::vector<double> measureEventLoopStalls(const std::function<void()>& action, const Predicate& isDone)
{
    std::vector<double> stallsMs;
    QElapsedTimer timer;
    QTimer probeTimer;
    probeTimer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&probeTimer, &QTimer::timeout, [&] {
        stallsMs.push_back(getElapsedMs(timer));
        timer.start();
    });
    probeTimer.start(1);
    timer.start();
    measureLatencyMs(action, isDone);
    return stallsMs;
}

void benchmarkSeeking(MainWindow& mainWindow)
{
    VideoPlayer& player = mainWindow.getMonitorWorkspace().getPlayer();
    const Predicate isPlayerIdle = [&] { return !player.isBusy(); };
    player.setPlaying(false);
    test::waitUntilIdle(mainWindow);
    for (const int step : {1, -1}) {
        measureLatencyMs([&] { player.seekToFrame(step > 0 ? 20 : 240); }, isPlayerIdle);
        std::vector<double> latenciesMs(200);
        const std::clock_t startCpuTime = std::clock();
        for (double& latencyMs : latenciesMs) {
            constexpr int keyRepeatMs = 33;
            latencyMs = measureLatencyMs([&] { player.stepFrames(step); }, isPlayerIdle);
            QTest::qWait(std::max(keyRepeatMs - static_cast<int>(latencyMs), 0));
        }
        printLatencies(step > 0 ? "step forward, in 1080p H.264" : "step backward", latenciesMs);
        std::print("{:<44}{:>10.1f}\n", "  mean CPU time",
                   1000.0 * static_cast<double>(std::clock() - startCpuTime) / CLOCKS_PER_SEC /
                       static_cast<double>(latenciesMs.size()));
    }

    bool isPreviewed = false;
    const QObject connectionContext;
    QObject::connect(&player, &VideoPlayer::previewReady, &connectionContext, [&] { isPreviewed = true; });
    std::vector<double> overlayLatenciesMs;
    std::vector<double> imageLatenciesMs;
    cv::RNG random(1);
    while (imageLatenciesMs.size() < 30) {
        isPreviewed = false;
        const FrameIndex frame = random.uniform(0, static_cast<int>(player.getVideo()->info.frameCount));
        overlayLatenciesMs.push_back(
            measureLatencyMs([&] { player.seekToFrame(frame); }, [&] { return isPreviewed || isPlayerIdle(); }));
        imageLatenciesMs.push_back(overlayLatenciesMs.back() + measureLatencyMs([] {}, isPlayerIdle));
    }
    printLatencies("random seek, until the overlay", overlayLatenciesMs);
    printLatencies("random seek, until the image", imageLatenciesMs);
}

void benchmarkPlayback(MainWindow& mainWindow)
{
    VideoPlayer& player = mainWindow.getMonitorWorkspace().getPlayer();
    measureLatencyMs([&] { mainWindow.openFiles({getConsumerRecording(10)}); }, [&] { return player.isPlaying(); });
    auto* timeline = test::findWidget<Timeline>(mainWindow);
    QTimer zoomTimer;
    int wheelSteps = 1;
    QObject::connect(&zoomTimer, &QTimer::timeout,
                     [&] { test::scrollWheel(timeline, timeline->rect().center(), wheelSteps *= -1); });
    zoomTimer.start(50);
    int displayedFrameCount = 0;
    QObject::connect(&player, &VideoPlayer::frameResultReady, &zoomTimer, [&] { ++displayedFrameCount; });
    QElapsedTimer timer;
    timer.start();
    printLatencies("stalls: playing, zooming and measuring",
                   measureEventLoopStalls([&] { player.setPlaybackRate(60); }, [&] { return timer.hasExpired(5000); }));
    std::print("{:<44}{:>10.1f}\n", "  displayed fps, of 60", displayedFrameCount / 5.0);
}

} // namespace

void benchmarkMainWindow()
{
    const ScopedEmptyCache cache;
    printLatencyHeading("The window");
    std::unique_ptr<MainWindow> mainWindow;
    printLatencies("building and showing it",
                   {measureLatencyMs([&] { mainWindow = test::showMainWindow(); }, [] { return true; })});
    benchmarkPlayback(*mainWindow);
    benchmarkSeeking(*mainWindow);
}

void benchmarkProject()
{
    const ScopedEmptyCache cache;
    printLatencyHeading("A project");
    const QString project = test::getTemporaryPath("thousand.spatter");
    runCheckedProcess(test::getCliPath(), {"new", project});
    runCheckedProcess(test::getCliPath(), {"add", project, createClipTable(1000)});
    for (const bool isMeasured : {false, true}) {
        const std::unique_ptr<MainWindow> mainWindow = test::showMainWindow();
        const ProjectDocument& document = mainWindow->getDocument();
        QElapsedTimer timer;
        timer.start();
        const double listLatencyMs =
            measureLatencyMs([&] { mainWindow->openFiles({project}); }, [&] { return document.isOpen(); });
        const std::vector<double> stallsMs = measureEventLoopStalls([] {}, [&] { return document.isAllMeasured(); });
        if (isMeasured) {
            printLatencies("1,000 clips, until they are listed", {listLatencyMs});
            printLatencies("  until they are ready to train on", {getElapsedMs(timer)});
        } else {
            printLatencies("stalls: measuring 1,000 clips", stallsMs);
            printLatencies("stalls: training on them",
                           measureEventLoopStalls([&] { mainWindow->getModelManager().startTraining(); },
                                                  [&] { return !mainWindow->isBusy(); }));
        }
    }
}

} // namespace spatter::bench
