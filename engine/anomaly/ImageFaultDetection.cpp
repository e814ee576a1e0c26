#include "engine/anomaly/ImageFaultDetection.h"

namespace spatter {
namespace {

/// Holds the minimum offsets from the reference that are both statistically significant and relevant.
struct Tolerance {
    double sigmaCount;
    double glow;
    double sharpness;
    double secondZone;
};

constexpr Tolerance grossFaultTolerance{6, 0.2, 0.25, 0.4};
constexpr Tolerance confoundingFaultTolerance{3.5, 0.07, 0.12, 0.15};

class FaultIndicators {
public:
    FaultIndicators(const ReferenceModel& reference, const MetricAccumulator& metrics, Tolerance tolerance,
                    std::optional<UnavailableReason> activeFault)
        : m_reference(reference), m_metrics(metrics.computeMeans()), m_frameCount(metrics.getFrameCount()),
          m_tolerance(tolerance), m_activeFault(activeFault)
    {
    }

    [[nodiscard]] std::optional<UnavailableReason> findAttenuationFault() const
    {
        if (-computeNormalizedOffset(Metric::Sharpness, m_tolerance.sharpness) >
            getThreshold(UnavailableReason::Defocused))
            return UnavailableReason::Defocused;
        // Attenuation dims the glare too. More glare, as from a poor gas flow, lowers the estimate of the glow.
        if (m_reference.computeOffset(m_metrics, Metric::Glare) <= 0 &&
            hasBrightnessChanged(-1, UnavailableReason::Dimmer))
            return UnavailableReason::Dimmer;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<UnavailableReason> findExcessLightFault() const
    {
        if (computeNormalizedOffset(Metric::SecondZone, m_tolerance.secondZone) >
            getThreshold(UnavailableReason::SecondZone))
            return UnavailableReason::SecondZone;
        // A hotter zone also increases the glow, but does not change the background of a lit chamber.
        if ((!isChamberLit() || hasBackgroundChanged(1)) && hasBrightnessChanged(1, UnavailableReason::Brighter))
            return UnavailableReason::Brighter;
        return std::nullopt;
    }

    [[nodiscard]] bool isCameraShifted() const
    {
        return m_metrics[Metric::Landmarks] < (m_activeFault == UnavailableReason::CameraShifted ? 0.6 : 0.4);
    }

private:
    [[nodiscard]] bool isChamberLit() const
    {
        return std::exp(m_reference.statistics[Metric::Background].mean) > 2.0 / 255;
    }

    [[nodiscard]] bool hasBackgroundChanged(double sign) const
    {
        return sign * computeNormalizedOffset(Metric::Background, 0.18) > 1;
    }

    /// Returns whether more (`sign` = 1) or less (`sign` = -1) light reaches the sensor. A process change also affects
    /// the glow, but it changes the spatter quantity more, which a brightness change does not.
    [[nodiscard]] bool hasBrightnessChanged(double sign, UnavailableReason fault) const
    {
        const double glow = sign * m_reference.computeOffset(m_metrics, Metric::Glow);
        if (hasBackgroundChanged(sign))
            return glow > m_tolerance.glow * getThreshold(fault);
        if (sign * computeNormalizedOffset(Metric::Glow, m_tolerance.glow) <= getThreshold(fault))
            return false;
        const double quantity = sign * m_reference.computeOffset(m_metrics, Metric::SpatterQuantity);
        // A lit background that does not follow the glow points to the process, but may be the camera's black level.
        if (isChamberLit() && 3 * sign * m_reference.computeOffset(m_metrics, Metric::Background) < glow)
            return glow > quantity + 2 * m_reference.statistics[Metric::SpatterQuantity].computeStandardDeviation(
                                             m_frameCount);
        return 2 * glow > quantity;
    }

    /// Returns the offset of `metric` from the reference, in units of its tolerance.
    [[nodiscard]] double computeNormalizedOffset(Metric metric, double minTolerance) const
    {
        return m_reference.computeOffset(m_metrics, metric) /
               std::max(minTolerance,
                        m_tolerance.sigmaCount * m_reference.statistics[metric].computeStandardDeviation(m_frameCount));
    }

    [[nodiscard]] double getThreshold(UnavailableReason fault) const { return m_activeFault == fault ? 0.6 : 1; }

    const ReferenceModel& m_reference;
    MetricValues m_metrics;
    int m_frameCount;
    Tolerance m_tolerance;
    std::optional<UnavailableReason> m_activeFault;
};

} // namespace

std::optional<UnavailableReason> findImageFault(const ReferenceModel& reference, const MetricAccumulator& metrics,
                                                std::optional<UnavailableReason> activeFault)
{
    const FaultIndicators indicators(reference, metrics, grossFaultTolerance, activeFault);
    if (const std::optional<UnavailableReason> fault = indicators.findAttenuationFault())
        return fault;
    return indicators.isCameraShifted() ? UnavailableReason::CameraShifted : indicators.findExcessLightFault();
}

std::optional<UnavailableReason> findConfoundingFault(double deviation, const ReferenceModel& reference,
                                                      const MetricAccumulator& metrics)
{
    const FaultIndicators indicators(reference, metrics, confoundingFaultTolerance, std::nullopt);
    const std::optional<UnavailableReason> attenuationFault = indicators.findAttenuationFault();
    // Blur hides faint spatter and enlarges the zone, so it can mimic a deviation of either sign.
    return deviation < 0 || attenuationFault == UnavailableReason::Defocused ? attenuationFault
                                                                             : indicators.findExcessLightFault();
}

} // namespace spatter
