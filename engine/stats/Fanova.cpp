#include "engine/stats/Fanova.h"

#include "engine/stats/Distributions.h"

#include <boost/math/special_functions/gamma.hpp> // std::lgamma is not thread-safe
#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace spatter {
namespace {

constexpr double minPermutationCount = 100;
constexpr double maxEnumeratedPermutationCount = 10'000;
constexpr std::int64_t randomPermutationCount = 9'999;

double computeFactorial(std::size_t n)
{
    return std::tgamma(static_cast<double>(n) + 1);
}

/// Replicates with permutable group labels. The total sum of squares is invariant under permutation, so the curves are
/// scaled to make it 1, and evaluating a permutation takes one pass over them.
class Permutation {
public:
    Permutation(const GroupedCurves& groups, Blocking blocking) : m_isBlocked(blocking == Blocking::ByPosition)
    {
        const std::size_t maxGroupSize = std::ranges::max(groups, {}, &std::vector<Curve>::size).size();
        for (const std::vector<Curve>& group : groups)
            m_groupSizes.push_back(group.size());
        for (std::size_t position = 0; position < maxGroupSize; ++position) {
            for (std::size_t group = 0; group < groups.size(); ++group) {
                if (position < m_groupSizes[group]) {
                    m_curves.push_back(groups[group][position]);
                    m_labels.push_back(group);
                }
            }
        }
        standardizeCurves();
        m_groupSums.assign(groups.size(), Curve(m_curves.front().size()));
    }

    [[nodiscard]] Anova computeAnova()
    {
        const auto blockCount = static_cast<int>(m_curves.size() / getBlockSize());
        const int groupCount = static_cast<int>(m_groupSizes.size());
        Anova result{Curve(m_groupSums.front().size()), groupCount - 1,
                     static_cast<int>(m_curves.size()) - groupCount - blockCount + 1};
        for (Curve& sum : m_groupSums)
            std::ranges::fill(sum, 0);
        for (std::size_t row = 0; row < m_curves.size(); ++row) {
            Curve& sum = m_groupSums[m_labels[row]];
            std::ranges::transform(sum, m_curves[row], sum.begin(), std::plus());
        }
        for (std::size_t step = 0; step < result.fValues.size(); ++step) {
            double explainedFraction = 0;
            for (std::size_t group = 0; group < m_groupSizes.size(); ++group)
                explainedFraction +=
                    m_groupSums[group][step] * m_groupSums[group][step] / static_cast<double>(m_groupSizes[group]);
            result.fValues[step] = explainedFraction / result.groupDegreesOfFreedom /
                                   (std::max(1 - explainedFraction, 0.0) / result.errorDegreesOfFreedom);
        }
        return result;
    }

    /// Returns the number of permutations, excluding those that only swap the labels of equally large groups.
    [[nodiscard]] double computeDistinctCount() const
    {
        if (m_isBlocked)
            return std::pow(computeFactorial(m_groupSizes.size()), static_cast<double>(m_groupSizes.front() - 1));
        double logCount = boost::math::lgamma(static_cast<double>(m_curves.size()) + 1);
        std::map<std::size_t, int> groupCountBySize;
        for (const std::size_t size : m_groupSizes)
            logCount -= boost::math::lgamma(static_cast<double>(size) + 1) + std::log(++groupCountBySize[size]);
        return std::round(std::exp(logCount));
    }

    /// Calls `visit` once for each distinct permutation.
    template <typename Visitor>
    void visitPermutations(const Visitor& visit)
    {
        if (!m_isBlocked)
            std::ranges::sort(m_labels);
        for (bool hasNext = true; hasNext;) {
            if (isCanonical())
                visit();
            hasNext = false;
            for (std::size_t start = m_isBlocked ? getBlockSize() : 0; !hasNext && start < m_labels.size();
                 start += getBlockSize())
                hasNext = std::ranges::next_permutation(std::span(m_labels).subspan(start, getBlockSize())).found;
        }
    }

