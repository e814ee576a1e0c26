#include "engine/stats/FactorialAnova.h"

#include "engine/stats/PooledError.h"

#include <boost/math/special_functions/gamma.hpp> // std::lgamma is not thread-safe
#include <opencv2/core.hpp>

#include <cmath>
#include <numbers>

namespace spatter {
namespace {

struct LinearFit {
    cv::Mat_<double> fittedValues;
    int rank = 0;
};

/// Fits the additive model of `factors` to `weightedMeans`, whose rows are the cell means times `weights`.
LinearFit fitAdditiveModel(const cv::Mat_<double>& weightedMeans, const Curve& weights,
                           std::span<const FactorLevels> levels, std::initializer_list<int> factors)
{
    const int cellCount = weightedMeans.rows;
    cv::Mat_<double> design(cellCount, 2 * cellCount, 0.0);
    for (int cell = 0; cell < cellCount; ++cell)
        for (const int factor : factors)
            design(cell, factor * cellCount + levels[cell].at(factor)) = weights[cell];
    const cv::SVD decomposition(design);
    const int rank = cv::countNonZero(decomposition.w > 1e-8);
    const cv::Mat basis = decomposition.u.colRange(0, rank);
    return {cv::Mat(basis * (basis.t() * weightedMeans)), rank};
}

/// Returns an upper bound of the probability that an F process with `pathLength` exceeds the largest F of `anova`.
double computeExceedanceProbability(const Anova& anova, double pathLength)
{
    const double numerator = anova.groupDegreesOfFreedom;
    const double denominator = anova.errorDegreesOfFreedom;
    const double maxF = anova.computeMaxF();
    const double bonferroni = anova.computeParametricPValue();
    if (denominator <= 1 || maxF == 0 || std::isinf(maxF))
        return bonferroni;
    const double ratio = numerator * maxF / denominator;
    const double logCrossingRate = boost::math::lgamma((numerator + denominator - 1) / 2) -
                                   boost::math::lgamma(numerator / 2) - boost::math::lgamma(denominator / 2) +
                                   (numerator - 1) / 2 * std::log(ratio) -
                                   (numerator + denominator - 2) / 2 * std::log1p(ratio);
    return std::min(bonferroni, computeFisherTailProbability(numerator, denominator, maxF) +
                                    pathLength * std::numbers::inv_sqrtpi * std::exp(logCrossingRate));
}

} // namespace

std::optional<EffectTest> computeEffectTest(const GroupedCurves& groups, Blocking blocking,
                                            std::span<const FactorLevels> levels, FactorialEffect effect)
{
    // Complete blocks are orthogonal to the factors, so they affect only the error term.
    const PooledError error(groups, blocking);
    const Curve grandMean = computeMeanCurve(error.getGroupMeans());
    Curve weights(groups.size());
    cv::Mat_<double> weightedMeans(static_cast<int>(groups.size()), static_cast<int>(grandMean.size()));
    for (int cell = 0; cell < weightedMeans.rows; ++cell) {
        weights[cell] = std::sqrt(groups[cell].size());
        std::ranges::copy(scaleCurve(subtractCurves(error.getGroupMeans()[cell], grandMean), weights[cell]),
                          weightedMeans[cell]);
    }
    const LinearFit additiveFit = fitAdditiveModel(weightedMeans, weights, levels, {0, 1});
    const bool isInteraction = effect == FactorialEffect::Interaction;
    const LinearFit fullFit = isInteraction ? LinearFit{weightedMeans, weightedMeans.rows} : additiveFit;
    const LinearFit reducedFit = isInteraction ? additiveFit
                                               : fitAdditiveModel(weightedMeans, weights, levels,
                                                                  {effect == FactorialEffect::FirstFactor ? 1 : 0});
    if (fullFit.rank == reducedFit.rank)
        return std::nullopt;

    Anova anova{Curve(grandMean.size()), fullFit.rank - reducedFit.rank, error.getDegreesOfFreedom()};
    for (int step = 0; step < weightedMeans.cols; ++step)
        if (const double standardDeviation = error.getStandardDeviations()[step]; standardDeviation > 0)
            anova.fValues[step] =
                cv::norm(fullFit.fittedValues.col(step), reducedFit.fittedValues.col(step), cv::NORM_L2SQR) /
                anova.groupDegreesOfFreedom / (standardDeviation * standardDeviation);
    return EffectTest{anova, computeExceedanceProbability(anova, error.getPathLength())};
}

} // namespace spatter
