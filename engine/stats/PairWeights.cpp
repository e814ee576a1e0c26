#include "engine/stats/PairWeights.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/stats/PairWeights.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace spatter::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr double pi = std::numbers::pi;
constexpr double maxEdgeWeight = 100;
constexpr std::size_t paddingCount = 64; // Room for two partially filled vectors.

constexpr int stripsPerMaxDistance = 8;

using Doubles = hn::ScalableTag<double>;

struct MarkedPoint : cv::Point2d {
    double mark = 1;
};

/// Processes the pairs of one point at a time: first their distances, then their weights, then the sums.
class PairAccumulator {
public:
    PairAccumulator(std::span<const MarkedPoint> points, const KSettings& settings)
        : m_settings(settings), m_x(points.size() + paddingCount), m_y(m_x.size()), m_marks(m_x.size()),
          m_distances(m_x.size()), m_weights(m_x.size()), m_stepDistances(settings.computeDistances()),
          m_sums(m_stepDistances.size() * accumulatorsPerStep)
    {
        std::ranges::transform(points, m_x.begin(), &cv::Point2d::x);
        std::ranges::transform(points, m_y.begin(), &cv::Point2d::y);
        std::ranges::transform(points, m_marks.begin(), &MarkedPoint::mark);
    }

    /// Appends the pairs of `point` with the points in [`begin`, `end`), in whole SIMD vectors. Pairs beyond the
    /// maximum distance get weight 0.
    void appendPairs(const MarkedPoint& point, std::size_t begin, std::size_t end)
    {
        const Doubles tag;
        const cv::Size2d window = m_settings.window.size();
        const bool isTranslationCorrected = m_settings.edgeCorrection == EdgeCorrection::Translation;
        const auto maxDistance = hn::Set(tag, m_stepDistances.back());
        std::size_t pairCount = m_pairCount;
        for (std::size_t other = begin; other < end; other += hn::Lanes(tag)) {
            const auto dx = hn::Abs(hn::Sub(hn::LoadU(tag, &m_x[other]), hn::Set(tag, point.x)));
            const auto dy = hn::Abs(hn::Sub(hn::LoadU(tag, &m_y[other]), hn::Set(tag, point.y)));
            const auto distance = hn::Sqrt(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)));
            const auto inRangeMask =
                hn::And(hn::Le(distance, maxDistance), hn::FirstN(tag, std::min(end - other, hn::Lanes(tag))));
            if (hn::AllFalse(tag, inRangeMask))
                continue;
            auto weight = hn::Set(tag, 2); // Counts the pair in both orders.
            if (isTranslationCorrected) {
                const auto overlap =
                    hn::Mul(hn::Sub(hn::Set(tag, window.width), dx), hn::Sub(hn::Set(tag, window.height), dy));
                weight = hn::Div(hn::Set(tag, 2 * window.area()),
                                 hn::Max(overlap, hn::Set(tag, window.area() / maxEdgeWeight)));
            }
            weight = hn::Mul(weight, hn::Mul(hn::LoadU(tag, &m_marks[other]), hn::Set(tag, point.mark)));
            hn::StoreU(hn::IfThenElseZero(inRangeMask, weight), tag, &m_weights[pairCount]);
            hn::StoreU(hn::IfThenElseZero(inRangeMask, distance), tag, &m_distances[pairCount]);
            pairCount += hn::Lanes(tag);
        }
        m_pairCount = pairCount;
    }

    /// Divides each weight by the fraction of the circle around `point` that is inside the window, and counts the pair
    /// in this order only.
    void applyIsotropicCorrection(cv::Point2d point)
    {
        const Doubles tag;
        const cv::Rect2d& window = m_settings.window;
        const std::array sideDistances{point.x - window.x, point.y - window.y, window.br().x - point.x,
                                       window.br().y - point.y};
        const auto zero = hn::Zero(tag);
        const auto one = hn::Set(tag, 1);
        for (std::size_t pair = 0; pair < m_pairCount; pair += hn::Lanes(tag)) {
            const auto distance = hn::LoadU(tag, &m_distances[pair]);
            const auto inverse = hn::Div(one, hn::Max(distance, hn::Set(tag, 1e-300)));
            const auto computeAngleToSide = [&](double side) HWY_ATTR {
                const auto crossingMask = hn::Gt(distance, hn::Set(tag, std::max(side, 0.0)));
                if (hn::AllFalse(tag, crossingMask))
                    return zero;
                return hn::IfThenElseZero(
                    crossingMask, hn::Acos(tag, hn::Min(hn::Mul(hn::Set(tag, std::max(side, 0.0)), inverse), one)));
            };
            const auto first = computeAngleToSide(sideDistances[0]);
            auto angle = first;
            auto outsideAngle = zero;
            for (std::size_t side = 1; side <= sideDistances.size(); ++side) {
                const auto next = side < sideDistances.size() ? computeAngleToSide(sideDistances[side]) : first;
                const auto cornerOverlap = hn::Max(hn::Sub(hn::Add(angle, next), hn::Set(tag, pi / 2)), zero);
                outsideAngle = hn::Add(outsideAngle, hn::Sub(hn::Add(angle, angle), cornerOverlap));
                angle = next;
            }
            const auto insideAngle =
                hn::Max(hn::Sub(hn::Set(tag, 2 * pi), outsideAngle), hn::Set(tag, 2 * pi / maxEdgeWeight));
            hn::StoreU(hn::Div(hn::Mul(hn::LoadU(tag, &m_weights[pair]), hn::Set(tag, pi)), insideAngle), tag,
                       &m_weights[pair]);
        }
    }

    void accumulateWeights()
    {
        // `estimatedStep` may be one too low, but never too high.
        const double stepsPerUnit = m_settings.stepCount / m_settings.maxDistance * (1 - 1e-12);
        const double* const stepDistances = m_stepDistances.data();
        for (std::size_t pair = 0; pair < m_pairCount; ++pair) {
            const auto estimatedStep = static_cast<std::ptrdiff_t>(m_distances[pair] * stepsPerUnit);
            m_sums[(estimatedStep + (m_distances[pair] > stepDistances[estimatedStep] ? 1 : 0)) * accumulatorsPerStep +
                   pair % accumulatorsPerStep] += m_weights[pair];
        }
        m_pairCount = 0;
    }

    [[nodiscard]] std::vector<double> computeStepSums() const
    {
        std::vector<double> stepSums(m_stepDistances.size());
        for (std::size_t entry = 0; entry < m_sums.size(); ++entry)
            stepSums[entry / accumulatorsPerStep] += m_sums[entry];
        return stepSums;
    }

