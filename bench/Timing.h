#pragma once

#include <QStringList>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace spatter::bench {

using Workload = std::function<void()>;

/// Prints the minimum time per item of `workload` and `baseline` over five runs. The runs alternate, so that both are
/// subject to the same noise.
void runBenchmark(const std::string& stage, std::size_t itemCount, const Workload& workload,
                  const Workload& baseline = {});

[[nodiscard]] double measureMinTimeMs(const Workload& workload);

/// Runs `script` from the bench directory with `interpreter` to time a baseline implementation, and returns the numbers
/// that it prints.
[[nodiscard]] std::vector<double> runBaselineScript(const QString& interpreter, const QString& script,
                                                    const QStringList& arguments);

void printHeading(const std::string& title, const std::string& baselineName);
void printRow(const std::string& stage, double timeMs, std::optional<double> baselineMs);

} // namespace spatter::bench
