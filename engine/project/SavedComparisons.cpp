#include "engine/project/SavedComparisons.h"

#include "engine/core/Cbor.h"
#include "engine/project/Project.h"

namespace spatter {

std::vector<ComparisonSettings> loadComparisons(const Project& project)
{
    std::vector<ComparisonSettings> comparisons;
    for (const auto entry : project.getSetting("comparisons").toArray())
        comparisons.push_back(ComparisonSettings::fromCbor(entry));
    return comparisons;
}

void storeComparisons(Project& project, const std::vector<ComparisonSettings>& comparisons)
{
    QCborArray array;
    for (const ComparisonSettings& settings : comparisons)
        array << settings.toCbor();
    project.setSetting("comparisons", array);
}

} // namespace spatter