    void shuffleLabels(cv::RNG& random)
    {
        for (std::size_t row = 0; row < m_labels.size(); ++row)
            std::swap(m_labels[row], m_labels[row - random(static_cast<unsigned>(row % getBlockSize() + 1))]);
    }

private:
    [[nodiscard]] std::size_t getBlockSize() const { return m_isBlocked ? m_groupSizes.size() : m_curves.size(); }

    [[nodiscard]] bool isCanonical() const
    {
        for (std::size_t later = 1; later < m_groupSizes.size(); ++later)
            for (std::size_t earlier = 0; earlier < later; ++earlier)
                if (m_groupSizes[earlier] == m_groupSizes[later] &&
                    std::ranges::find(m_labels, later) < std::ranges::find(m_labels, earlier))
                    return false;
        return true;
    }

    void standardizeCurves()
    {
        const Curve grandMean = computeMeanCurve(m_curves);
        for (std::size_t start = 0; start < m_curves.size(); start += getBlockSize()) {
            const std::span block = std::span(m_curves).subspan(start, getBlockSize());
            const Curve mean = computeMeanCurve(block);
            for (Curve& curve : block)
                curve = subtractCurves(curve, mean);
        }
        for (std::size_t step = 0; step < grandMean.size(); ++step) {
            double sumOfSquares = 0;
            for (const Curve& curve : m_curves)
                sumOfSquares += curve[step] * curve[step];
            const bool hasVariance = std::sqrt(sumOfSquares) > 1e-12 * std::abs(grandMean[step]);
            for (Curve& curve : m_curves)
                curve[step] = hasVariance ? curve[step] / std::sqrt(sumOfSquares) : 0;
        }
    }

    bool m_isBlocked;
    std::vector<Curve> m_curves; ///< Ordered by layer.
    std::vector<std::size_t> m_labels;
    std::vector<std::size_t> m_groupSizes;
    std::vector<Curve> m_groupSums; ///< A scratch buffer.
};

} // namespace

Anova computeAnova(const GroupedCurves& groups, Blocking blocking)
{
    return Permutation(groups, blocking).computeAnova();
}

double Anova::computeMaxF() const
{
    return std::ranges::max(fValues);
}

double Anova::computeParametricPValue() const
{
    return std::min(static_cast<double>(fValues.size()) *
                        computeFisherTailProbability(groupDegreesOfFreedom, errorDegreesOfFreedom, computeMaxF()),
                    1.0);
}

Fanova computeFanova(const GroupedCurves& groups, Blocking blocking)
{
    Permutation permutation(groups, blocking);
    Fanova test{permutation.computeAnova()};
    if (permutation.computeDistinctCount() < minPermutationCount) {
        test.pValue = test.anova.computeParametricPValue();
        return test;
    }

    const double observedMaxF = test.anova.computeMaxF() * (1 - 1e-9);
    double exceedanceCount = 0;
    const auto evaluatePermutation = [&] {
        exceedanceCount += permutation.computeAnova().computeMaxF() >= observedMaxF ? 1 : 0;
        ++test.permutationCount;
    };
    if (permutation.computeDistinctCount() <= maxEnumeratedPermutationCount) {
        permutation.visitPermutations(evaluatePermutation);
        test.basis = Fanova::Basis::AllPermutations;
        test.pValue = exceedanceCount / static_cast<double>(test.permutationCount);
        return test;
    }
    for (cv::RNG random(0x5eed); test.permutationCount < randomPermutationCount; evaluatePermutation())
        permutation.shuffleLabels(random);
    test.basis = Fanova::Basis::RandomPermutations;
    test.pValue = (1 + exceedanceCount) / (1 + randomPermutationCount);
    return test;
}

bool canUseBlocking(std::size_t groupCount, std::size_t layerCount)
{
    return std::pow(computeFactorial(groupCount), static_cast<double>(layerCount) - 1) >= minPermutationCount;
}

} // namespace spatter
