#include "engine/anomaly/StreamFaultDetector.h"

namespace spatter {
namespace {

/// The background above which a chamber is lit, as a fraction of full scale.
constexpr double minLitLevel = 3.0 / 255;

bool isDarkerThanLitLevel(double level, double litLevel)
{
    return litLevel > minLitLevel && level < litLevel / 3;
}

} // namespace

std::optional<UnavailableReason> StreamFaultDetector::detectFault(const MetricWindow& window)
{
    const double totalFrameCount = window.frameCount + window.missedFrameCount;
    if (totalFrameCount > 0)
        m_missedFraction += (window.missedFrameCount / totalFrameCount - m_missedFraction) *
                            std::min(totalFrameCount / m_windowLengths.fps, 1.0);
    m_isMissRateHigh = m_missedFraction > (m_isMissRateHigh ? 0.25 : 0.5);
    trackPauses(window);

    const bool hasImages = window.frameCount > 0 || window.hasFlag(MetricWindow::HasImages);
    const bool isSignalLost = window.missedFrameCount >=
                              (hasImages ? m_windowLengths.toFrameCount(1) : m_windowLengths.getWarningFrameCount());
    if (window.hasFlag(MetricWindow::TooManyBlobs) && (isSignalLost || m_isMissRateHigh))
        return UnavailableReason::TooManyBlobs;
    if (isSignalLost) {
        m_missedFraction = 0;
        m_isInOutage = true;
        return UnavailableReason::NoSignal;
    }
    if (m_isMissRateHigh)
        return UnavailableReason::FramesMissed;
    // An outage lasts until most frames arrive again.
    m_isInOutage = m_isInOutage && window.missedFrameCount >= window.frameCount;
    if (m_isInOutage)
        return UnavailableReason::NoSignal;
    // A saturated image is constant too, and a frozen one also repeats earlier frames.
    if (isSaturated(window))
        return UnavailableReason::Saturated;
    if (isFrozen(window))
        return UnavailableReason::Frozen;
    if (isLooping(window))
        return UnavailableReason::Looping;
    if (!window.hasFlag(MetricWindow::ExternallyLit) && isDark(window))
        return UnavailableReason::Dark;
    if (window.endS - *m_pauseStartS > computeLasingTimeoutS())
        return UnavailableReason::NoLasing;
    return std::nullopt;
}

void StreamFaultDetector::trackPauses(const MetricWindow& window)
{
    m_pauseStartS = m_pauseStartS.value_or(window.endS);
    if (!window.isLaserOn())
        return;
    if (std::exchange(m_hasSeenLasing, true))
        m_maxPauseS = std::max(m_maxPauseS, window.endS - *m_pauseStartS);
    m_pauseStartS = window.endS;
}

double StreamFaultDetector::computeLasingTimeoutS() const
{
    constexpr double initialTimeoutS = 30;
    constexpr double minTimeoutS = 60;
    constexpr double maxTimeoutS = 600;
    if (!m_hasSeenLasing)
        return initialTimeoutS;
    // In an unlit chamber, only its duration distinguishes a covered lens from a pause.
    return m_nominalLaserOffLevel > minLitLevel ? maxTimeoutS : std::clamp(3 * m_maxPauseS, minTimeoutS, maxTimeoutS);
}

bool StreamFaultDetector::isSaturated(const MetricWindow& window)
{
    // Flashes and the recoater's light are shorter.
    constexpr double saturationTimeoutS = 2;
    constexpr double lightingTimeoutS = 45;
    if (window.frameCount > 0) {
        m_saturatedFrameCount =
            window.metrics[Metric::Background] > minSaturatedBackground ? m_saturatedFrameCount + window.frameCount : 0;
        m_litFrameCount = window.hasFlag(MetricWindow::ExternallyLit) ? m_litFrameCount + window.frameCount : 0;
    }
    return m_saturatedFrameCount >= (window.isLaserOn() ? 1 : m_windowLengths.toFrameCount(saturationTimeoutS)) ||
           m_litFrameCount >= m_windowLengths.toFrameCount(lightingTimeoutS);
}

bool StreamFaultDetector::isLooping(const MetricWindow& window)
{
    if (window.isLaserOn() && window.frameCount >= m_windowLengths.getMetricFrameCount())
        m_isLooping = window.hasFlag(MetricWindow::Looped);
    return m_isLooping;
}

bool StreamFaultDetector::isFrozen(const MetricWindow& window)
{
    if (window.hasFlag(MetricWindow::Frozen)) {
        m_repeatedFrameCount += window.frameCount;
    } else if (window.frameCount > 0) {
        m_changingFrameSurplus += (window.isLaserOn() ? 0 : window.frameCount) -
                                  std::min<FrameIndex>(m_repeatedFrameCount, m_windowLengths.toFrameCount(1));
        m_repeatedFrameCount = 0;
    }
    // A camera with strong compression or a black scene normally repeats frames between layers.
    const double frozenTimeoutS = m_changingFrameSurplus > 0 ? 3 : 120;
    return m_repeatedFrameCount >=
           (window.isLaserOn() ? m_windowLengths.getMetricFrameCount() : m_windowLengths.toFrameCount(frozenTimeoutS));
}

bool StreamFaultDetector::isDark(const MetricWindow& window)
{
    constexpr double timeConstantS = 5;
    const double level = window.metrics[Metric::Background];
    if (window.isLaserOn()) {
        // The process is in view, so a switched-off chamber lamp is not a fault.
        m_nominalLaserOffLevel = std::fmin(m_nominalLaserOffLevel, level);
        return false;
    }
    // The reference's level includes the light of the process, so it only applies until that has been seen.
    if (isDarkerThanLitLevel(level, m_nominalLaserOffLevel) ||
        (!m_hasSeenLasing && isDarkerThanLitLevel(level, m_referenceBackground)))
        return true;
    if (window.frameCount > 0)
        m_nominalLaserOffLevel +=
            (level - m_nominalLaserOffLevel) *
            (m_nominalLaserOffLevel == 0 ? 1 : std::min(window.frameCount / m_windowLengths.fps / timeConstantS, 1.0));
    return false;
}

} // namespace spatter
