#include "engine/stats/ConvexHull.h"

#include <opencv2/imgproc.hpp>

namespace spatter {

std::vector<cv::Point2f> computeConvexHull(std::span<const cv::Point2d> points)
{
    std::vector<cv::Point2f> hull;
    if (!points.empty())
        cv::convexHull(std::vector<cv::Point2f>(points.begin(), points.end()), hull);
    return hull;
}

double computeHullArea(std::span<const cv::Point2d> points)
{
    return points.size() < 3 ? 0 : cv::contourArea(computeConvexHull(points));
}

} // namespace spatter
