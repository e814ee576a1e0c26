#include "bench/Timing.h"

#include "engine/core/Error.h"

#include <QProcess>

#include <print>

#include <algorithm>
#include <chrono>

namespace spatter::bench {
namespace {

double measureTimeMs(const Workload& workload)
{
    const auto start = std::chrono::steady_clock::now();
    workload();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

void runBenchmark(const std::string& stage, std::size_t itemCount, const Workload& workload, const Workload& baseline)
{
    constexpr int runCount = 5;
    double minTimeMs = 1e300;
    double baselineMinTimeMs = 1e300;
    for (int run = 0; run < runCount; ++run) {
        minTimeMs = std::min(minTimeMs, measureTimeMs(workload) / static_cast<double>(itemCount));
        if (baseline)
            baselineMinTimeMs = std::min(baselineMinTimeMs, measureTimeMs(baseline) / static_cast<double>(itemCount));
    }
    printRow(stage, minTimeMs, baseline ? std::optional(baselineMinTimeMs) : std::nullopt);
}

double measureMinTimeMs(const Workload& workload)
{
    return std::min({measureTimeMs(workload), measureTimeMs(workload), measureTimeMs(workload)});
}

std::vector<double> runBaselineScript(const QString& interpreter, const QString& script, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(interpreter, QStringList{BENCH_DIRECTORY "/" + script} + arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw Error(script,
                    process.error() == QProcess::FailedToStart
                        ? QString("Cannot start %1: %2.").arg(interpreter, process.errorString())
                        : QString("%1 exited with status %2; expected 0.").arg(interpreter).arg(process.exitCode()));
    std::vector<double> numbers;
    for (const QByteArray& token : process.readAll().simplified().split(' '))
        numbers.push_back(token.toDouble());
    return numbers;
}

void printRow(const std::string& stage, double timeMs, std::optional<double> baselineMs)
{
    std::print("{:<44}{:>10.3f}", stage, timeMs);
    if (baselineMs)
        std::print("{:>12.3f}{:>8.1f}x", *baselineMs, *baselineMs / timeMs);
    std::print("\n");
}

void printHeading(const std::string& title, const std::string& baselineName)
{
    std::print("\n{}\n{:<44}{:>10}{:>12}{:>9}\n", title, "ms each", "ours", baselineName, "ratio");
}

} // namespace spatter::bench
