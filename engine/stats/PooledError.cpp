#include "engine/stats/PooledError.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace spatter {
namespace {

/// Returns the mean of each block minus the grand mean.
std::vector<Curve> computeBlockEffects(const GroupedCurves& groups)
{
    std::vector<Curve> effects(groups.front().size());
    std::vector<Curve> blockCurves(groups.size());
    for (std::size_t block = 0; block < effects.size(); ++block) {
        std::ranges::transform(groups, blockCurves.begin(),
                               [block](const std::vector<Curve>& group) { return group[block]; });
        effects[block] = computeMeanCurve(blockCurves);
    }
    const Curve grandMean = computeMeanCurve(effects);
    for (Curve& effect : effects)
        effect = subtractCurves(effect, grandMean);
    return effects;
}

/// Returns equally probable values of a χ² variable, for quadrature.
Curve computeChiSquaredNodes(int degreesOfFreedom, int quantileCount)
{
    if (degreesOfFreedom == 0)
        return {0};
    Curve nodes(quantileCount);
    for (int index = 0; index < quantileCount; ++index)
        nodes[index] = quantile(boost::math::chi_squared(degreesOfFreedom), (index + 0.5) / quantileCount);
    return nodes;
}

/// Returns the weight of the pooled variance in a group's moderated variance, in degrees of freedom. The factor was
/// chosen by simulation, so that the family-wise error rate of the contrasts stays near α if the reference has twice
/// the standard deviation of the other groups.
double computePriorDegreesOfFreedom(double groupCount)
{
    return 0.6 * std::sqrt(groupCount);
}

} // namespace

PooledError::PooledError(const GroupedCurves& groups, Blocking blocking) : m_blocking(blocking)
{
    const std::vector<Curve> blockEffects =
        blocking == Blocking::None ? std::vector<Curve>() : computeBlockEffects(groups);
    std::vector<Curve> allResiduals;
    for (const std::vector<Curve>& group : groups) {
        const Curve& mean = m_means.emplace_back(computeMeanCurve(group));
        std::vector<Curve>& residuals = m_residuals.emplace_back(group);
        for (std::size_t replicate = 0; replicate < group.size(); ++replicate) {
            for (std::size_t step = 0; step < mean.size(); ++step) {
                double& residual = residuals[replicate][step];
                residual -= mean[step] + (blockEffects.empty() ? 0 : blockEffects[replicate][step]);
                if (std::abs(residual) < 1e-12 * std::abs(mean[step])) // Rounding error of the means.
                    residual = 0;
            }
        }
        allResiduals.append_range(residuals);
    }
    m_degreesOfFreedom =
        static_cast<int>(allResiduals.size() - groups.size() - (blockEffects.empty() ? 0 : blockEffects.size() - 1));
    const auto [norms, pathLength] = ResidualSummary::fromResiduals(allResiduals);
    m_standardDeviations = scaleCurve(norms, 1 / std::sqrt(m_degreesOfFreedom));
    m_pathLength = pathLength;
}

Curve PooledError::computeOwnStandardErrors(int group, std::optional<int> reference) const
{
    std::vector<Curve> scaledResiduals;
    const auto addResiduals = [&scaledResiduals](const std::vector<Curve>& residuals) {
        const auto replicateCount = static_cast<double>(residuals.size());
        for (const Curve& residual : residuals)
            scaledResiduals.push_back(scaleCurve(residual, 1 / std::sqrt(replicateCount * (replicateCount - 1))));
    };
    std::vector<Curve> residuals = m_residuals[group];
    if (reference && m_blocking == Blocking::None)
        addResiduals(m_residuals[*reference]);
    else if (reference)
        std::ranges::transform(residuals, m_residuals[*reference], residuals.begin(), subtractCurves);
    addResiduals(residuals);
    return ResidualSummary::fromResiduals(scaledResiduals).norms;
}

Curve PooledError::computeModeratedHalfWidths(std::span<const int> groups, double alpha) const
{
    const auto groupCount = static_cast<double>(m_residuals.size());
    const double priorDegreesOfFreedom = computePriorDegreesOfFreedom(groupCount);
    // The block effects absorb 1 / groupCount of each group's sum of squares.
    const double blockCorrection = m_blocking == Blocking::None ? 1 : groupCount / (groupCount - 1);
    Curve variances(m_standardDeviations.size());
    double weightSum = 0;
    double satterthwaiteSum = 0;
    for (const int group : groups) {
        const auto replicateCount = static_cast<double>(m_residuals[group].size());
        const double degreesOfFreedom = replicateCount - 1 + priorDegreesOfFreedom;
        const Curve norms = ResidualSummary::fromResiduals(m_residuals[group]).norms;
        for (const auto& [variance, norm, pooledDeviation] : std::views::zip(variances, norms, m_standardDeviations))
            variance += (blockCorrection * norm * norm + priorDegreesOfFreedom * pooledDeviation * pooledDeviation) /
                        (degreesOfFreedom * replicateCount);
        weightSum += 1 / replicateCount;
        satterthwaiteSum += 1 / (replicateCount * replicateCount * degreesOfFreedom);
    }
    // Satterthwaite's formula is evaluated for equal variances, so that all steps share one critical value.
    const double degreesOfFreedom = std::min<double>(weightSum * weightSum / satterthwaiteSum, m_degreesOfFreedom);
    std::ranges::transform(variances, variances.begin(), [](double variance) { return std::sqrt(variance); });
    return scaleCurve(variances, computeCriticalValue(m_pathLength, degreesOfFreedom, variances.size(), alpha));
}

