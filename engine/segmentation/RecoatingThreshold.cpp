#include "engine/segmentation/RecoatingThreshold.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spatter {

std::optional<double> findRecoatingThreshold(std::vector<double> gapsS)
{
    constexpr double minRatio = 2;
    constexpr std::size_t maxGapsPerLayer = 16;
    std::ranges::sort(gapsS);
    std::vector<double> logSums(gapsS.size());
    std::transform_inclusive_scan(gapsS.begin(), gapsS.end(), logSums.begin(), std::plus(),
                                  [](double gapS) { return std::log(gapS); });
    std::size_t bestSplit = 0;
    double maxVariance = 0;
    for (std::size_t split = 1; split < gapsS.size(); ++split) {
        const auto lowerCount = static_cast<double>(split);
        const auto upperCount = static_cast<double>(gapsS.size() - split);
        const double betweenClassVariance =
            lowerCount * upperCount *
            std::pow((logSums.back() - logSums[split - 1]) / upperCount - logSums[split - 1] / lowerCount, 2);
        if (gapsS[split] > minRatio * gapsS[split - 1] && betweenClassVariance > maxVariance)
            std::tie(maxVariance, bestSplit) = std::pair(betweenClassVariance, split);
    }
    if (bestSplit == 0)
        return std::nullopt;
    // Recoatings recur with a similar duration. A single long gap is one only if the others are too short to be.
    const double longestDelayS = gapsS[bestSplit - 1];
    const std::size_t longCount = gapsS.size() - bestSplit;
    const bool isRecurring = longCount > 1 && gapsS[bestSplit + longCount / 2] < 1.25 * gapsS[bestSplit];
    const bool isPlausible = (isRecurring || longestDelayS < 1) && longCount * maxGapsPerLayer >= gapsS.size();
    return isPlausible ? std::optional(1.5 * longestDelayS) : std::nullopt;
}

} // namespace spatter