private:
    // Independent sums avoid a dependency between consecutive additions.
    static constexpr std::size_t accumulatorsPerStep = 4;

    const KSettings& m_settings;
    std::vector<double> m_x;
    std::vector<double> m_y;
    std::vector<double> m_marks;
    std::vector<double> m_distances;
    std::vector<double> m_weights;
    std::size_t m_pairCount = 0;
    std::vector<double> m_stepDistances;
    std::vector<double> m_sums;
};

void sumPairs(std::span<const cv::Point2d> points, std::span<const double> marks, const KSettings& settings,
              std::vector<double>& sums)
{
    // Sorting by vertical strip and then by y makes nearby points adjacent, so whole vectors are in or out of range.
    const auto computeStripIndex = [&settings](cv::Point2d point) {
        return std::floor((point.x - settings.window.x) * stripsPerMaxDistance / settings.maxDistance);
    };
    std::vector<MarkedPoint> sortedPoints(points.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        sortedPoints[index] = {points[index], marks.empty() ? 1 : marks[index]};
    std::ranges::sort(sortedPoints, {},
                      [&](cv::Point2d point) { return std::pair(computeStripIndex(point), point.y); });

    PairAccumulator pairs(sortedPoints, settings);
    std::size_t begin = 0;
    std::size_t end = 0;
    for (std::size_t index = 0; index < sortedPoints.size(); ++index) {
        const MarkedPoint& point = sortedPoints[index];
        while (computeStripIndex(point) - computeStripIndex(sortedPoints[begin]) > stripsPerMaxDistance + 1)
            ++begin;
        while (end < sortedPoints.size() &&
               computeStripIndex(sortedPoints[end]) - computeStripIndex(point) <= stripsPerMaxDistance + 1)
            ++end;
        pairs.appendPairs(point, index + 1, end);
        // The isotropic weight depends on the order of the pair.
        if (settings.edgeCorrection == EdgeCorrection::Isotropic) {
            pairs.appendPairs(point, begin, index);
            pairs.applyIsotropicCorrection(point);
        }
        pairs.accumulateWeights();
    }
    sums = pairs.computeStepSums();
}

} // namespace
} // namespace spatter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spatter {

HWY_EXPORT(sumPairs);

std::vector<double> computePairWeights(std::span<const cv::Point2d> points, const KSettings& settings,
                                       std::span<const double> marks)
{
    std::vector<double> sums;
    HWY_DYNAMIC_DISPATCH(sumPairs)(points, marks, settings, sums);
    return sums;
}

} // namespace spatter
#endif
