#pragma once

#include <QString>

#include <opencv2/core/types.hpp>

#include <vector>

namespace spatter {

/// Reads the columns `x` and `y` of the table at `path`. Throws for a point outside `bounds`.
[[nodiscard]] std::vector<cv::Point2d> readPointTable(const QString& path, const cv::Rect2d& bounds);

} // namespace spatter
