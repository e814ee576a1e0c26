#pragma once

#include "engine/core/Measurement.h"

namespace spatter {

/// The image region in which one laser has been observed, as a weighted set of positions of bounded size.
class ScanField {
public:
    void addZone(const HeatedZone& zone);

    [[nodiscard]] double getZoneCount() const { return m_zoneCount; }
    /// Returns the probability density of the position of `zone`, per square pixel; 0 if the field is empty.
    [[nodiscard]] double computeDensity(const HeatedZone& zone) const;
    /// Returns whether the laser has been observed within a few radii of `zone`.
    [[nodiscard]] bool isNear(const HeatedZone& zone) const;
    /// Returns the mean position. The field must not be empty.
    [[nodiscard]] cv::Point2d computeCentroid() const;

private:
    struct Cell {
        cv::Point2f center;
        double zoneCount = 0;
    };

    std::vector<Cell> m_cells;
    double m_zoneCount = 0;
};

/// Returns the radius of `zone`, at least 1 px, for use as the unit of distance.
[[nodiscard]] inline double getZoneScalePx(const HeatedZone& zone)
{
    return std::max(zone.radiusPx, 1.0F);
}

} // namespace spatter
