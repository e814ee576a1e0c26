#pragma once

#include "engine/journal/AsyncBuildWriter.h"
#include "engine/monitor/MonitorConfig.h"
#include "engine/monitor/StatusFileWriter.h"
#include "engine/mqtt/BuildEventPublisher.h"
#include "engine/notify/BuildNotifier.h"
#include "engine/notify/UnmonitoredTimer.h"
#include "engine/quality/AsyncMapWriter.h"

#include <QElapsedTimer>

namespace spatter {

/// Dispatches a build's events to the configured destinations: the build directory, the MQTT broker and the webhook. It
/// also logs starts, stops and faults, and raises the alarm for being unmonitored.
class BuildEventDispatcher {
public:
    using UpdateCallback = std::function<void(const BuildUpdate&)>;

    /// Locks the build and creates or resumes it. `config` must outlive this object. The start is logged with the first
    /// other entry, so a run whose source is rejected immediately leaves the build unchanged.
    BuildEventDispatcher(const MonitorConfig& config, UpdateCallback onUpdate);

    /// Stores the configuration, reference and model after they have been validated against the source. Until then, a
    /// resumed build keeps its previous ones. A new build stores them with its start entry at the latest.
    void acceptSource();

    /// Returns the build's history before this run.
    [[nodiscard]] const BuildHistory& getPreviousHistory() const { return m_previousHistory; }
    /// Returns the build time at the start of this run.
    [[nodiscard]] double getStartS() const { return m_startS; }
    /// Returns the number of exposures in the whole build so far.
    [[nodiscard]] qint64 getExposureCount() const { return std::ssize(m_history.exposures); }
    [[nodiscard]] int getAlarmCount() const { return static_cast<int>(m_history.alarms.size()); }
    [[nodiscard]] bool isStorageEnabled() const { return m_writer.has_value(); }
    /// Returns the calibration that was stored before this run.
    [[nodiscard]] std::optional<Calibration> readCalibration() const;
    void storeSettings(const BuildSettings& settings);

    void dispatchUpdate(const BuildUpdate& update);
    void dispatchLogEntry(const LogEntry& entry) { dispatchUpdate(BuildUpdate{.log = {entry}}); }
    /// `detail` is the error message of a fault.
    void dispatchStatusChange(const MonitorStatus& status, const QString& detail);
    /// `image` is empty for a frame without a stored image.
    void recordFrame(Measurement measurement, DeferredImage image, const VideoInfo& video, MonitorState state);
    /// Announces and returns the entries that other processes have added to the log.
    [[nodiscard]] std::vector<LogEntry> adoptExternalEntries();
    /// Must be called several times per second. It adds its own errors to `liveStatus`, and may raise an alarm.
    void runPeriodicTasks(LiveStatus liveStatus);
    void publishPrediction(const MonitorStatus& status, const Prediction& prediction, const QStringList& classes);
    /// Stores and publishes all pending data.
    void finishBuild(const MonitorStatus& status);

    [[nodiscard]] const QString& getStorageError() const { return m_storageError; }
    [[nodiscard]] std::optional<MqttClient::ConnectionStatus> getMqttStatus() const;
    [[nodiscard]] const QString& getWebhookError() const { return m_webhookError; }

private:
    void openBuild(bool isLive);
    void logStart();
    void storeConfig();
    void forwardUpdate(const BuildUpdate& update);
    /// Passes `update` to all destinations but the database.
    void announceUpdate(const BuildUpdate& update);
    void logBrokerChange(double timeS);
    void logErrorChange(QString& loggedError, const QString& error, LogEntry::Event faultEvent,
                        LogEntry::Event restoredEvent, double timeS);
    void checkUnmonitoredTime(const MonitorStatus& status);
    void publishHeartbeatIfDue(const LiveStatus& liveStatus);
    void flushBatch();
    /// Returns the error of the latest write to the build directory, or an empty string.
    [[nodiscard]] QString queryStorageError() const;

    const MonitorConfig& m_config;
    QString m_directory;
    UpdateCallback m_onUpdate;
    BuildHistory m_previousHistory;
    BuildHistory m_history; ///< Includes this run, but no timeline samples.
    double m_startS = 0;
    bool m_isResumed = false;
    std::optional<LogEntry> m_pendingStartEntry;
    std::unique_ptr<WriteLock> m_lock;
    std::optional<AsyncBuildWriter> m_writer;
    std::optional<AsyncMapWriter> m_mapWriter; ///< Set if `m_writer` is.
    std::optional<BuildEventPublisher> m_publisher;
    std::optional<BuildNotifier> m_notifier;
    std::optional<StatusFileWriter> m_statusWriter;
    std::optional<UnmonitoredTimer> m_unmonitoredTimer; ///< Only for a live source.
    FrameBatch m_batch;
    std::optional<UnavailableReason> m_loggedFault;
    QString m_storageError;
    QString m_webhookError;
    QStringList m_brokerErrors; ///< The errors logged since the last connection.
    QElapsedTimer m_heartbeatTimer;
};

} // namespace spatter
