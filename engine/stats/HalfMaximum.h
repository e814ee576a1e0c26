#pragma once

#include "engine/stats/Curve.h"

#include <algorithm>

namespace spatter {

/// Returns the position, in steps from distance 0, at which the non-decreasing `curve` reaches half of its last value.
[[nodiscard]] inline double computeHalfMaximumStep(const Curve& curve)
{
    const double halfMaximum = curve.back() / 2;
    const auto upper = std::ranges::lower_bound(curve, halfMaximum);
    const double lowerValue = upper == curve.begin() ? 0 : *(upper - 1);
    return static_cast<double>(upper - curve.begin()) +
           (halfMaximum > lowerValue ? (halfMaximum - lowerValue) / (*upper - lowerValue) : 0);
}

} // namespace spatter
