#pragma once

#include "engine/tracking/EjectionDensity.h"
#include "engine/tracking/SpatterTracker.h"
#include "engine/tracking/ZoneTracker.h"

#include <span>

namespace spatter {

struct EjectionDensities {
    EjectionDensity spatters;
    EjectionDensity segments;
};

/// Assigns each spatter and segment to the laser that most probably ejected it. The model is a mixture with one
/// component for each recent position of a laser, and is fitted by online expectation maximization.
class SpatterAssigner {
public:
    /// Given `densities` stay fixed, so that results do not depend on the frame at which processing began.
    SpatterAssigner(std::optional<double> fps, const std::optional<EjectionDensities>& densities);

    /// Updates the lasers' positions from the next frame's `zones`.
    void addZones(std::span<const HeatedZone> zones, std::span<const ZoneTracker::Association> associations,
                  double timeS);
    /// Sets the lasers of the spatters and segments of that frame in `assignment`, which holds those of its zones.
    void assignElements(const Measurement& measurement, LaserAssignment& assignment);

    [[nodiscard]] const EjectionDensities& getDensities() const { return m_densities; }

private:
    /// A position from which a laser has ejected spatter.
    struct Source {
        int laser = noLaser;
        HeatedZone zone;
        double lastTimeS = 0;
        double weight = 1;     ///< Decays while the laser is off or elsewhere.
        bool isCurrent = true; ///< False once the laser has jumped away.
    };

    /// A spatter or a segment.
    struct Element {
        cv::Point2f position;
        float brightness = 0;
        cv::Point2f extent; ///< Of a segment, in either direction; 0 for a spatter.
    };

    /// Returns the laser of each of `elements`, and updates `density` unless it is fixed.
    [[nodiscard]] std::vector<int> assignToSources(std::span<const Element> elements, EjectionDensity& density) const;

    EjectionDensities m_densities;
    bool m_areDensitiesFixed;
    std::vector<Source> m_sources;
    /// Set if the frame rate is high enough to follow a spatter, which then keeps the laser near which it appeared.
    std::optional<SpatterTracker> m_spatterTracker;
};

} // namespace spatter
