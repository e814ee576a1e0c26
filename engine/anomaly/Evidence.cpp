#include "engine/anomaly/Evidence.h"

#include <boost/container/static_vector.hpp>

namespace spatter {
namespace {

/// Returns the smallest alarm limit at the default sensitivity, so that a low-variance reference does not raise alarms
/// for negligible changes. That of a single part is higher, because its shape changes its metrics.
double getMinLimit(Indicator indicator, bool isForOnePart)
{
    static const IndicatorArray<double> minLimits{
        {std::log(1.15), std::log(1.3), std::log(1.2), std::log(1.15), std::log(1.07)}};
    static const double minGroupEnergyLimit = std::log(1.1);
    return indicator == Indicator::Energy && !isForOnePart ? minGroupEnergyLimit : minLimits[indicator];
}

inline double computeSquaredLimit(const AlarmLimits& limits, Indicator indicator, const IndicatorEstimate& estimate)
{
    // Lasers and the build have about a fiftieth as many tests as the parts, and so the same rate of false alarms at a
    // lower threshold.
    constexpr double groupThresholdFraction = 0.85;
    // The metrics also change systematically with the parts' shapes, independently of the errors in `estimate`.
    constexpr double systematicFraction = 0.7;
    constexpr double sdPerLimit = 1 / Sensitivity().getSigmaThreshold();
    const double minVariance = std::pow(getMinLimit(indicator, limits.isForOnePart) * sdPerLimit, 2);
    const double variance =
        estimate.computeVariance() * (limits.isForOnePart ? 1 : groupThresholdFraction * groupThresholdFraction);
    return std::pow(limits.sensitivity.getSigmaThreshold(), 2) *
           std::max(variance + systematicFraction * systematicFraction * minVariance, minVariance);
}

/// Returns whether `newer`, which is part of `span`, differs significantly from it and shows less than half of its
/// mean.
bool hasDeviationEnded(const IndicatorEstimate& span, const IndicatorEstimate& newer)
{
    constexpr double sigmaCount = 3;
    const double differenceVariance = std::max(newer.noiseVariance - span.noiseVariance, newer.noiseVariance / 4);
    return newer.mean / span.mean < 0.5 &&
           std::pow(span.mean - newer.mean, 2) > sigmaCount * sigmaCount * differenceVariance;
}

/// `spans` are in ascending order of length, and all end at the newest frame.
Deviation findMaxSpanDeviation(std::span<const Evidence> spans, const AlarmLimits& limits, bool isInAlarm)
{
    Deviation maxDeviation;
    for (auto span = spans.begin(); span != spans.end(); ++span) {
        const Deviation shorterSpanDeviation = maxDeviation;
        for (const Indicator indicator : allIndicators) {
            const IndicatorEstimate& estimate = (*span)[indicator];
            const double squaredLimit = computeSquaredLimit(limits, indicator, estimate);
            // Most estimates are too small to change the result, which this finds without a root or a division.
            const double minFraction = std::min(std::abs(maxDeviation.normalizedValue), AlarmLimits::clearFraction);
            if (estimate.mean * estimate.mean <= minFraction * minFraction * squaredLimit)
                continue;
            Deviation deviation{indicator, estimate.mean, estimate.mean / std::sqrt(squaredLimit)};
            // The spread of one part has heavy tails, from landed drops and from its neighbors' spatter.
            if (indicator == Indicator::Spread && limits.isForOnePart)
                deviation.normalizedValue = isInAlarm ? 0 : std::clamp(deviation.normalizedValue, -1.0, 1.0);
            if (deviation.isAbove(AlarmLimits::clearFraction) &&
                std::any_of(spans.begin(), span,
                            [&](const Evidence& newer) { return hasDeviationEnded(estimate, newer[indicator]); }))
                return shorterSpanDeviation;
            deviation.isCurrent = deviation.isSupportedBy(spans.front());
            if ((deviation.isCurrent || isInAlarm) && deviation.isAbove(std::abs(maxDeviation.normalizedValue)))
                maxDeviation = deviation;
        }
    }
    return maxDeviation;
}

} // namespace

ExposureEvidence ExposureEvidence::computeEvidence(const ReferenceModel& reference, const MetricAccumulator& metrics,
                                                   double levelSd, bool isLevelInterpolated)
{
    const MetricValues offsets = reference.computeOffsets(metrics.computeMeans());
    const int frameCount = metrics.getFrameCount();
    const double energyVariance =
        reference.indicators[Indicator::Energy].statistics.computeExposureVariance(frameCount);
    ExposureEvidence evidence{.hasSharedReferenceError = isLevelInterpolated || reference.levels.empty()};
    for (const Indicator indicator : allIndicators) {
        const IndicatorModel& model = reference.indicators[indicator];
        IndicatorEstimate& estimate = evidence.estimates[indicator];
        estimate.mean = model.computeValue(offsets);
        if (reference.levels.empty()) {
            // The variance between exposures includes that between positions, which does not average out over layers.
            estimate.noiseVariance =
                MetricStatistics{.perFrameVariance = model.statistics.perFrameVariance}.computeExposureVariance(
                    frameCount);
            estimate.referenceSd = std::sqrt(model.statistics.betweenExposureVariance);
        } else {
            // The error of a measured level scales with the noise; that of an interpolated one does not vanish with it.
            estimate.noiseVariance = model.statistics.computeExposureVariance(frameCount);
            estimate.referenceSd =
                levelSd * std::max(std::sqrt(estimate.noiseVariance / energyVariance), isLevelInterpolated ? 0.5 : 0.0);
        }
    }
    return evidence;
}

LayerEffect LayerEffect::fromReference(const ReferenceModel& reference)
{
    LayerEffect effect{.referenceLayerCount = std::max(reference.layerCount, 1)};
    for (const Indicator indicator : allIndicators)
        effect.variances[indicator] = reference.indicators[indicator].statistics.betweenLayerVariance;
    return effect;
}

void ExposurePool::addTerms(const ExposureEvidence& exposure, int sign)
{
    m_exposureCount += sign;
    for (const Indicator indicator : allIndicators) {
        const IndicatorEstimate& estimate = exposure.estimates[indicator];
        const double weight = 1 / estimate.computeVariance();
        const double weightedSd = weight * estimate.referenceSd;
        m_weights[indicator] += sign * weight;
        m_means[indicator] += sign * weight * estimate.mean;
        m_noiseVariances[indicator] += sign * weight * weight * estimate.noiseVariance;
        if (exposure.hasSharedReferenceError)
            m_sharedReferenceSds[indicator] += sign * weightedSd;
        else
            m_independentReferenceVariances[indicator] += sign * weightedSd * weightedSd;
    }
}

Evidence ExposurePool::computeMean(const LayerEffect& layerEffect) const
{
    Evidence evidence;
    const double referenceLayerWeight = 1.0 / layerEffect.referenceLayerCount;
    for (const Indicator indicator : allIndicators) {
        const double scale = 1 / m_weights[indicator];
        const double layerVariance = layerEffect.variances[indicator];
        // Removals can leave a sum just below 0.
        const double referenceVariance =
            std::max(m_independentReferenceVariances[indicator], 0.0) + std::pow(m_sharedReferenceSds[indicator], 2);
        evidence[indicator] = {m_means[indicator] * scale, m_noiseVariances[indicator] * scale * scale + layerVariance,
                               std::sqrt(referenceVariance * scale * scale + layerVariance * referenceLayerWeight)};
    }
    return evidence;
}

Evidence poolExposures(const LayerEffect& layerEffect, std::span<const ExposureEvidence* const> exposures)
{
    ExposurePool pool;
    for (const ExposureEvidence* exposure : exposures)
        pool.addExposure(*exposure);
    return pool.computeMean(layerEffect);
}

double AlarmLimits::computeLimit(Indicator indicator, const IndicatorEstimate& estimate) const
{
    return std::sqrt(computeSquaredLimit(*this, indicator, estimate));
}

inline EvidenceHistory::Sums EvidenceHistory::Sums::fromEstimate(const IndicatorEstimate& estimate)
{
    const double weight = 1 / estimate.computeVariance();
    return {weight, {weight * estimate.mean, weight * weight * estimate.noiseVariance, weight * estimate.referenceSd}};
}

inline void EvidenceHistory::Sums::addSums(const Sums& other)
{
    weight += other.weight;
    weighted.mean += other.weighted.mean;
    weighted.noiseVariance += other.weighted.noiseVariance;
    weighted.referenceSd += other.weighted.referenceSd;
}

inline IndicatorEstimate EvidenceHistory::Sums::computeMean() const
{
    const double scale = 1 / weight;
    return {weighted.mean * scale, weighted.noiseVariance * scale * scale, weighted.referenceSd * scale};
}

Deviation EvidenceHistory::findMaxDeviation(std::span<const Evidence> current, const AlarmLimits& limits,
                                            bool isInAlarm) const
{
    constexpr std::size_t maxCurrentSpanCount = 2;
    boost::container::static_vector<Evidence, maxCurrentSpanCount + spanLayerCounts.size()> spans(current.begin(),
                                                                                                  current.end());
    spans.resize(current.size() + m_spans.size(), boost::container::default_init);
    for (const Indicator indicator : allIndicators) {
        const Sums currentSums = Sums::fromEstimate(current.back()[indicator]);
        for (std::size_t index = 0; index < m_spans.size(); ++index) {
            Sums sums = m_spans[index][indicator];
            sums.addSums(currentSums);
            spans[current.size() + index][indicator] = sums.computeMean();
        }
    }
    return findMaxSpanDeviation({spans.data(), spans.size()}, limits, isInAlarm);
}

void EvidenceHistory::addLayer(const Evidence& evidence)
{
    m_layers.push_front(evidence);
    m_layers.resize(std::min(m_layers.size(), spanLayerCounts.back()));
    m_spans.clear();
    IndicatorArray<Sums> sums;
    for (std::size_t layerCount = 1; layerCount <= m_layers.size(); ++layerCount) {
        for (const Indicator indicator : allIndicators)
            sums[indicator].addSums(Sums::fromEstimate(m_layers[layerCount - 1][indicator]));
        if (layerCount == m_layers.size() || std::ranges::contains(spanLayerCounts, layerCount))
            m_spans.push_back(sums);
    }
}

} // namespace spatter
