#include "engine/anomaly/Indicator.h"

#include <numeric>

namespace spatter {
namespace {

MetricValues createCoefficients(Metric metric, double coefficient)
{
    MetricValues coefficients;
    coefficients[metric] = static_cast<float>(coefficient);
    return coefficients;
}

/// Returns the coefficients that estimate the log energy from `metric` alone, or all 0 if it is hardly measurable.
MetricValues createEnergyEstimator(Metric metric, const MetricStatistics& statistics)
{
    constexpr double minResponse = 0.5;
    // The pseudocount reduces the response of a small value.
    const double response = 1 - getPseudocount(metric) / std::exp(statistics.mean);
    return createCoefficients(metric, response > minResponse ? 1 / (response * getEnergyExponent(metric)) : 0);
}

/// Returns the inverse-variance weighted mean of the non-zero `estimators`.
MetricValues combineEstimators(std::initializer_list<MetricValues> estimators,
                               const std::function<double(const MetricValues&)>& computeVariance)
{
    // No metric is trusted to resolve the energy more finely, so that a constant one cannot outweigh the others.
    constexpr double minVariance = 0.02 * 0.02;
    MetricValues coefficients;
    double weightSum = 0;
    for (const MetricValues& estimator : estimators) {
        if (estimator.values == MetricValues().values)
            continue;
        const double weight = 1 / std::max(computeVariance(estimator), minVariance);
        weightSum += weight;
        for (const Metric metric : allMetrics)
            coefficients[metric] += static_cast<float>((estimator[metric] - coefficients[metric]) * weight / weightSum);
    }
    return coefficients;
}

} // namespace

double IndicatorModel::computeValue(const MetricValues& offsets) const
{
    return std::inner_product(offsets.values.begin(), offsets.values.end(), coefficients.values.begin(), 0.0);
}

IndicatorArray<IndicatorModel> createIndicators(const MetricArray<MetricStatistics>& statistics,
                                                const std::function<double(const MetricValues&)>& computeVariance)
{
    const auto createEstimator = [&](Metric metric) { return createEnergyEstimator(metric, statistics[metric]); };
    // The metrics within each of these pairs are strongly correlated, so a pair counts as one estimator.
    const MetricValues spatter = combineEstimators(
        {createEstimator(Metric::SpatterQuantity), createEstimator(Metric::SpatterArea)}, computeVariance);
    const MetricValues glare = createEstimator(Metric::Glare);
    const MetricValues plume = combineEstimators({createEstimator(Metric::PlumeArea), glare}, computeVariance);

    IndicatorArray<IndicatorModel> indicators;
    indicators[Indicator::Energy].coefficients =
        combineEstimators({spatter, plume, createEstimator(Metric::ZoneRadius)}, computeVariance);
    indicators[Indicator::Plume].coefficients = glare.values == MetricValues().values ? plume : glare;
    indicators[Indicator::SpatterQuantity].coefficients = createCoefficients(Metric::SpatterQuantity, 1);
    indicators[Indicator::Spread].coefficients = createCoefficients(Metric::Spread, 1);
    indicators[Indicator::ZoneRadius].coefficients = createCoefficients(Metric::ZoneRadius, 1);
    return indicators;
}

} // namespace spatter
