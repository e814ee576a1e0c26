#include "engine/stats/KVariants.h"

#include "engine/stats/Curve.h"
#include "engine/stats/PairWeights.h"

#include <numeric>

namespace spatter {

Curve computeMarkedK(std::span<const cv::Point2d> points, std::span<const double> marks, const KSettings& settings)
{
    if (points.size() < 2)
        return {};
    const double markSum = std::accumulate(marks.begin(), marks.end(), 0.0);
    const double squaredMarkSum = std::inner_product(marks.begin(), marks.end(), marks.begin(), 0.0);
    return scaleCurve(computeCumulativeSum(computePairWeights(points, settings, marks)),
                      settings.window.area() / (markSum * markSum - (settings.isUnbiased ? squaredMarkSum : 0)));
}

Curve SpaceTimeK::addFrame(std::vector<cv::Point2d> points)
{
    if (points.size() < 2) {
        resetHistory();
        return {};
    }
    Pattern current{std::move(points)};
    current.pairWeights = computePairWeights(current.points, m_settings);
    Curve k;
    if (std::ssize(m_previousPatterns) == m_lagFrames) {
        const auto pointCount = static_cast<double>(current.points.size());
        k = scaleCurve(current.pairWeights, 1 / (pointCount * (m_settings.isUnbiased ? pointCount - 1 : pointCount)));
        for (const Pattern& previous : m_previousPatterns) {
            // The ordered pairs between two frames are the pairs of their union minus the pairs within each.
            std::vector<cv::Point2d> combinedPoints = previous.points;
            combinedPoints.insert(combinedPoints.end(), current.points.begin(), current.points.end());
            const Curve crossWeights =
                subtractCurves(subtractCurves(computePairWeights(combinedPoints, m_settings), previous.pairWeights),
                               current.pairWeights);
            for (std::size_t step = 0; step < k.size(); ++step)
                k[step] += crossWeights[step] / (pointCount * static_cast<double>(previous.points.size()));
        }
    }
    m_previousPatterns.push_back(std::move(current));
    if (std::ssize(m_previousPatterns) > m_lagFrames)
        m_previousPatterns.pop_front();
    return scaleCurve(computeCumulativeSum(k), m_settings.window.area() / (2 * m_lagFrames + 1));
}

} // namespace spatter
