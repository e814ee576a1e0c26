#pragma once

#include "engine/monitor/BuildEventDispatcher.h"
#include "engine/monitor/MonitorMeasurer.h"
#include "engine/monitor/MonitorSource.h"
#include "engine/monitor/SnapshotPublisher.h"

namespace spatter {

/// Monitors one source as configured: calibrates, measures, evaluates, stores and publishes.
class MonitorController {
public:
    /// The callbacks are called serially, from any thread. Each may be empty.
    struct Callbacks {
        std::function<void(const MonitorStatus&)> onStatusChange;
        std::function<void(const BuildUpdate&)> onUpdate;
        SnapshotPublisher::Callback onSnapshot; ///< Called about 60 times per second.
    };

    /// Creates or resumes the build in `config`.
    MonitorController(MonitorConfig config, Callbacks callbacks);
    ~MonitorController();
    Q_DISABLE_COPY_MOVE(MonitorController)

    [[nodiscard]] const BuildHistory& getPreviousHistory() const { return m_dispatcher.getPreviousHistory(); }
    /// Runs until the source ends or `task` is canceled. The build is stored and closed even if this throws.
    void runMonitoring(const TaskContext& task);

    // The following functions are thread-safe and take effect asynchronously.

    /// Logs a user's alarm disposition or correction.
    void addLogEntry(const LogEntry& entry);
    void setSensitivity(Sensitivity sensitivity);
    /// Recalibrates and accepts the current camera position.
    void requestCalibration();
    void requestRelearning();

private:
    void monitorFile(const TaskContext& task);
    void monitorCamera(const TaskContext& task);
    /// Returns false if a played recording ends before the calibration is complete.
    [[nodiscard]] bool calibrateCamera(const TaskContext& task);

    void applyCalibration(Calibration calibration);
    void processSource(const TaskContext& task);
    [[nodiscard]] bool hasStoredImage(const Measurement& measurement);
    /// Returns the callback that analyzes and records a frame. `measurements` are those of `MonitorMeasurer`. `frame`
    /// is only displayed, and `image` is empty unless it is stored.
    [[nodiscard]] OrderedCallback createFrameCallback(std::vector<Measurement> measurements, Frame frame,
                                                      DeferredImage image);
    void analyzeFrame(const Frame& frame, const Measurement& measurement, const Measurement& modelMeasurement);
    void reportUnavailable(UnavailableReason reason, const Frame& frame);
    /// Logs and publishes `status` if it differs from the previous one, and returns whether it does. During an outage,
    /// it also logs each new camera error.
    bool updateStatus(MonitorStatus status);
    /// Runs after each frame: updates the status, runs the periodic tasks and publishes a snapshot.
    void publishFrameStatus(const MonitorStatus& status, const Frame& frame, const Measurement& measurement);
    void runPeriodicTasks();
    [[nodiscard]] double getCurrentTimeS() const { return m_status ? m_status->timeS : m_dispatcher.getStartS(); }
    void postCommand(std::function<void()> command);
    void finishMonitoring(const TaskContext& task);

    MonitorConfig m_config;
    Callbacks m_callbacks;

    MonitorSource m_source; ///< Precedes the creation of the build, so that an invalid source leaves no files.
    BuildEventDispatcher m_dispatcher;
    SnapshotPublisher m_snapshotPublisher;
    std::shared_ptr<const Calibration> m_calibration;
    std::optional<MonitorMeasurer> m_measurer;
    std::optional<BuildAnalyzer> m_analyzer;
    std::optional<MonitorStatus> m_status;
    QStringList m_loggedCameraErrors; ///< The errors logged in the current outage.
    bool m_isCalibrationRequested = false;
    double m_subsampledUntilS = -1; ///< Frames up to this time were captured during a calibration.
    QElapsedTimer m_periodicTaskTimer;

    std::mutex m_mutex;
    std::vector<std::function<void()>> m_commands;
};

} // namespace spatter
