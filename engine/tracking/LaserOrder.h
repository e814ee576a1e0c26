#pragma once

#include <opencv2/core/types.hpp>

#include <span>
#include <vector>

namespace spatter {

/// Summarizes the zones of one laser.
struct LaserActivity {
    cv::Point2d centroidPx;
    double zoneCount = 0;
};

/// Returns the indices of `lasers` in the order in which they are numbered: in rows from the top of the image, each
/// from left to right. It omits a laser with so few zones that they are probably false detections.
[[nodiscard]] std::vector<std::size_t> computeLaserOrder(std::span<const LaserActivity> lasers);

} // namespace spatter
