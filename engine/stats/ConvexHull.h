#pragma once

#include <opencv2/core/types.hpp>

#include <span>
#include <vector>

namespace spatter {

/// Returns the vertices of the convex hull of `points`, in order.
[[nodiscard]] std::vector<cv::Point2f> computeConvexHull(std::span<const cv::Point2d> points);
[[nodiscard]] double computeHullArea(std::span<const cv::Point2d> points);

} // namespace spatter
