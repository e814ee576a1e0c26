#include "engine/tracking/LaserOrder.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <ranges>

namespace spatter {

std::vector<std::size_t> computeLaserOrder(std::span<const LaserActivity> lasers)
{
    constexpr double minZoneFraction = 0.02; // of the most active laser's zones
    double maxZoneCount = 0;
    for (const LaserActivity& laser : lasers)
        maxZoneCount = std::max(maxZoneCount, laser.zoneCount);
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < lasers.size(); ++index)
        if (lasers[index].zoneCount >= minZoneFraction * maxZoneCount)
            order.push_back(index);

    double minDistancePx = std::numeric_limits<double>::infinity();
    for (const auto [first, second] : std::views::cartesian_product(order, order))
        if (first != second)
            minDistancePx = std::min(minDistancePx, cv::norm(lasers[first].centroidPx - lasers[second].centroidPx));
    std::ranges::sort(order, {}, [lasers](std::size_t index) { return lasers[index].centroidPx.y; });
    const auto isSameRow = [lasers, minDistancePx](std::size_t upper, std::size_t lower) {
        return lasers[lower].centroidPx.y - lasers[upper].centroidPx.y < 0.6 * minDistancePx;
    };
    for (auto rowBegin = order.begin(); rowBegin != order.end();) {
        const auto rowLast = std::adjacent_find(rowBegin, order.end(), std::not_fn(isSameRow));
        const auto rowEnd = std::ranges::next(rowLast, 1, order.end());
        std::ranges::sort(rowBegin, rowEnd, {}, [lasers](std::size_t index) { return lasers[index].centroidPx.x; });
        rowBegin = rowEnd;
    }
    return order;
}

} // namespace spatter
