#include "engine/measure/DistanceMap.h"

#include "engine/core/Geometry.h"

#include <algorithm>
#include <ranges>

namespace spatter {
namespace {

// The chamfer weights of Borgefors (1986): 1, 1.4 and 2.1969 px.
constexpr std::int32_t axialStep = 65'536;
constexpr std::int32_t diagonalStep = 91'750;
constexpr std::int32_t knightStep = 143'976;
constexpr std::int32_t unboundedDistance = 1 << 29;

float convertToPixels(std::int32_t distance)
{
    return static_cast<float>(distance) * (1.0F / axialStep);
}

} // namespace

DistanceMap::DistanceMap(std::span<const PixelRun> runs, cv::Rect region, cv::Size frameSize)
    : m_area(expandRect(region, 1) & cv::Rect({}, frameSize)), m_stride(m_area.width + 2 * padding),
      m_distances(m_stride * (m_area.height + 2 * padding))
{
    for (int y = -padding; y < m_area.height + padding; ++y) {
        std::int32_t* const row = &m_distances[computeRowIndex(y)];
        std::fill_n(row - padding, y < 0 || y >= m_area.height ? m_area.width + padding : padding, unboundedDistance);
        std::fill_n(row + m_area.width, padding, unboundedDistance);
    }
    drawErodedShape(runs, region);
    for (const PixelRun& hull : m_hulls)
        propagateDistances<1>(hull);
    for (const PixelRun& hull : m_hulls | std::views::reverse)
        propagateDistances<-1>(hull);
}

void DistanceMap::drawErodedShape(std::span<const PixelRun> runs, cv::Rect region)
{
    const int width = m_area.width;
    cv::Mat1b mask(m_area.size());
    std::fill_n(mask.data, mask.total(), 0);
    std::vector<PixelRun> hulls(m_area.height, {.begin = width});
    for (const PixelRun& run : runs) {
        const int begin = std::max(run.begin, region.x) - m_area.x;
        const int end = std::min(run.end, region.br().x) - m_area.x;
        const PixelRun eroded{run.y - m_area.y, begin > 0 ? begin + 1 : 0, end < width ? end - 1 : width};
        if (run.y < region.y || run.y >= region.br().y || eroded.getLength() <= 0)
            continue;
        std::fill_n(&mask(eroded.y, eroded.begin), eroded.getLength(), 1);
        hulls[eroded.y] = {eroded.y, std::min(hulls[eroded.y].begin, eroded.begin), eroded.end};
    }
    m_hulls.reserve(hulls.size());
    for (int y = 0; y < m_area.height; ++y) {
        const int aboveY = std::max(y - 1, 0);
        const int belowY = std::min(y + 1, m_area.height - 1);
        const PixelRun hull{y, std::max({hulls[aboveY].begin, hulls[y].begin, hulls[belowY].begin}),
                            std::min({hulls[aboveY].end, hulls[y].end, hulls[belowY].end})};
        if (hull.getLength() <= 0)
            continue;
        m_hulls.push_back(hull);
        const std::uint8_t* const above = mask[aboveY];
        const std::uint8_t* const middle = mask[y];
        const std::uint8_t* const below = mask[belowY];
        std::int32_t* const row = &m_distances[computeRowIndex(y)];
        for (int x = hull.begin; x < hull.end; ++x)
            row[x] = (above[x] & middle[x] & below[x]) * unboundedDistance;
    }
}

template <int Direction>
void DistanceMap::propagateDistances(const PixelRun hull)
{
    std::int32_t* const row = &m_distances[computeRowIndex(hull.y)];
    const std::int32_t* const previous = row - Direction * m_stride;
    const std::int32_t* const earlier = previous - Direction * m_stride;
    // The steps from other rows come first, in a loop that vectorizes.
    for (int x = hull.begin; x < hull.end; ++x) {
        const std::int32_t tallKnightSource = std::min(earlier[x - 1], earlier[x + 1]);
        const std::int32_t wideKnightSource = std::min(previous[x - 2], previous[x + 2]);
        std::int32_t distance = std::min(row[x], previous[x] + axialStep);
        distance = std::min(distance, std::min(previous[x - 1], previous[x + 1]) + diagonalStep);
        row[x] = std::min(distance, std::min(tallKnightSource, wideKnightSource) + knightStep);
    }
    const int firstX = Direction > 0 ? hull.begin : hull.end - 1;
    std::int32_t distance = row[firstX - Direction];
    for (int x = firstX; x >= hull.begin && x < hull.end; x += Direction)
        row[x] = distance = std::min(row[x], distance + axialStep);
}

float DistanceMap::computeMaxDistancePx() const
{
    std::int32_t maxDistance = 0;
    for (const PixelRun& hull : m_hulls)
        for (const std::int32_t distance :
             std::span(m_distances).subspan(computeRowIndex(hull.y) + hull.begin, hull.getLength()))
            maxDistance = std::max(maxDistance, distance);
    return convertToPixels(maxDistance);
}

cv::Point2d DistanceMap::computeCenter(float minDistancePx) const
{
    cv::Point2d positionSum;
    int positionCount = 0;
    for (const PixelRun& hull : m_hulls) {
        const std::int32_t* const row = &m_distances[computeRowIndex(hull.y)];
        int rowPositionCount = 0;
        int xSum = 0;
        for (int x = hull.begin; x < hull.end; ++x) {
            const bool isIncluded = convertToPixels(row[x]) >= minDistancePx;
            rowPositionCount += isIncluded ? 1 : 0;
            xSum += isIncluded ? x : 0;
        }
        positionSum += cv::Point2d(xSum, hull.y * rowPositionCount);
        positionCount += rowPositionCount;
    }
    return cv::Point2d(m_area.tl()) + positionSum * (1.0 / positionCount);
}

} // namespace spatter
