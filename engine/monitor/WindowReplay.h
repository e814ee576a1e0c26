#pragma once

#include "engine/anomaly/AlarmRecorder.h"
#include "engine/anomaly/LaserMatcher.h"
#include "engine/monitor/BuildReplay.h"
#include "engine/monitor/ExposureReassessor.h"

namespace spatter {

/// Re-evaluates a build from its stored metric windows. The layers, parts and predicted classes stay the original's.
/// The times of states are accurate to one window, and `MonitorStatus::job` is empty.
class WindowReplay {
public:
    using StatusCallback = std::function<void(const MonitorStatus&)>;

    /// `original` must outlive the replay. `sensitivity` applies until its log or `overrides` sets another.
    WindowReplay(const BuildHistory& original, ReplayOverrides overrides, Sensitivity sensitivity, double fps,
                 StatusCallback onStatusChange);
    Q_DISABLE_COPY_MOVE(WindowReplay)
    ~WindowReplay() = default;

    void addWindow(MetricWindow window);
    /// Ends the replay.
    [[nodiscard]] BuildHistory takeHistory();

private:
    void resetLaserMatcher();
    void applySensitivityChanges();
    [[nodiscard]] bool isSubsampled(const MetricWindow& window) const;
    /// Follows the original's reference, unless it is overridden.
    void selectReference(MetricWindow& window, bool isContinuous);
    void evaluateWindow(const MetricWindow& window);
    void updateTimeline(const MetricWindow& streamWindow);

    const BuildHistory& m_original;
    ReplayOverrides m_overrides;
    Sensitivity m_sensitivity;
    WindowLengths m_windowLengths;
    StatusCallback m_onStatusChange;
    std::map<double, double> m_subsampledStartByEndS;
    std::vector<LogEntry>::const_iterator m_nextEntry;
    std::shared_ptr<const ReferenceModel> m_originalReference; ///< Of the last window.
    AnomalyDetector m_detector;
    LaserMatcher m_laserMatcher;
    AlarmRecorder m_alarmRecorder;
    ExposureReassessor m_reassessor;
    WindowNames m_names;
    bool m_isLasing = false;
    bool m_wasSubsampled = false;
    MonitorStatus m_status;
    std::optional<MonitorStatus> m_reportedStatus;
    MonitorState m_maxState = MonitorState::LaserOff; ///< Since the last stream window.
    std::deque<TimelineSample> m_timelineSamples;
    qint64 m_lastSampleIndex = -1;
    std::vector<LogEntry> m_alarmEntries;
};

} // namespace spatter
