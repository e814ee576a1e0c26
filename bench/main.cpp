#include "bench/AlarmBenchmark.h"
#include "bench/BuildMapBenchmark.h"
#include "bench/CommandBenchmark.h"
#include "bench/FindingsBenchmark.h"
#include "bench/GuiBenchmark.h"
#include "bench/JobBenchmark.h"
#include "bench/MeasurementBenchmark.h"
#include "bench/ReplayBenchmark.h"
#include "bench/StallBenchmark.h"
#include "bench/StatisticsBenchmark.h"
#include "bench/TrainingBenchmark.h"
#include "engine/core/ApplicationSetup.h"
#include "tests/support/Testing.h"

#include <QApplication>
#include <QSettings>

#include <cstdio>
#include <iostream>

using namespace spatter;

/// Each argument is the name of a benchmark, or the path of a video on which to time the measurement stages. Without
/// arguments, all benchmarks run.
int main(int argc, char** argv)
try {
    const std::vector<std::pair<QString, void (*)()>> benchmarks{
        {"jobs", bench::benchmarkJobFiles},         {"measuring", bench::benchmarkMeasurement},
        {"videos", bench::benchmarkWholeVideos},    {"commands", bench::benchmarkCommands},
        {"window", bench::benchmarkMainWindow},     {"project", bench::benchmarkProject},
        {"learning", bench::benchmarkTraining},     {"sweep", bench::benchmarkSweep},
        {"statistics", bench::benchmarkStatistics}, {"map", bench::benchmarkBuildMap},
        {"alarms", bench::benchmarkAlarms},         {"findings", bench::benchmarkFindings},
        {"replay", bench::benchmarkReplay},         {"tables", bench::benchmarkTableStalls},
        {"figures", bench::benchmarkFigureStalls},  {"builds", bench::benchmarkBuildStalls}};
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, test::getTemporaryPath("settings"));
    const QApplication application(argc, argv);
    initializeApplication();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    for (const auto& [name, runSuite] : benchmarks)
        if (arguments.isEmpty() || arguments.contains(name))
            runSuite();
    for (const QString& argument : arguments)
        if (std::ranges::none_of(benchmarks, [&](const auto& benchmark) { return benchmark.first == argument; }))
            bench::benchmarkStages(*openVideo(argument, {.threadCount = 1}));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
