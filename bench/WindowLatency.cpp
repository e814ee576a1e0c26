#include "bench/WindowLatency.h"

#include "engine/core/Quantile.h"

#include <QApplication>
#include <QFileDialog>
#include <QTimer>

#include <malloc.h>

#include <ctime>
#include <fstream>
#include <print>

namespace spatter::bench {
namespace {

double readClockMs(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace

double getElapsedMs(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double measureLatencyMs(const std::function<void()>& action, const Predicate& isDone)
{
    QElapsedTimer timer;
    timer.start();
    action();
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    return getElapsedMs(timer);
}

void resetPeakMemory()
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double readPeakMemoryMb()
{
    std::ifstream status("/proc/self/status");
    double peakKib = 0;
    for (std::string word; status >> word;)
        if (word == "VmHWM:")
            status >> peakKib;
    return peakKib * 1024 / 1e6;
}

void printStalls(const std::string& title, const std::function<void()>& action, const Predicate& isDone)
{
    struct StallClock {
        clockid_t id;
        double lastMs = readClockMs(id);
        double maxStallMs = 0;
    };
    resetPeakMemory();
    const double startCpuMs = readClockMs(CLOCK_PROCESS_CPUTIME_ID);
    std::array clocks{StallClock{CLOCK_MONOTONIC}, StallClock{CLOCK_THREAD_CPUTIME_ID}};
    QTimer probeTimer;
    probeTimer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&probeTimer, &QTimer::timeout, [&clocks] {
        // Qt's own file dialog, which a desktop replaces, does not count.
        const bool isCounted = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) == nullptr;
        for (StallClock& clock : clocks) {
            const double previousMs = std::exchange(clock.lastMs, readClockMs(clock.id));
            if (isCounted)
                clock.maxStallMs = std::max(clock.maxStallMs, clock.lastMs - previousMs);
        }
    });
    probeTimer.start(1);
    action();
    // Deferred repaints follow the last task, so `isDone` must hold at several polls in a row.
    QEventLoop loop;
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, [&, idlePollCount = 0]() mutable {
        idlePollCount = isDone() ? idlePollCount + 1 : 0;
        if (idlePollCount == 5)
            loop.quit();
    });
    pollTimer.start(30);
    loop.exec();
    std::print("{:<44}{:>10.0f}{:>12.0f}{:>12.0f}{:>9.0f}\n", title, clocks[0].maxStallMs, clocks[1].maxStallMs,
               readClockMs(CLOCK_PROCESS_CPUTIME_ID) - startCpuMs, readPeakMemoryMb());
}

void printStallHeading(const std::string& title)
{
    std::print("\n{:<44}{:>10}{:>12}{:>12}{:>9}\n", title + ", ms", "stall", "its CPU", "all CPU", "MB");
}

void printLatencies(const std::string& title, const std::vector<double>& latenciesMs)
{
    std::print("{:<44}{:>10.1f}{:>12.1f}{:>9.1f}\n", title, computeMedian(latenciesMs),
               computeQuantile(latenciesMs, 0.99), computeQuantile(latenciesMs, 1));
}

void printLatencyHeading(const std::string& title)
{
    std::print("\n{:<44}{:>10}{:>12}{:>9}\n", title + ", ms", "median", "99%", "max");
}

} // namespace spatter::bench
