#pragma once

#include "engine/measure/GradientPixels.h"

#include <span>

namespace spatter {

/// LSD's level-line field, from which connected regions of similar angle are extracted in turn.
class RegionGrower {
public:
    /// Starts a new image, with all of `gradientPixels` unassigned. The previous image must have been cleared.
    void loadGradients(const GradientPixels& gradientPixels, cv::Size scaledSize);
    void clear(const GradientPixels& gradientPixels);

    [[nodiscard]] bool isUnassigned(PackedPoint point) const
    {
        return (m_levelLines[computeCellIndex(point)] & unassignedFlag) != 0;
    }
    [[nodiscard]] int getAngleAt(PackedPoint point) const
    {
        return m_levelLines[computeCellIndex(point)] % angleUnitsPerTurn;
    }
    [[nodiscard]] int getMagnitudeAt(PackedPoint point) const { return m_magnitudes[computeCellIndex(point)]; }
    void releasePixel(PackedPoint point) { m_levelLines[computeCellIndex(point)] |= unassignedFlag; }

    struct Region {
        std::span<PackedPoint> points; ///< The seed comes first. Valid until the next `growRegion`.
        int angle = 0;                 ///< The mean level-line angle.
    };

    /// Assigns to a new region the unassigned pixels that are connected to `seed` and whose angles are within
    /// `tolerance` (under 180°) of the region's running mean.
    [[nodiscard]] Region growRegion(PackedPoint seed, int tolerance);

private:
    static constexpr std::uint16_t unassignedFlag = 0x8000;

    [[nodiscard]] int computeCellIndex(PackedPoint point) const
    {
        return (unpackPoint(point).y + 1) * m_stride + unpackPoint(point).x + 1;
    }

    // Maps of the scaled image, padded so that every pixel has eight neighbors.
    /// The angle, with `unassignedFlag` on a gradient pixel in no region.
    std::vector<std::uint16_t> m_levelLines;
    std::vector<std::uint16_t> m_magnitudes;
    int m_stride = 0;
    std::vector<PackedPoint> m_region;
};

} // namespace spatter
