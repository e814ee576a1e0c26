#include "engine/ml/ClassWeights.h"

#include <algorithm>

namespace spatter {

std::vector<double> computeClassWeights(std::span<const int> classes, int classCount)
{
    std::vector<double> rowCounts(classCount);
    for (const int classIndex : classes)
        ++rowCounts[classIndex];
    const double meanRowCount =
        static_cast<double>(classes.size()) / static_cast<double>(classCount - std::ranges::count(rowCounts, 0));
    std::vector<double> weights(classCount);
    std::ranges::transform(rowCounts, weights.begin(),
                           [=](double rowCount) { return rowCount > 0 ? meanRowCount / rowCount : 1; });
    return weights;
}

} // namespace spatter
