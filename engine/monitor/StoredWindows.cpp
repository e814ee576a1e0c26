#include "engine/monitor/StoredWindows.h"

#include <future>

namespace spatter {

void forEachWindowBatch(const BuildDatabase& database, const TaskContext& task,
                        const std::function<void(std::span<const MetricWindow>)>& visitor)
{
    constexpr std::size_t batchWindowCount = 16'384;
    std::vector<MetricWindow> decodedBatch;
    std::vector<MetricWindow> visitedBatch;
    std::future<void> visit;
    const auto submitBatch = [&] {
        if (visit.valid())
            visit.get();
        visitedBatch.swap(decodedBatch);
        decodedBatch.clear();
        visit = std::async(task.threadCount > 1 ? std::launch::async : std::launch::deferred,
                           [&] { visitor(visitedBatch); });
    };
    database.forEachWindow(task, [&](const MetricWindow& window) {
        decodedBatch.push_back(window);
        if (decodedBatch.size() == batchWindowCount)
            submitBatch();
    });
    submitBatch();
    visit.get();
}

std::map<double, double> collectSubsampledIntervals(const BuildHistory& history)
{
    std::map<double, double> startByEndS;
    for (const LogEntry& entry : history.log)
        if (entry.event == LogEntry::Event::Calibrated && entry.subsampledS > 0)
            startByEndS[entry.timeS] = entry.timeS - entry.subsampledS;
    return startByEndS;
}

const std::shared_ptr<const ReferenceModel>& findOriginalReference(const BuildHistory& history,
                                                                   const MetricWindow& window, double nowS)
{
    // A window is evaluated after its end, possibly with a reference that has been set since.
    constexpr double maxWindowDelayS = 1;
    static const std::shared_ptr<const ReferenceModel> noReference;
    const auto next = history.references.upper_bound(nowS + maxWindowDelayS);
    return window.hasFlag(MetricWindow::NotEvaluated) || next == history.references.begin() ? noReference
                                                                                            : std::prev(next)->second;
}

} // namespace spatter
