#include "engine/core/TaskContext.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace spatter {

int getCoreCount()
{
    return QThread::idealThreadCount();
}

void TaskContext::throwIfCancelled() const
{
    if (stopToken.stop_requested())
        throw TaskCancelled();
}

void TaskContext::reportProgress(double fraction) const
{
    throwIfCancelled();
    if (onProgress)
        onProgress(fraction);
}

void TaskContext::reportWarning(const QString& message) const
{
    if (onWarning)
        onWarning(message);
}

TaskContext TaskContext::createSubtask(double startFraction, double endFraction) const
{
    TaskContext subtask = *this;
    if (onProgress)
        subtask.onProgress = [parentCallback = onProgress, startFraction, endFraction](double fraction) {
            parentCallback(startFraction + fraction * (endFraction - startFraction));
        };
    return subtask;
}

TaskContext TaskContext::createStepSubtask(std::size_t index, std::size_t stepCount) const
{
    const double stepFraction = 1.0 / static_cast<double>(stepCount);
    return createSubtask(stepFraction * static_cast<double>(index), stepFraction * static_cast<double>(index + 1));
}

void runParallelFor(std::size_t itemCount, const TaskContext& task, const std::function<void(std::size_t)>& processItem)
{
    std::atomic<std::size_t> nextIndex = 0;
    std::mutex mutex;
    std::size_t completedCount = 0;
    std::exception_ptr firstException;

    const auto runWorker = [&] {
        try {
            for (std::size_t index = nextIndex++; index < itemCount; index = nextIndex++) {
                processItem(index);
                const std::scoped_lock lock(mutex);
                task.reportProgress(static_cast<double>(++completedCount) / static_cast<double>(itemCount));
            }
        } catch (...) {
            nextIndex = itemCount;
            const std::scoped_lock lock(mutex);
            if (!firstException)
                firstException = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> workerThreads;
        while (workerThreads.size() + 1 < std::min<std::size_t>(task.threadCount, itemCount))
            workerThreads.emplace_back(runWorker);
        runWorker();
    }
    if (firstException)
        std::rethrow_exception(firstException);
}

} // namespace spatter
