#pragma once

#include "engine/tracking/Track.h"

namespace spatter {

/// The summary of one spatter's track in the image plane. Motion along the line of sight is not measured.
struct Trajectory {
    FrameRange frames;
    double speedPx = 0;     ///< The launch speed per frame period.
    double angleDeg = 0;    ///< The launch angle from the image's up direction, positive to the right.
    int areaPx = 0;         ///< The area of the first blob, which glare makes larger than the droplet.
    TrackTime lifetime = 0; ///< The time for which the spatter was bright enough to detect.

    /// Returns `std::nullopt` unless `track.isTrajectory()`.
    [[nodiscard]] static std::optional<Trajectory> fromTrack(const Track& track);
};

/// Returns the diameter of a disc with `area`.
[[nodiscard]] double computeEquivalentDiameter(double area);

} // namespace spatter
