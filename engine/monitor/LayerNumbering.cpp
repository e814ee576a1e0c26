#include "engine/monitor/LayerNumbering.h"

#include "engine/anomaly/PartSummary.h"

#include <ranges>

namespace spatter {
namespace {

using ExposureIterator = std::vector<ExposureRecord>::const_iterator;

/// Returns the entry that shifts the layer of `exposure`, which may be the end iterator, and all later layers.
LogEntry createShiftEntry(const BuildHistory& history, ExposureIterator exposure, int layerShift)
{
    const std::vector<ExposureRecord>& exposures = history.exposures;
    while (exposure != exposures.begin() && exposure != exposures.end() &&
           std::prev(exposure)->layer == exposure->layer)
        --exposure;
    return {.event = LogEntry::Event::Corrected,
            .timeS = history.getDurationS(),
            .correction = Correction{exposure - exposures.begin(), std::ssize(exposures) - 1, layerShift}};
}

} // namespace

const LogEntry* findUnconfirmedOutage(const BuildHistory& history)
{
    const auto last = std::ranges::find_if(std::views::reverse(history.log), [](const LogEntry& entry) {
        return entry.event == LogEntry::Event::LayersMissed || (entry.correction && entry.correction->part.isEmpty());
    });
    return last != history.log.rend() && !last->correction ? &*last : nullptr;
}

LogEntry createOutageCorrection(const BuildHistory& history, const LogEntry& outage, int layerShift)
{
    const auto nextExposure = std::ranges::find_if(history.exposures, [&](const ExposureRecord& exposure) {
        return !exposure.isMissed && exposure.endS >= outage.timeS;
    });
    return createShiftEntry(history, nextExposure, layerShift);
}

LogEntry createLayerCorrection(const BuildHistory& history, int layer, int newLayer)
{
    int previousLayer = 0;
    for (auto exposure = history.exposures.begin(); exposure != history.exposures.end(); ++exposure) {
        if (exposure->isMissed)
            continue;
        if (exposure->layer == layer) {
            validateRange(Error::tr("The new layer number"), newLayer, previousLayer + 1,
                          previousLayer + maxSkippedLayerCount);
            return createShiftEntry(history, exposure, newLayer - layer);
        }
        previousLayer = exposure->layer;
    }
    throw Error(Error::tr("No lasing was recorded in layer %1.").arg(layer));
}

} // namespace spatter
