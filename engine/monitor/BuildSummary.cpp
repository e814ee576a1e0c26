#include "engine/monitor/BuildSummary.h"

#include "engine/anomaly/DetectionPower.h"

namespace spatter {

std::optional<DetectionLimit> findDetectionLimit(const BuildHistory& history)
{
    const std::shared_ptr<const ReferenceModel> reference = history.getLatestReference();
    if (!reference)
        return std::nullopt;
    const auto entries = std::ranges::find_last(history.log, LogEntry::Event::SensitivitySet, &LogEntry::event);
    return computeDetectionLimit(*reference, entries.empty() ? Sensitivity() : entries.front().sensitivity);
}

std::set<int> findMissedLayers(std::span<const PartSummary> summaries)
{
    std::set<int> layers;
    for (const PartSummary& summary : summaries)
        if (summary.isMissed)
            layers.insert(summary.layer);
    for (const PartSummary& summary : summaries)
        if (!summary.isMissed)
            layers.erase(summary.layer);
    return layers;
}

} // namespace spatter
