#include "engine/tracking/ScanField.h"

#include "engine/tracking/HeavyTailedDensities.h"

#include <algorithm>

namespace spatter {
namespace {

constexpr std::size_t maxCellCount = 256;
constexpr double cellSizeInRadii = 2;

} // namespace

void ScanField::addZone(const HeatedZone& zone)
{
    ++m_zoneCount;
    const auto nearest = std::ranges::min_element(
        m_cells, {}, [&](const Cell& cell) { return (cell.center - zone.center).dot(cell.center - zone.center); });
    if (m_cells.size() == maxCellCount ||
        (!m_cells.empty() && cv::norm(nearest->center - zone.center) < cellSizeInRadii * getZoneScalePx(zone))) {
        ++nearest->zoneCount;
        nearest->center += (zone.center - nearest->center) / nearest->zoneCount;
    } else {
        m_cells.push_back({zone.center, 1});
    }
}

double ScanField::computeDensity(const HeatedZone& zone) const
{
    double density = 0;
    for (const auto& [center, zoneCount] : m_cells)
        density += zoneCount / m_zoneCount *
                   computeCauchyDensity(zone.center - center, cellSizeInRadii * getZoneScalePx(zone));
    return density;
}

bool ScanField::isNear(const HeatedZone& zone) const
{
    return std::ranges::any_of(m_cells, [&](const Cell& cell) {
        return cv::norm(cell.center - zone.center) < 2 * cellSizeInRadii * getZoneScalePx(zone);
    });
}

cv::Point2d ScanField::computeCentroid() const
{
    cv::Point2d centroid;
    for (const auto& [center, zoneCount] : m_cells)
        centroid += cv::Point2d(center) * (zoneCount / m_zoneCount);
    return centroid;
}

} // namespace spatter
