#pragma once

#include "engine/core/Measurement.h"
#include "engine/tracking/LaserAssignment.h"

#include <functional>
#include <span>

namespace spatter {

/// A view of one frame's measurement, whole and split by laser.
struct LaserFrame {
    const Measurement& measurement;
    std::span<const Measurement> laserMeasurements; ///< Element 0 is laser 1.
    const LaserAssignment& assignment;

    [[nodiscard]] int getLaserCount() const { return static_cast<int>(laserMeasurements.size()); }
    /// Returns a copy of the measurement of `laser`, with the whole frame's rejected segments. A laser that has not yet
    /// appeared is off.
    [[nodiscard]] Measurement extractLaser(int laser) const;
    /// Calls `visit` with the number and the measurement of `selectedLaser`, or of each laser if that is empty.
    void forEachLaser(std::optional<int> selectedLaser,
                      const std::function<void(int, const Measurement&)>& visit) const;
};

} // namespace spatter
