#pragma once

#include "engine/anomaly/MetricHistory.h"
#include "engine/anomaly/MonitorStatus.h"
#include "engine/anomaly/ReferenceModel.h"
#include "engine/anomaly/Sensitivity.h"

#include <span>

namespace spatter {

/// An indicator's mean over some lasing, with its two kinds of error.
struct IndicatorEstimate {
    double mean = 0;
    double noiseVariance = 0; ///< Independent between layers.
    double referenceSd = 0;   ///< The error of the reference, which is the same in each layer.

    [[nodiscard]] double computeVariance() const { return noiseVariance + referenceSd * referenceSd; }
};
using Evidence = IndicatorArray<IndicatorEstimate>;

/// The evidence of one laser's lasing on one part in one layer, without the variance between layers.
struct ExposureEvidence {
    Evidence estimates;
    bool hasSharedReferenceError = false; ///< Otherwise it is independent of that of other exposures.

    /// `metrics` are normalized, and `levelSd` is the error of their levels on `Indicator::Energy`.
    [[nodiscard]] static ExposureEvidence computeEvidence(const ReferenceModel& reference,
                                                          const MetricAccumulator& metrics, double levelSd,
                                                          bool isLevelInterpolated);
};

/// The variation that all exposures of a layer share.
struct LayerEffect {
    IndicatorArray<double> variances;
    int referenceLayerCount = 1; ///< The number of layers over which the reference's levels average it.

    [[nodiscard]] static LayerEffect fromReference(const ReferenceModel& reference);
};

/// The inverse-variance weighted sums over exposures of one layer. Updating one of them takes constant time.
class ExposurePool {
public:
    void addExposure(const ExposureEvidence& exposure) { addTerms(exposure, 1); }
    void removeExposure(const ExposureEvidence& exposure) { addTerms(exposure, -1); }

    [[nodiscard]] int getExposureCount() const { return m_exposureCount; }
    /// The pool must not be empty.
    [[nodiscard]] Evidence computeMean(const LayerEffect& layerEffect) const;

private:
    void addTerms(const ExposureEvidence& exposure, int sign);

    IndicatorArray<double> m_weights;
    IndicatorArray<double> m_means;
    IndicatorArray<double> m_noiseVariances;
    IndicatorArray<double> m_independentReferenceVariances;
    IndicatorArray<double> m_sharedReferenceSds;
    int m_exposureCount = 0;
};

/// Returns the weighted mean of `exposures`, which are of one layer and must not be empty.
[[nodiscard]] Evidence poolExposures(const LayerEffect& layerEffect,
                                     std::span<const ExposureEvidence* const> exposures);

/// Converts the error of an estimate to its alarm limit.
struct AlarmLimits {
    // These are fractions of the alarm limit.
    static constexpr double warningFraction = 0.7;
    static constexpr double clearFraction = 0.5;

    Sensitivity sensitivity;
    bool isForOnePart = true;

    [[nodiscard]] double computeLimit(Indicator indicator, const IndicatorEstimate& estimate) const;
};

/// Identifies the indicator that deviates most from the reference.
struct Deviation {
    Indicator indicator = Indicator::Energy;
    double mean = 0;
    double normalizedValue = 0; ///< The alarm limits are ±1.
    bool isCurrent = false;     ///< The newest lasing shows at least half of `mean`.

    [[nodiscard]] bool isAbove(double limitFraction) const { return std::abs(normalizedValue) > limitFraction; }
    /// Returns whether `evidence` shows at least half of `mean`.
    [[nodiscard]] bool isSupportedBy(const Evidence& evidence) const { return evidence[indicator].mean / mean >= 0.5; }
};

/// Accumulates the evidence of a part, a laser or a build over layers.
class EvidenceHistory {
public:
    /// Returns the largest deviation among the `current` spans of the open layer (one or two, in ascending order of
    /// length), and the last of them together with the last 1, 3, 7 and 15 layers. The search stops at a span whose
    /// deviation has ended according to a shorter one. Unless `isInAlarm`, only current deviations count.
    [[nodiscard]] Deviation findMaxDeviation(std::span<const Evidence> current, const AlarmLimits& limits,
                                             bool isInAlarm) const;
    void addLayer(const Evidence& evidence);

private:
    static constexpr std::array<std::size_t, 4> spanLayerCounts{1, 3, 7, 15};

    /// Inverse-variance weighted sums over layers.
    struct Sums {
        double weight = 0;
        IndicatorEstimate weighted;

        [[nodiscard]] static Sums fromEstimate(const IndicatorEstimate& estimate);
        void addSums(const Sums& other);
        [[nodiscard]] IndicatorEstimate computeMean() const;
    };

    std::deque<Evidence> m_layers;             ///< The newest first.
    std::vector<IndicatorArray<Sums>> m_spans; ///< For each of `spanLayerCounts` that adds layers.
};

} // namespace spatter
