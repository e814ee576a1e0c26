#pragma once

#include "engine/anomaly/MetricWindow.h"
#include "engine/anomaly/MonitorStatus.h"
#include "engine/anomaly/WindowLengths.h"

namespace spatter {

/// Detects faults of the video stream: frames that are missing, repeated, saturated, dark or without lasing.
class StreamFaultDetector {
public:
    /// `referenceBackground` is the reference's background as a fraction of full scale, or 0 without a reference.
    StreamFaultDetector(WindowLengths windowLengths, double referenceBackground)
        : m_windowLengths(windowLengths), m_referenceBackground(referenceBackground)
    {
    }

    /// Returns the current fault, if any. Must be called with every stream window, in order.
    [[nodiscard]] std::optional<UnavailableReason> detectFault(const MetricWindow& window);

private:
    [[nodiscard]] bool isFrozen(const MetricWindow& window);
    [[nodiscard]] bool isSaturated(const MetricWindow& window);
    [[nodiscard]] bool isLooping(const MetricWindow& window);
    [[nodiscard]] bool isDark(const MetricWindow& window);
    void trackPauses(const MetricWindow& window);
    /// Returns the time without lasing after which the process is no longer assumed to be in view.
    [[nodiscard]] double computeLasingTimeoutS() const;

    WindowLengths m_windowLengths;
    double m_referenceBackground;
    double m_missedFraction = 0; ///< A moving average over about 1 s.
    bool m_isMissRateHigh = false;
    bool m_isInOutage = false;
    bool m_isLooping = false;
    // These count consecutive frames.
    FrameIndex m_saturatedFrameCount = 0;
    FrameIndex m_litFrameCount = 0;
    FrameIndex m_repeatedFrameCount = 0;
    /// Changing laser-off frames minus repeated frames, before the current run.
    FrameIndex m_changingFrameSurplus = 0;
    double m_nominalLaserOffLevel = 0;
    bool m_hasSeenLasing = false;
    std::optional<double> m_pauseStartS; ///< The time of the last lasing, or else of the first window.
    double m_maxPauseS = 0;              ///< Between two lasing windows.
};

} // namespace spatter
