#pragma once

#include "engine/anomaly/MetricWindow.h"

#include <functional>

namespace spatter {

/// Describes the distribution of a metric in good lasing, on the scale of `toComparisonScale()`. The variances are
/// upper confidence bounds, but `betweenLayerVariance` of `Indicator::Energy` and `Indicator::Plume` is a median
/// estimate.
struct MetricStatistics {
    double mean = unknownValue;
    double betweenExposureVariance = 0;
    double perFrameVariance = 0;     ///< Its contribution to a mean is divided by the frame count.
    double betweenLayerVariance = 0; ///< Common to all parts of a layer.

    /// Returns the variance of a mean over `frameCount` frames of one exposure, without `betweenLayerVariance`.
    [[nodiscard]] double computeExposureVariance(double frameCount) const
    {
        constexpr double minVariance = 1e-6; // Keeps inverse-variance weights finite.
        return std::max(betweenExposureVariance + perFrameVariance / std::max(frameCount, 1.0), minVariance);
    }
    /// Returns the standard deviation of a mean over `frameCount` frames.
    [[nodiscard]] double computeStandardDeviation(int frameCount) const
    {
        return std::sqrt(computeExposureVariance(frameCount) + betweenLayerVariance);
    }
};

/// Identifies a linear combination of the metrics' offsets from the reference, on which alarms are based.
enum class Indicator : std::uint8_t {
    Energy, ///< Estimates the logarithm of the relative energy density from all metrics that respond to it.
    Plume,  ///< The plume's glare or, if there is none, its area. Both respond to the gas flow.
    SpatterQuantity,
    Spread,
    ZoneRadius,
};
inline constexpr std::array allIndicators{Indicator::Energy, Indicator::Plume, Indicator::SpatterQuantity,
                                          Indicator::Spread, Indicator::ZoneRadius};
constexpr EnumNames<Indicator, allIndicators.size()> indicatorNames{
    {"energy", "plume", "amount", "spread", "zone_radius"}};

template <typename Value>
struct IndicatorArray {
    std::array<Value, allIndicators.size()> values{};

    [[nodiscard]] Value& operator[](Indicator indicator) { return values[std::to_underlying(indicator)]; }
    [[nodiscard]] const Value& operator[](Indicator indicator) const { return values[std::to_underlying(indicator)]; }
};

struct IndicatorModel {
    MetricValues coefficients; ///< All 0 if the camera does not provide the indicator's metrics.
    MetricStatistics statistics;

    [[nodiscard]] double computeValue(const MetricValues& offsets) const;
};

/// Returns the assumed exponent with which `metric` grows with the energy density.
[[nodiscard]] constexpr double getEnergyExponent(Metric metric)
{
    if (metric == Metric::ZoneRadius)
        return 0.25;
    return metric == Metric::SpatterQuantity || metric >= Metric::SpatterArea ? 1 : 0;
}

/// Returns the indicators without their statistics. Metrics are weighted by the inverse of `computeVariance`, which
/// returns the variance in good lasing of the linear combination with the given coefficients.
[[nodiscard]] IndicatorArray<IndicatorModel>
createIndicators(const MetricArray<MetricStatistics>& statistics,
                 const std::function<double(const MetricValues&)>& computeVariance);

} // namespace spatter
