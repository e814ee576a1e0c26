#pragma once

#include <opencv2/core/types.hpp>

namespace spatter {

/// Returns `rect` expanded by `marginPx` on every side.
[[nodiscard]] inline cv::Rect expandRect(cv::Rect rect, int marginPx)
{
    return rect - cv::Point(marginPx, marginPx) + cv::Size(2 * marginPx, 2 * marginPx);
}

/// Returns the z component of the cross product, which is positive if `b` is counterclockwise of `a` with y pointing
/// up.
template <typename T>
[[nodiscard]] T computeCrossProduct(cv::Point_<T> a, cv::Point_<T> b)
{
    return a.x * b.y - a.y * b.x;
}

} // namespace spatter
