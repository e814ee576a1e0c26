#include "engine/segmentation/Segmentation.h"

#include <algorithm>
#include <map>

namespace spatter {

void ScanExtent::addExtent(const ScanExtent& other)
{
    if (zoneCount == 0) {
        *this = other;
        return;
    }
    frames = {std::min(frames.first, other.frames.first), std::max(frames.last, other.frames.last)};
    startS = std::min(startS, other.startS);
    endS = std::max(endS, other.endS);
    zoneCount += other.zoneCount;
    center += (other.center - center) * (static_cast<float>(other.zoneCount) / static_cast<float>(zoneCount));
    bounds |= other.bounds;
}

std::vector<PartExposure> collectExposures(const std::vector<ScanInterval>& intervals)
{
    std::vector<PartExposure> exposures;
    std::map<int, std::size_t> indicesByPart;
    for (const ScanInterval& interval : intervals) {
        const auto [entry, isNew] = indicesByPart.try_emplace(interval.part, exposures.size());
        if (isNew)
            exposures.push_back({interval.part});
        exposures[entry->second].extent.addExtent(interval.extent);
    }
    return exposures;
}

} // namespace spatter
