#pragma once

#include <QElapsedTimer>

#include <functional>
#include <string>
#include <vector>

namespace spatter::bench {

using Predicate = std::function<bool()>;

[[nodiscard]] double getElapsedMs(const QElapsedTimer& timer);
/// Returns the time from calling `action` until `isDone` returns true and the window is repainted.
double measureLatencyMs(const std::function<void()>& action, const Predicate& isDone);

/// Runs `action`, then the event loop until `isDone` returns true. Prints the longest interval between two turns of the
/// loop, as wall time and as CPU time of the GUI thread, then the CPU time of all threads and the peak memory.
void printStalls(const std::string& title, const std::function<void()>& action, const Predicate& isDone);
void printStallHeading(const std::string& title);

void resetPeakMemory();
[[nodiscard]] double readPeakMemoryMb();

void printLatencyHeading(const std::string& title);
void printLatencies(const std::string& title, const std::vector<double>& latenciesMs);

} // namespace spatter::bench
