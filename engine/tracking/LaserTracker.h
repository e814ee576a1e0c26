#pragma once

#include "engine/tracking/LaserFrame.h"
#include "engine/tracking/SpatterAssigner.h"

#include <QString>

namespace spatter {

/// What is known of the lasers before tracking begins. Trackers that start from one layout number the lasers alike.
struct LaserLayout {
    std::vector<ScanField> scanFields; ///< Of the lasers 1 to n.
    std::optional<EjectionDensities> ejectionDensities;

    [[nodiscard]] int getLaserCount() const { return std::max(static_cast<int>(scanFields.size()), 1); }
};

/// Splits a stream of measurements into one stream for each laser, with at most one zone in a frame. Lasers that are
/// not in the initial layout are numbered in order of appearance, after about five frames. Numbers never change.
class LaserTracker {
public:
    explicit LaserTracker(std::optional<double> fps, const LaserLayout& layout = {});

    /// Adds the next frame, with the lasers on or off. Returns a measurement for each laser, on or off: element 0 is
    /// laser 1, and the count never decreases. With one laser the result refers to `measurement` itself. It is valid
    /// until the next call, and no longer than `measurement`.
    std::span<const Measurement> addMeasurement(const Measurement& measurement);
    /// Like `addMeasurement`, but the result includes the whole frame and its assignment.
    [[nodiscard]] LaserFrame addFrame(const Measurement& measurement)
    {
        return {measurement, addMeasurement(measurement), m_assignment};
    }

    [[nodiscard]] int getLaserCount() const { return std::max(m_zoneTracker.getLaserCount(), 1); }
    /// Returns the assignment of the last frame.
    [[nodiscard]] const LaserAssignment& getAssignment() const { return m_assignment; }
    [[nodiscard]] LaserLayout computeLayout() const;

private:
    void splitMeasurement(const Measurement& measurement);

    double m_periodS;
    ZoneTracker m_zoneTracker;
    SpatterAssigner m_spatterAssigner;
    LaserAssignment m_assignment;
    std::vector<Measurement> m_laserMeasurements;
};

/// Throws an `Error` that names `videoPath` if `laser` exceeds the video's `laserCount`.
void validateLaserNumber(const QString& videoPath, int laser, int laserCount);

} // namespace spatter
