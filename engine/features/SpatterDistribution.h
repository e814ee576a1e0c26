#pragma once

#include "engine/features/FrameMetrics.h"

namespace spatter {

/// Describes the spatial distribution of the spatter around the heated zone, averaged over frames.
struct SpatterDistribution {
    static constexpr int sectorCount = 12;
    static constexpr int ringCount = 4;

    Curve curve; ///< Ripley's K or the cumulative streak length by distance; empty if no frame has one.
    Curve cells; ///< The spatter count or streak length in each polar cell.

    /// Returns the distances at which `curve` is sampled for `profile`.
    [[nodiscard]] static KSettings computeDistanceGrid(const MeasurementProfile& profile);
    /// Returns the outer radius of the polar cells for `profile`.
    [[nodiscard]] static double computeOuterRadiusPx(const MeasurementProfile& profile);
};

/// Accumulates the mean of spatter distributions, weighted by frame count.
class SpatterDistributionAccumulator {
public:
    void addDistribution(const SpatterDistribution& distribution, int frameCount = 1);
    [[nodiscard]] SpatterDistribution computeMean() const;

private:
    SpatterDistribution m_sums;
    int m_curveFrameCount = 0;
    int m_frameCount = 0;
};

/// Extracts the spatter distribution of a single frame.
class SpatterDistributionExtractor {
public:
    explicit SpatterDistributionExtractor(const MeasurementProfile& profile);

    /// `measurement` must be from a laser-on frame.
    [[nodiscard]] SpatterDistribution extractDistribution(const Measurement& measurement) const;
    [[nodiscard]] double computeSpatterQuantity(const Measurement& measurement) const;
    /// Returns the distance at which `curve` reaches half its maximum, or NaN if it is empty or all zero.
    [[nodiscard]] double computeHalfMaximumDistancePx(const Curve& curve) const;

private:
    MeasurementMethod m_method;
    KSettings m_grid;
    RadialCurveExtractor m_curveExtractor;
    PolarGrid m_cells;
};

} // namespace spatter
