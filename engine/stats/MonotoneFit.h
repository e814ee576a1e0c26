#pragma once

#include "engine/stats/Curve.h"

namespace spatter {

/// Ramsay's smooth monotone fit, β0 + β1 ∫ exp W, to (0, 0) and values at equal steps. W is a cubic spline.
struct MonotoneFit {
    Curve values; ///< At the same steps as the input.
    Curve slopes;
    double inflectionDistance = 0; ///< The distance at which the slope is maximal.
    double maxSlope = 0;
};

/// `roughnessPenalty` is λ, for distances and values that are both scaled to end at 1.
[[nodiscard]] MonotoneFit computeMonotoneFit(const Curve& curve, double maxDistance, double roughnessPenalty = 1e-10);

} // namespace spatter
