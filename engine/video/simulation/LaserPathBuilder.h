#pragma once

#include "engine/video/simulation/BuildPlan.h"

namespace spatter {

/// The machine settings of a pass.
struct PassSettings {
    double speedMmPerS = 0;
    double relativeLineEnergy = 0; ///< Power over speed, relative to the hatch's.

    [[nodiscard]] static PassSettings getForPass(SimulatedPass pass);
    [[nodiscard]] double computeRelativePower() const
    {
        return relativeLineEnergy * speedMmPerS / getForPass(SimulatedPass::Hatch).speedMmPerS;
    }
};

/// Appends the passes and scan vectors of one laser to a `LayerPlan`, with the time of each jump between them.
class LaserPathBuilder {
public:
    /// `plan` must outlive the builder.
    LaserPathBuilder(LayerPlan& plan, int laserIndex, double hatchMm, double scanAngleRad);

    /// Scans the area of `section`: as down-skin outside `solidBelow`, and as hatch inside it.
    void addFill(int partIndex, const PartSection& section, const std::optional<PartSection>& solidBelow);
    /// Scans the outline of `section`, unless it consists of supports.
    void addContour(int partIndex, const PartSection& section);

private:
    /// Scans parallel lines across `section` in a meander. `clipLine(origin, direction)` returns the range of each line
    /// to scan, as `PartSection::intersectLine()` does.
    template <typename ClipFunction>
    void addLines(int partIndex, SimulatedPass pass, const PartSection& section, cv::Point2d direction,
                  double spacingMm, const ClipFunction& clipLine);
    void addVector(int partIndex, SimulatedPass pass, cv::Point2d fromMm, cv::Point2d toMm);

    LayerPlan& m_plan;
    int m_laserIndex;
    double m_hatchMm;
    cv::Point2d m_scanDirection;
};

} // namespace spatter
