#pragma once

#include <span>
#include <vector>

namespace spatter {

/// Values on a grid of distances. A scalar is a curve with one value.
using Curve = std::vector<double>;

/// Returns the pointwise mean of `curves`, which must not be empty.
[[nodiscard]] inline Curve computeMeanCurve(std::span<const Curve> curves)
{
    Curve mean(curves.front().size());
    for (const Curve& curve : curves)
        for (std::size_t step = 0; step < mean.size(); ++step)
            mean[step] += curve[step];
    for (double& value : mean)
        value /= static_cast<double>(curves.size());
    return mean;
}

[[nodiscard]] inline Curve subtractCurves(Curve curve, const Curve& other)
{
    for (std::size_t step = 0; step < curve.size(); ++step)
        curve[step] -= other[step];
    return curve;
}

[[nodiscard]] inline Curve computeCumulativeSum(Curve curve)
{
    for (std::size_t step = 1; step < curve.size(); ++step)
        curve[step] += curve[step - 1];
    return curve;
}

[[nodiscard]] inline Curve scaleCurve(Curve curve, double factor)
{
    for (double& value : curve)
        value *= factor;
    return curve;
}

} // namespace spatter