Band PooledError::computeBand(int group, std::optional<int> reference, double alpha) const
{
    const auto computeWeight = [this](int index) { return 1 / static_cast<double>(m_residuals[index].size()); };
    const double pooledFactor = std::sqrt(computeWeight(group) + (reference ? computeWeight(*reference) : 0));
    const Curve ownErrors = computeOwnStandardErrors(group, reference);
    const double criticalValue = computeCriticalValue(m_pathLength, m_degreesOfFreedom, ownErrors.size(), alpha);
    Curve halfWidths =
        computeModeratedHalfWidths(reference ? std::vector{group, *reference} : std::vector{group}, alpha);
    for (const auto& [halfWidth, ownError, pooledDeviation] :
         std::views::zip(halfWidths, ownErrors, m_standardDeviations))
        halfWidth = std::max(halfWidth, criticalValue * std::max(ownError, pooledFactor * pooledDeviation));
    return Band::fromHalfWidth(reference ? subtractCurves(m_means[group], m_means[*reference]) : m_means[group],
                               halfWidths);
}

double computeDetectableDifference(int groupCount, int replicateCount, Blocking blocking, double alpha, double power)
{
    // The residual sum of squares splits into independent χ² variables: that of the pair, that of the other groups,
    // and with blocking that between the pair and the other groups.
    const bool isBlocked = blocking != Blocking::None;
    const int groupDegreesOfFreedom = replicateCount - 1;
    const int pairDegreesOfFreedom = (isBlocked ? 1 : 2) * groupDegreesOfFreedom;
    const int degreesOfFreedom = pairDegreesOfFreedom + (groupCount - 2) * groupDegreesOfFreedom;
    const int betweenDegreesOfFreedom = isBlocked && groupCount > 2 ? groupDegreesOfFreedom : 0;
    const double priorDegreesOfFreedom = computePriorDegreesOfFreedom(groupCount);
    const double moderatedDegreesOfFreedom = groupDegreesOfFreedom + priorDegreesOfFreedom;
    const double criticalValue = computeStudentQuantile(degreesOfFreedom, alpha / 2);
    const double moderatedCriticalValue =
        computeStudentQuantile(std::min<double>(2 * moderatedDegreesOfFreedom, degreesOfFreedom), alpha / 2);
    const Curve pairSums = computeChiSquaredNodes(pairDegreesOfFreedom, 24);
    const Curve betweenSums = computeChiSquaredNodes(betweenDegreesOfFreedom, 8);
    const Curve otherSums =
        computeChiSquaredNodes(degreesOfFreedom - pairDegreesOfFreedom - betweenDegreesOfFreedom, 8);
    Curve halfWidths;
    halfWidths.reserve(pairSums.size() * betweenSums.size() * otherSums.size());
    for (const auto [pairSum, betweenSum, otherSum] : std::views::cartesian_product(pairSums, betweenSums, otherSums)) {
        const double pooledVariance = (pairSum + betweenSum + otherSum) / degreesOfFreedom;
        const double meanGroupSum =
            (isBlocked ? (groupCount * pairSum + (groupCount - 2) * betweenSum) / (groupCount - 1) : pairSum) / 2;
        const double moderatedVariance =
            (meanGroupSum + priorDegreesOfFreedom * pooledVariance) / moderatedDegreesOfFreedom;
        halfWidths.push_back(
            std::max(criticalValue * std::sqrt(std::max(pairSum / pairDegreesOfFreedom, pooledVariance)),
                     moderatedCriticalValue * std::sqrt(moderatedVariance)));
    }
    const auto computeExcessPower = [&](double difference) {
        double sum = 0;
        for (const double halfWidth : halfWidths)
            sum += std::erfc((halfWidth - difference) / std::numbers::sqrt2) / 2;
        return sum / static_cast<double>(halfWidths.size()) - power;
    };
    return std::sqrt(2.0 / replicateCount) * boost::math::tools::bisect(computeExcessPower, 0.0,
                                                                        std::ranges::max(halfWidths) + 10,
                                                                        boost::math::tools::eps_tolerance<double>(20))
                                                 .second;
}

} // namespace spatter
