#pragma once

#include <opencv2/core/types.hpp>

#include <cmath>
#include <numbers>

namespace spatter {

/// Returns Student's t density with four degrees of freedom. Its heavy tails model the outliers from spatters that
/// overlap in the image.
[[nodiscard]] inline float computeStudentDensity(float offset, float sigma)
{
    const float base = 1 + (offset / sigma) * (offset / sigma) / 4;
    return 0.375F / (sigma * base * base * std::sqrt(base));
}

/// Returns the same density in two dimensions.
[[nodiscard]] inline float computeStudentDensity(cv::Point2f offset, float variance)
{
    const float base = 1 + offset.dot(offset) / variance / 4;
    return 1 / (2 * std::numbers::pi_v<float> * variance * base * base * base);
}

/// Returns the bivariate Cauchy density at `offset`, per square pixel. Its tail covers the whole frame.
[[nodiscard]] inline double computeCauchyDensity(cv::Point2f offset, double scalePx)
{
    const double base = scalePx * scalePx + offset.ddot(offset);
    return scalePx / (2 * std::numbers::pi * base * std::sqrt(base));
}

} // namespace spatter
