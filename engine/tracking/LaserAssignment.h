#pragma once

#include <vector>

namespace spatter {

/// The laser number of a zone that is false or not yet confirmed as a laser, and of its spatter.
constexpr int noLaser = 0;
constexpr int maxLaserCount = 16;

/// The laser number of each element of a `Measurement`, from 1, or `noLaser`.
struct LaserAssignment {
    std::vector<int> zoneLasers;
    std::vector<int> spatterLasers;
    std::vector<int> segmentLasers;
};

} // namespace spatter
