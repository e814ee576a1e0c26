#pragma once

#include <QString>

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace spatter {

/// Thrown to unwind a task after a stop request.
class TaskCancelled : public std::exception {};

[[nodiscard]] int getCoreCount();

/// The thread count, stop token and callbacks of a long-running task. The callbacks may be called from any thread, but
/// never concurrently.
struct TaskContext {
    int threadCount = getCoreCount();
    std::stop_token stopToken;
    std::function<void(double fraction)> onProgress;
    std::function<void(const QString& message)> onWarning;

    void throwIfCancelled() const;
    /// Calls `onProgress` with `fraction`. Throws `TaskCancelled` after a stop request.
    void reportProgress(double fraction) const;
    void reportWarning(const QString& message) const;
    /// Returns a context whose progress from 0 to 1 maps to `startFraction` to `endFraction` of this one.
    [[nodiscard]] TaskContext createSubtask(double startFraction, double endFraction) const;
    /// Returns the context for step `index` of `stepCount` equal steps.
    [[nodiscard]] TaskContext createStepSubtask(std::size_t index, std::size_t stepCount) const;
    /// Returns a context with the same thread count and stop token, but without callbacks.
    [[nodiscard]] TaskContext createSilentCopy() const { return {threadCount, stopToken}; }
};

/// Calls `processItem` for each index below `itemCount` on the threads of `task`, reports progress, and rethrows the
/// first exception.
void runParallelFor(std::size_t itemCount, const TaskContext& task,
                    const std::function<void(std::size_t)>& processItem);

} // namespace spatter
