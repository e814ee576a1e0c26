#include "engine/core/Measurement.h"

namespace spatter {

double Measurement::computeSegmentLengthPx() const
{
    double totalLengthPx = 0;
    for (const Segment& segment : segments)
        totalLengthPx += segment.computeLengthPx();
    return totalLengthPx;
}

std::vector<cv::Point2d> Measurement::collectCentroids() const
{
    std::vector<cv::Point2d> points;
    points.reserve(spatters.size());
    for (const Spatter& spatter : spatters)
        points.emplace_back(spatter.centroid);
    return points;
}

} // namespace spatter
