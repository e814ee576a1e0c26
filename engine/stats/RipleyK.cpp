#include "engine/stats/RipleyK.h"

#include "engine/core/Error.h"
#include "engine/core/Limits.h"
#include "engine/stats/Curve.h"
#include "engine/stats/PairWeights.h"

#include <cmath>

namespace spatter {

KSettings KSettings::createForFrame(cv::Size size)
{
    return {cv::Rect2d(-0.5, -0.5, size.width, size.height), std::max(size.width, size.height) / 2.0};
}

std::vector<double> KSettings::computeDistances() const
{
    std::vector<double> stepDistances(stepCount);
    for (int step = 0; step < stepCount; ++step)
        stepDistances[step] = computeDistance(step);
    return stepDistances;
}

void KSettings::validateFields() const
{
    if (!(window.width > 0 && window.height > 0 && std::isfinite(window.area())))
        throw Error(Error::tr("The bounds must be XMIN,XMAX,YMIN,YMAX, each maximum above its minimum."));
    validateRange(Error::tr("The maximum distance of K"), maxDistance, 1e-12, 1e12);
    validateRange(Error::tr("The number of steps of K"), stepCount, 1, limits::maxKStepCount);
}

std::vector<double> computeRipleyK(std::span<const cv::Point2d> points, const KSettings& settings)
{
    if (points.size() < 2)
        return {};
    const auto pointCount = static_cast<double>(points.size());
    return scaleCurve(computeCumulativeSum(computePairWeights(points, settings)),
                      settings.window.area() / (pointCount * (settings.isUnbiased ? pointCount - 1 : pointCount)));
}

} // namespace spatter
