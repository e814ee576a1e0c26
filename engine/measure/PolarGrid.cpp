#include "engine/measure/PolarGrid.h"

#include "engine/core/Geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spatter {
namespace {

constexpr double pi = std::numbers::pi;

cv::Point2d flipY(cv::Point2d point)
{
    return {point.x, -point.y};
}

} // namespace

PolarGrid::PolarGrid(int sectorCount, int ringCount, double radiusPx)
    : m_sectorCount(sectorCount), m_ringCount(ringCount), m_ringWidthPx(radiusPx / ringCount)
{
    for (int sector = 0; sector < sectorCount; ++sector)
        m_rays.emplace_back(std::cos(2 * pi * sector / sectorCount), std::sin(2 * pi * sector / sectorCount));
}

int PolarGrid::computeSectorIndex(cv::Point2d point) const
{
    const double revolutions = std::atan2(point.y, point.x) / (2 * pi);
    return static_cast<int>((revolutions < 0 ? revolutions + 1 : revolutions) * m_sectorCount) % m_sectorCount;
}

std::optional<int> PolarGrid::findCellAt(cv::Point2d offset) const
{
    const double ring = std::sqrt(offset.dot(offset)) / m_ringWidthPx;
    if (ring >= m_ringCount)
        return std::nullopt;
    return static_cast<int>(ring) * m_sectorCount + computeSectorIndex(flipY(offset));
}

void PolarGrid::addCrossings(cv::Point2d start, cv::Point2d step, std::vector<double>& crossings) const
{
    const auto addCrossing = [&crossings](double fraction) {
        if (fraction > 0 && fraction < 1)
            crossings.push_back(fraction);
    };
    const double a = step.dot(step);
    const double b = start.dot(step);
    const double minDistance = cv::norm(start + step * std::clamp(-b / a, 0.0, 1.0));
    const double maxDistance = std::max(cv::norm(start), cv::norm(start + step));
    for (int ring = cvFloor(minDistance / m_ringWidthPx) + 1; ring <= m_ringCount && ring * m_ringWidthPx < maxDistance;
         ++ring) {
        const double root = std::sqrt(b * b - a * (start.dot(start) - std::pow(ring * m_ringWidthPx, 2)));
        addCrossing((-b - root) / a);
        addCrossing((-b + root) / a);
    }

    // A segment subtends less than 180° monotonically, so iterate over the rays until one lies past its end.
    const bool isCounterclockwise = computeCrossProduct(start, step) >= 0;
    const int firstSector = computeSectorIndex(isCounterclockwise ? start : start + step);
    const cv::Point2d end = isCounterclockwise ? start + step : start;
    for (int rayOffset = 1; rayOffset <= m_sectorCount; ++rayOffset) {
        const cv::Point2d ray = m_rays[(firstSector + rayOffset) % m_sectorCount];
        const double fraction = computeCrossProduct(ray, start) / computeCrossProduct(step, ray);
        if (computeCrossProduct(ray, end) < 0 || ray.dot(start + step * fraction) < -1e-9)
            break;
        addCrossing(fraction);
    }
}

std::vector<CellSegment> PolarGrid::splitSegments(std::span<const Segment> segments, cv::Point2d center) const
{
    std::vector<CellSegment> cellSegments;
    std::vector<double> crossings;
    for (const Segment& segment : segments) {
        const cv::Point2d start = cv::Point2d(segment.from) - center;
        const cv::Point2d step = cv::Point2d(segment.to) - cv::Point2d(segment.from);
        const double lengthPx = cv::norm(step);
        if (lengthPx == 0)
            continue;
        crossings = {0, 1};
        addCrossings(flipY(start), flipY(step), crossings);
        std::ranges::sort(crossings);

        const double direction = std::atan2(-step.y, step.x);
        for (std::size_t end = 1; end < crossings.size(); ++end) {
            const double fraction = crossings[end] - crossings[end - 1];
            const std::optional<int> cellIndex = findCellAt(start + step * (crossings[end] - fraction / 2));
            if (!cellIndex || fraction <= 1e-9)
                continue;
            const double relativeAngle = direction - (*cellIndex % m_sectorCount + 0.5) * 2 * pi / m_sectorCount;
            cellSegments.push_back(
                {*cellIndex, fraction * lengthPx, relativeAngle - pi * std::floor(relativeAngle / pi + 0.5)});
        }
    }
    return cellSegments;
}

std::vector<double> PolarGrid::computeCellLengths(std::span<const Segment> segments, cv::Point2d center) const
{
    std::vector<double> cellLengthsPx(getCellCount());
    for (const CellSegment& cellSegment : splitSegments(segments, center))
        cellLengthsPx[cellSegment.cellIndex] += cellSegment.lengthPx;
    return cellLengthsPx;
}

} // namespace spatter
