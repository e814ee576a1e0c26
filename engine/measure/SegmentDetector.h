#pragma once

#include "engine/core/Measurement.h"
#include "engine/measure/RegionGrower.h"

#include <vector>

namespace spatter {

/// The line segment detector of Grompone von Gioi, Jakubowicz, Morel and Randall (LSD), with the published parameters
/// and, like OpenCV's default, no significance test other than a minimum region size. It visits only pixels above the
/// gradient threshold, and updates a growing region's angle every few pixels, not after each. An instance is scratch
/// memory for one thread, and keeps no state between images.
class SegmentDetector {
public:
    /// Returns the segments in the 8-bit `image`. A `noise` above about 4 gray levels raises the gradient threshold.
    [[nodiscard]] std::vector<Segment> detectSegments(const cv::Mat& image, double noise = 0);

private:
    using Region = RegionGrower::Region;

    /// The rectangle that covers a region.
    struct OrientedRect {
        cv::Point2f from;
        cv::Point2f to;
        float width = 0;
    };

    void sortByMagnitude();
    [[nodiscard]] OrientedRect fitRectangle(const Region& region) const;
    /// Trims a curved or irregular `region` until it fills its rectangle. Returns `std::nullopt` if fewer than two
    /// pixels remain.
    [[nodiscard]] std::optional<OrientedRect> refineRegion(Region region);
    [[nodiscard]] int estimateToleranceNearSeed(const Region& region, float radius) const;

    GradientPixels m_gradientPixels;
    std::vector<PackedPoint> m_seeds;
    RegionGrower m_regionGrower;
};

} // namespace spatter
