#pragma once

#include "engine/anomaly/AlarmTracker.h"
#include "engine/anomaly/PassResolver.h"
#include "engine/anomaly/StreamFaultDetector.h"

#include <memory>

namespace spatter {

/// Evaluates a build's metric windows against a reference model. It is deterministic, so live monitoring and a replay
/// give the same results. docs/detection.md gives the rules.
class AnomalyDetector {
public:
    struct Result {
        /// `Ok`, `Warning`, `Alarm`, or `NotMonitored` while a level is learned; empty before the first lasing.
        std::optional<MonitorState> lasingState;
        std::optional<UnavailableReason> unavailableReason; ///< Applies between exposures too.
        std::optional<DetectionLimit> detectionLimit;
        std::optional<DeviatingLasing> deviatingLasing; ///< Set if this window has updated a warning or an alarm.
        std::vector<AlarmTracker::Event> alarmEvents;
        std::optional<LevelPrediction> level; ///< Set if this window's lasing was evaluated, which used this level.
        /// If this window ends a layer, the result of each part's own lasing in it.
        std::map<int, PartAssessment> partAssessments;

        /// Returns whether this window has raised an alarm, or raised one again.
        [[nodiscard]] bool hasNewAlarm() const;
        /// Sets the state, its reason and the detection limit of `status`. `overridingReason` replaces this result's.
        void updateStatus(MonitorStatus& status, bool isLasing,
                          std::optional<UnavailableReason> overridingReason) const;
    };

    /// If `reference` is null, only stream faults are detected.
    AnomalyDetector(std::shared_ptr<const ReferenceModel> reference, WindowLengths windowLengths,
                    Sensitivity sensitivity);

    /// A window with `MetricWindow::ResetsHistory` discards the evidence and the faults, but not the learned levels.
    const Result& evaluateWindow(const MetricWindow& window);
    [[nodiscard]] const Result& getResult() const { return m_result; }
    [[nodiscard]] std::optional<UnavailableReason> getStreamFault() const { return m_streamFault; }
    void setSensitivity(Sensitivity sensitivity);

    /// Returns the reference's levels together with those learned since.
    [[nodiscard]] std::vector<ReferenceLevel> getLevels() const;
    /// Requires a reference.
    void restoreLevels(const std::vector<ReferenceLevel>& levels) { m_process->learner.setLevels(levels); }

private:
    /// Counts the lasing frames of a part in the open layer.
    struct PartCoverage {
        int evaluatedFrameCount = 0;
        int learningFrameCount = 0;
        bool hasFault = false; ///< Of the stream or the image.
    };

    /// The state that requires a reference.
    struct ProcessState {
        ProcessState(const ReferenceModel& reference, WindowLengths windowLengths, Sensitivity sensitivity);

        LevelLearner learner;
        PassResolver passResolver;
        DeviationTracker deviations;
        AlarmTracker alarms;
        MetricHistory imageHistory;
        std::optional<UnavailableReason> imageFault;
        std::deque<DetectionPower> recentPowers; ///< Of the last layers.
        int pauseFrameCount = 0;                 ///< Since the laser was last on.
        int warningHoldFrameCount = 0;           ///< The lasing frames that remain before a warning ends.
    };

    void resetHistory();
    /// Ends the alarm state in a pause if only parts that have not been lased in this layer cause it.
    void trackPause(const MetricWindow& window);
    void evaluateLasing(MetricWindow window);
    void addImageMetrics(MetricWindow normalizedWindow, LevelPrediction::Status levelStatus);
    /// Updates the image fault and, unless there is one, applies the tests of `key`. Returns whether it has.
    bool testExposure(DeviationTracker::ExposureKey key, bool isExposureComplete);
    void updateImageFault(std::optional<UnavailableReason> fault);
    [[nodiscard]] std::optional<UnavailableReason> findGrossImageFault() const;
    void updateLasingState(bool isLearning);
    void finishLayer();
    void updateDetectionLimit();
    [[nodiscard]] bool isSensitivityLow() const;

    std::shared_ptr<const ReferenceModel> m_reference;
    WindowLengths m_windowLengths;
    Sensitivity m_sensitivity;
    StreamFaultDetector m_streamFaultDetector;
    std::optional<UnavailableReason> m_streamFault;
    std::optional<ProcessState> m_process;
    int m_layer = 0;
    std::map<int, PartCoverage> m_coverageByPart;
    Result m_result;
};

} // namespace spatter
