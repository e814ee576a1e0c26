#include "engine/features/FrameMetrics.h"

#include "engine/stats/ConvexHull.h"

namespace spatter {
namespace {

constexpr std::array frameMetricFields{&FrameMetrics::spatterQuantity, &FrameMetrics::spatterCount,
                                       &FrameMetrics::hullAreaPx, &FrameMetrics::segmentCount,
                                       &FrameMetrics::segmentLengthPx};

} // namespace

double computeSpatterQuantity(const Measurement& measurement, MeasurementMethod method)
{
    return method == MeasurementMethod::Points ? static_cast<double>(measurement.spatters.size())
                                               : measurement.computeSegmentLengthPx();
}

FrameMetrics FrameMetrics::fromMeasurement(const Measurement& measurement, MeasurementMethod method)
{
    const double quantity = computeSpatterQuantity(measurement, method);
    if (method == MeasurementMethod::Points)
        return {.spatterQuantity = quantity,
                .spatterCount = quantity,
                .hullAreaPx = computeHullArea(measurement.collectCentroids())};
    return {.spatterQuantity = quantity,
            .segmentCount = static_cast<double>(measurement.segments.size()),
            .segmentLengthPx = quantity};
}

FrameMetrics& FrameMetrics::operator+=(const FrameMetrics& other)
{
    for (const auto field : frameMetricFields)
        this->*field += other.*field;
    return *this;
}

FrameMetrics& FrameMetrics::operator*=(double factor)
{
    for (const auto field : frameMetricFields)
        this->*field *= factor;
    return *this;
}

RadialCurveExtractor::RadialCurveExtractor(MeasurementMethod method, const KSettings& grid)
    : m_method(method), m_grid(grid), m_rings(1, grid.stepCount, grid.maxDistance)
{
}

Curve RadialCurveExtractor::computeCurve(const Measurement& measurement) const
{
    if (m_method == MeasurementMethod::Points)
        return computeRipleyK(measurement.collectCentroids(), m_grid);
    return computeCumulativeSum(m_rings.computeCellLengths(measurement.segments, measurement.getZone().center));
}

} // namespace spatter
