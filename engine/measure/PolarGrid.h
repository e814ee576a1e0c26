#pragma once

#include "engine/core/Measurement.h"

#include <optional>
#include <span>
#include <vector>

namespace spatter {

/// The part of a segment that lies in one cell.
struct CellSegment {
    int cellIndex = 0;
    double lengthPx = 0;
    /// δ: the axial direction minus the sector's central direction, in radians within ±π/2.
    double relativeAngle = 0;
};

/// A grid of equal sectors by equally wide rings. Sectors start at the right and run counterclockwise on screen; cells
/// are indexed ring by ring.
class PolarGrid {
public:
    PolarGrid(int sectorCount, int ringCount, double radiusPx);

    [[nodiscard]] int getSectorCount() const { return m_sectorCount; }
    [[nodiscard]] int getRingCount() const { return m_ringCount; }
    [[nodiscard]] int getCellCount() const { return m_sectorCount * m_ringCount; }
    [[nodiscard]] double getRingWidthPx() const { return m_ringWidthPx; }

    /// Returns the index of the cell at `offset` pixels from the center, or `std::nullopt` beyond the outer ring.
    [[nodiscard]] std::optional<int> findCellAt(cv::Point2d offset) const;
    /// Splits `segments` at every cell border, and discards what lies beyond the outer ring.
    [[nodiscard]] std::vector<CellSegment> splitSegments(std::span<const Segment> segments, cv::Point2d center) const;

    /// Returns the total length of `segments` in each cell, in pixels.
    [[nodiscard]] std::vector<double> computeCellLengths(std::span<const Segment> segments, cv::Point2d center) const;

private:
    /// These functions take points with the y axis up.
    [[nodiscard]] int computeSectorIndex(cv::Point2d point) const;
    void addCrossings(cv::Point2d start, cv::Point2d step, std::vector<double>& crossings) const;

    int m_sectorCount;
    int m_ringCount;
    double m_ringWidthPx;
    std::vector<cv::Point2d> m_rays; ///< the direction in which each sector starts
};

} // namespace spatter
