#include "engine/tracking/Trajectory.h"

#include <cmath>
#include <numbers>

namespace spatter {

std::optional<Trajectory> Trajectory::fromTrack(const Track& track)
{
    if (!track.isTrajectory())
        return std::nullopt;
    const Observation& first = track.getFirstObservation();
    const cv::Point2d displacement = track.getLaunchObservation().position - first.position;
    return Trajectory{{first.frame, track.getLastObservation().frame},
                      cv::norm(displacement) / static_cast<double>(track.getLaunchObservation().tick - first.tick),
                      std::atan2(displacement.x, -displacement.y) * 180 / std::numbers::pi,
                      first.areaPx,
                      track.getLastObservation().tick - first.tick + 1};
}

double computeEquivalentDiameter(double area)
{
    return 2 * std::sqrt(area / std::numbers::pi);
}

} // namespace spatter
