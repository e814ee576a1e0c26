#include "engine/anomaly/DetectionPower.h"

namespace spatter {

DetectionPower DetectionPower::computePower(const LayerEffect& layerEffect,
                                            std::vector<const ExposureEvidence*> exposures)
{
    const auto median = exposures.begin() + std::ssize(exposures) / 2;
    std::ranges::nth_element(exposures, median, {}, [](const ExposureEvidence* exposure) {
        return exposure->estimates[Indicator::Energy].computeVariance();
    });
    return {poolExposures(layerEffect, exposures)[Indicator::Energy],
            poolExposures(layerEffect, {median, 1})[Indicator::Energy], exposures.size() == 1};
}

DetectionPower DetectionPower::computePower(const ReferenceModel& reference)
{
    const int layerCount = std::max(reference.layerCount, 1);
    const int exposureCount = std::max(reference.exposureCount, 1);
    const int frameCount = reference.windowLengths.toFrameCount(reference.lasingS / exposureCount);
    MetricAccumulator metrics;
    metrics.addMetrics(MetricWindow{.frameCount = frameCount});
    const double levelVariance =
        reference.indicators[Indicator::Energy].statistics.computeExposureVariance(frameCount) / layerCount;
    const ExposureEvidence exposure =
        ExposureEvidence::computeEvidence(reference, metrics, std::sqrt(levelVariance), false);
    constexpr int maxPartCount = 1000;
    return computePower(
        LayerEffect::fromReference(reference),
        std::vector(std::clamp((exposureCount + layerCount / 2) / layerCount, 1, maxPartCount), &exposure));
}

DetectionLimit DetectionPower::computeLimit(Sensitivity sensitivity) const
{
    const auto computeChange = [&](IndicatorEstimate estimate, bool isForOnePart) {
        // One standard deviation is the 84% quantile of the error. Its variance between layers is a median estimate;
        // the other components are upper bounds, which raise the probability.
        estimate.noiseVariance /= DetectionLimit::layerCount;
        return std::expm1(AlarmLimits{sensitivity, isForOnePart}.computeLimit(Indicator::Energy, estimate) +
                          std::sqrt(estimate.computeVariance()));
    };
    return {computeChange(build, hasOnePart), computeChange(medianPart, true)};
}

DetectionLimit computeDetectionLimit(const ReferenceModel& reference, Sensitivity sensitivity)
{
    return DetectionPower::computePower(reference).computeLimit(sensitivity);
}

} // namespace spatter
