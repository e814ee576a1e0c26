#include "engine/ml/CaptureConditions.h"

#include "engine/core/Quantile.h"
#include "engine/features/FrameMetrics.h"
#include "engine/measure/BackgroundModel.h"

namespace spatter {

void CaptureConditionsCollector::addMeasurement(const Measurement& measurement)
{
    if (measurement.frameError != FrameError::None)
        return;
    m_backgroundLevels.addValue(255 * measurement.imageQuality.background);
    if (!measurement.isLaserOn())
        return;
    m_spatterSignals.addValue(computeSpatterQuantity(measurement, m_method));
    if (measurement.getZone().peakBrightness > 0)
        m_zoneBrightnesses.addValue(255 * measurement.getZone().peakBrightness);
    if (measurement.imageQuality.sharpness > 0)
        m_sharpnesses.addValue(measurement.imageQuality.sharpness);
}

CaptureConditions CaptureConditionsCollector::computeConditions(const BackgroundModel& backgroundModel,
                                                                std::optional<double> fps) const
{
    if (m_spatterSignals.getValues().empty())
        return {};
    const auto findMedian = [](const Sample& sample) {
        return sample.getValues().empty() ? std::nullopt : std::optional(computeMedian(sample.getValues()));
    };
    // The process only adds light, so the darkest frames give the chamber's background level.
    constexpr double darkFrameQuantile = 0.1;
    return {.fps = fps,
            .bitDepth = backgroundModel.bitDepth,
            .backgroundLevel = computeQuantile(m_backgroundLevels.getValues(), darkFrameQuantile),
            .noiseLevel = backgroundModel.noise,
            .zoneBrightness = findMedian(m_zoneBrightnesses),
            .sharpness = findMedian(m_sharpnesses),
            .spatterSignal = findMedian(m_spatterSignals)};
}

} // namespace spatter
