#pragma once

#include "app/common/ErrorRegistry.h"
#include "app/live/BuildReportWriter.h"
#include "app/live/MonitorWorker.h"
#include "app/report/BuildLayerMap.h"
#include "engine/monitor/BuildReplay.h"
#include "widgets/TaskRunner.h"

namespace spatter {

class FollowerWorker;

/// Represents the displayed build: one that this process monitors, one that another process monitors, a stored build or
/// a replay. Failures are reported to the error registry, never thrown.
class BuildDocument : public QObject {
    Q_OBJECT

public:
    explicit BuildDocument(ErrorRegistry& errorRegistry);
    ~BuildDocument() override;
    Q_DISABLE_COPY_MOVE(BuildDocument)

    /// Starts or resumes the build in `config`. Returns false on failure.
    bool startMonitoring(MonitorConfig config);
    void stopMonitoring();
    /// Also follows what other processes add to the build, and is live while one of them monitors it.
    void openBuild(const QString& directory);
    /// `overrideName` is the name of the model or reference in `overrides`.
    void startReplay(const QString& directory, const ReplayOverrides& overrides, const QString& overrideName);

    [[nodiscard]] bool isOpen() const { return !m_config.directory.isEmpty(); }
    [[nodiscard]] bool isReplay() const { return !m_replayDescription.isEmpty(); }
    /// Returns a text such as "With the model Version 3", or an empty string if this is not a replay.
    [[nodiscard]] const QString& getReplayDescription() const { return m_replayDescription; }
    /// Returns whether this or another process is monitoring the build.
    [[nodiscard]] bool isLive() const { return m_worker || isAttached(); }
    /// Returns whether another process is monitoring the build, or was until `isMonitorLost()`. It cannot be stopped,
    /// calibrated or given another sensitivity from here.
    [[nodiscard]] bool isAttached() const;
    /// Returns whether the attached monitor has fallen silent without stopping the build. The snapshot's status is then
    /// `NotMonitored` with `UnavailableReason::Stopped`, until the monitor runs again.
    [[nodiscard]] bool isMonitorLost() const;
    /// Returns null unless `isLive()`. The snapshot of an attached build changes once a second. It has the status, a
    /// recent frame without measurements, the frame counts, `learnedLayerCount` and the errors, but no calibration.
    [[nodiscard]] const MonitorSnapshot* findSnapshot() const;
    /// Returns null unless this process is monitoring the build.
    [[nodiscard]] MonitorWorker* getWorker() const { return m_worker.get(); }
    [[nodiscard]] const MonitorConfig& getConfig() const { return m_config; }
    [[nodiscard]] const BuildHistory& getHistory() const { return m_history; }
    /// Returns the index of `getHistory()` by part and layer.
    [[nodiscard]] const BuildLayerMap& getLayerMap() const { return m_layerMap; }
    /// Returns whether this process's monitoring of the build has ended with an error.
    [[nodiscard]] bool hasMonitoringFailed() const { return m_hasMonitoringFailed; }
    [[nodiscard]] bool isSavingReport() const { return m_reportWriter.isBusy(); }
    [[nodiscard]] bool isLoading() const { return m_loader.isBusy(); }
    [[nodiscard]] TaskRunner& getLoader() { return m_loader; }

    /// Logs a user's disposition, note, correction or change of details at the current build time.
    void addLogEntry(LogEntry entry);
    void setSensitivity(Sensitivity sensitivity);
    /// Saves the report in the background, then emits `fileSaved()`.
    void saveReport(const QString& path);
    void saveReference(const QString& path);
    /// Runs `function` and reports the error that it throws, replacing the previous error.
    void runWithErrorReporting(const std::function<void()>& function);

signals:
    /// Emitted when another build is displayed, or when `isLive()` or `isMonitorLost()` changes.
    void buildReset();
    void updateAppended(const spatter::BuildUpdate& update);
    void snapshotChanged();
    /// Emitted after a report or reference has been written to `path`.
    void fileSaved(const QString& message, const QString& path);

private:
    void setBuild(const MonitorConfig& config, BuildHistory history, BuildLayerMap layerMap,
                  const QString& replayDescription, std::unique_ptr<FollowerWorker> followerWorker);
    [[nodiscard]] bool checkCanOpen();
    void startSavingReport(const QString& path, TaskRunner::Completion onSaved);
    void appendUpdate(const BuildUpdate& update);
    /// Writes `entry` to the database, from which a monitor in another process takes it.
    void storeLogEntry(LogEntry entry);
    void handleMonitoringFinished(const QString& errorMessage);

    ErrorRegistry& m_errorRegistry;
    MonitorConfig m_config;
    BuildHistory m_history;
    BuildLayerMap m_layerMap;
    QString m_replayDescription;
    std::unique_ptr<MonitorWorker> m_worker;
    std::unique_ptr<FollowerWorker> m_followerWorker;
    bool m_hasMonitoringFailed = false;
    BuildReportWriter m_reportWriter;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
};

} // namespace spatter
