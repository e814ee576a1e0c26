#include "engine/video/simulation/PartLayout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spatter {
namespace {

constexpr int partShapeCount = 6;

} // namespace

std::pair<double, double> PartSection::intersectLine(cv::Point2d origin, cv::Point2d direction) const
{
    const cv::Point2d offset = center - origin;
    if (isDisc) {
        const double distance = offset.cross(direction);
        const double halfChord = std::sqrt(std::max(halfSize.x * halfSize.x - distance * distance, 0.0));
        return {offset.dot(direction) - halfChord, offset.dot(direction) + halfChord};
    }
    const auto intersectSlab = [](double slabCenter, double halfWidth, double slope) {
        const double inverseSlope = 1 / (slope == 0 ? 1e-12 : slope);
        return std::pair(slabCenter * inverseSlope - halfWidth * std::abs(inverseSlope),
                         slabCenter * inverseSlope + halfWidth * std::abs(inverseSlope));
    };
    const auto [enterX, exitX] = intersectSlab(offset.x, halfSize.x, direction.x);
    const auto [enterY, exitY] = intersectSlab(offset.y, halfSize.y, direction.y);
    return {std::max(enterX, enterY), std::min(exitX, exitY)};
}

std::vector<cv::Point2d> PartSection::computeOutline() const
{
    if (!isDisc) {
        const cv::Point2d otherDiagonal(halfSize.x, -halfSize.y);
        return {center - halfSize, center + otherDiagonal, center + halfSize, center - otherDiagonal};
    }
    std::vector<cv::Point2d> outline(24);
    for (int index = 0; index < std::ssize(outline); ++index) {
        const double angle = 2 * std::numbers::pi * index / static_cast<double>(outline.size());
        outline[index] = center + cv::Point2d(std::cos(angle), std::sin(angle)) * halfSize.x;
    }
    return outline;
}

// The column count is even, so that two legs are always in the same row.
PartLayout::PartLayout(const ProductionConfig& config)
    : m_periodLayerCount(config.shapePeriodLayerCount), m_sizeMm(config.partSizeMm),
      m_pitchMm(m_sizeMm + std::max(0.8 * m_sizeMm, 7.0)),
      m_columnCount(std::min(2 * cvCeil(std::sqrt(config.partCount) / 2), config.partCount)),
      m_rowCount((config.partCount + m_columnCount - 1) / m_columnCount)
{
}

PartShape PartLayout::getShape(int partIndex) const
{
    return m_periodLayerCount == 0 ? PartShape::Block : static_cast<PartShape>(partIndex % partShapeCount);
}

cv::Point2d PartLayout::computeCenter(int partIndex) const
{
    const auto [row, column] = std::div(partIndex, m_columnCount);
    return cv::Point2d(column - (m_columnCount - 1) / 2.0, (m_rowCount - 1) / 2.0 - row) * m_pitchMm;
}

std::optional<PartSection> PartLayout::findSection(int partIndex, int layer) const
{
    PartSection section{computeCenter(partIndex), {m_sizeMm / 2, m_sizeMm / 2}};
    const auto createDisc = [&](double relativeRadius) {
        return PartSection{section.center, cv::Point2d(1, 1) * (relativeRadius * m_sizeMm), true};
    };
    const int halfPeriod = m_periodLayerCount / 2;
    switch (const PartShape shape = getShape(partIndex)) {
    case PartShape::Block:
        break;
    case PartShape::Cone:
        return createDisc(0.6 - 0.25 * std::abs(2.0 * ((layer - 1) % m_periodLayerCount) / m_periodLayerCount - 1));
    case PartShape::LeftLeg:
    case PartShape::RightLeg: {
        const double halfSideMm = 0.35 * m_sizeMm;
        const double overhangMm = (m_pitchMm / 2 - halfSideMm) * std::min(layer - 1, halfPeriod) / halfPeriod;
        section.center.x += (shape == PartShape::LeftLeg ? 1 : -1) * overhangMm / 2;
        section.halfSize = {halfSideMm + overhangMm / 2, halfSideMm};
        break;
    }
    case PartShape::SupportedBlock:
        section.isSupport = layer <= m_periodLayerCount / 6;
        break;
    case PartShape::Pin:
        if (layer > 2 * m_periodLayerCount / 3 + partIndex / partShapeCount % 3)
            return std::nullopt;
        return createDisc(0.4);
    }
    return section;
}

int PartLayout::computeMergedPartIndex(int partIndex, int layer) const
{
    return getShape(partIndex) == PartShape::RightLeg && layer > m_periodLayerCount / 2 ? partIndex - 1 : partIndex;
}

} // namespace spatter
