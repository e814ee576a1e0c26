#include "engine/video/FrameRate.h"

#include "engine/core/Quantile.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace spatter {

std::optional<double> estimateFrameRate(const std::vector<double>& timesS, std::optional<double> declaredFps)
{
    std::vector<double> intervalsS(timesS.size());
    std::adjacent_difference(timesS.begin(), timesS.end(), intervalsS.begin());
    std::erase(intervalsS, 0.0);
    const double medianIntervalS = computeMedian(intervalsS);
    std::erase_if(intervalsS, [medianIntervalS](double intervalS) {
        return std::abs(intervalS - medianIntervalS) > 0.6 * medianIntervalS;
    });
    if (intervalsS.empty())
        return declaredFps;
    const double measuredFps =
        static_cast<double>(intervalsS.size()) / std::accumulate(intervalsS.begin(), intervalsS.end(), 0.0);
    return declaredFps && std::abs(*declaredFps / measuredFps - 1) < 0.01 ? declaredFps : measuredFps;
}

void undoTimestampRounding(std::vector<double>& timesS, std::optional<double> declaredFps, double tickS)
{
    const bool hasEqualTimes = std::ranges::adjacent_find(timesS) != timesS.end() && timesS.back() > 0;
    if (!declaredFps && !hasEqualTimes)
        return;
    const double fps = declaredFps ? *declaredFps : static_cast<double>(timesS.size() - 1) / timesS.back();
    // Fine ticks need no correction. At about one tick per frame, a double step is a dropped frame.
    if (const double framesPerTick = tickS * fps; !hasEqualTimes && (framesPerTick < 0.2 || framesPerTick > 0.9))
        return;
    std::vector<double> exactTimesS(timesS.size());
    for (const auto [index, timeS] : std::views::enumerate(exactTimesS))
        timeS = static_cast<double>(index) / fps;
    if (std::ranges::equal(timesS, exactTimesS, [tickS](double a, double b) { return std::abs(a - b) < 0.95 * tickS; }))
        timesS = std::move(exactTimesS);
}

} // namespace spatter
