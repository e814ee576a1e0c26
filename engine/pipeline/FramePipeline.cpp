#include "engine/pipeline/FramePipeline.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

namespace spatter {
namespace {

/// Each thread processes a frame from reading to result, which keeps the pixels in one core's cache.
class FramePipeline {
public:
    FramePipeline(VideoSource& source, FrameRange range, const TaskContext& task)
        : m_source(source), m_range(range), m_task(task), m_nextFetchIndex(range.first),
          m_nextCompletionIndex(range.first)
    {
    }

    void run(const std::function<OrderedCallback(const Frame&)>& processFrame)
    {
        try {
            while (processNextFrame(processFrame)) {
            }
        } catch (...) {
            const std::scoped_lock lock(m_completionMutex);
            m_hasFailed = true;
            m_progressCondition.notify_all();
            throw;
        }
    }

private:
    bool processNextFrame(const std::function<OrderedCallback(const Frame&)>& processFrame)
    {
        std::unique_lock fetchLock(m_fetchMutex);
        const FrameIndex index = m_nextFetchIndex++;
        if (index > m_range.last)
            return false;
        PendingFrame pendingFrame = m_source.fetchFrame(index);
        fetchLock.unlock();

        OrderedCallback callback = processFrame(std::exchange(pendingFrame, nullptr)());

        std::unique_lock completionLock(m_completionMutex);
        m_pendingCallbacks.emplace(index, std::move(callback));
        // While one thread runs a callback, no other finds the next one, so they need not wait for it.
        while (!m_hasFailed && m_pendingCallbacks.contains(m_nextCompletionIndex)) {
            auto nextCallback = m_pendingCallbacks.extract(m_nextCompletionIndex);
            completionLock.unlock();
            std::exchange(nextCallback.mapped(), nullptr)();
            m_task.reportProgress(static_cast<double>(nextCallback.key() + 1 - m_range.first) /
                                  static_cast<double>(m_range.getFrameCount()));
            completionLock.lock();
            ++m_nextCompletionIndex;
            m_progressCondition.notify_all();
        }
        // The lead lets the other threads go on while one frame takes ten times as long, as a stored image does.
        const FrameIndex maxLeadFrameCount = 12 + 2 * FrameIndex{m_task.threadCount};
        m_progressCondition.wait(completionLock,
                                 [&] { return m_hasFailed || index < m_nextCompletionIndex + maxLeadFrameCount; });
        return !m_hasFailed;
    }

    VideoSource& m_source;
    FrameRange m_range;
    const TaskContext& m_task;

    std::mutex m_fetchMutex;
    FrameIndex m_nextFetchIndex;

    std::mutex m_completionMutex;
    std::condition_variable m_progressCondition;
    std::map<FrameIndex, OrderedCallback> m_pendingCallbacks;
    FrameIndex m_nextCompletionIndex;
    bool m_hasFailed = false;
};

} // namespace

void processFrames(VideoSource& source, FrameRange range, const TaskContext& task,
                   const std::function<OrderedCallback(const Frame&)>& processFrame)
{
    constexpr int maxWorkerCount = 8; // more would only wait for the one reader, each holding a frame
    FramePipeline pipeline(source, range, task);
    runParallelFor(std::clamp<FrameIndex>(range.getFrameCount(), 0, std::min(task.threadCount, maxWorkerCount)),
                   task.createSilentCopy(), [&](std::size_t) { pipeline.run(processFrame); });
}

} // namespace spatter
