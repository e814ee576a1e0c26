#include "engine/monitor/BuildEventDispatcher.h"

#include "engine/camera/CameraAddress.h"
#include "engine/video/simulation/SimulationConfig.h"

#include <QFileInfo>

namespace spatter {

using Event = LogEntry::Event;

BuildEventDispatcher::BuildEventDispatcher(const MonitorConfig& config, UpdateCallback onUpdate)
    : m_config(config), m_directory(config.directory), m_onUpdate(std::move(onUpdate))
{
    const CameraAddress::Kind kind = CameraAddress::fromString(config.camera.address).kind;
    const QString source = redactAddress(config.camera.address);
    m_previousHistory.metadata = {
        QFileInfo(QDir::cleanPath(m_directory.isEmpty() ? source : QDir(m_directory).absolutePath())).fileName(),
        source,
        QDateTime::currentDateTimeUtc(),
        config.detection.model ? config.detection.model->classes : QStringList(),
        kind == CameraAddress::Kind::Simulator || source.endsWith(SimulationConfig::fileSuffix),
        config.details,
        config.detection.reference ? config.referenceOrigin : QString(),
        QCoreApplication::applicationVersion()};
    if (!m_directory.isEmpty())
        openBuild(kind != CameraAddress::Kind::File);
    m_history = m_previousHistory;
    m_history.timelineSamples = {};
    if (kind != CameraAddress::Kind::File)
        m_unmonitoredTimer.emplace(config.unmonitoredTimeoutS);
    if (config.webhook)
        m_notifier.emplace(*config.webhook, m_history, std::chrono::steady_clock::now());
    if (config.broker)
        m_publisher.emplace(*config.broker, m_previousHistory.metadata.name, m_directory);
    m_pendingStartEntry = {.event = m_isResumed ? Event::Resumed : Event::Started,
                           .timeS = m_startS,
                           .note = m_previousHistory.formatDamage(m_directory),
                           .unmonitoredS = m_startS - m_previousHistory.getDurationS(),
                           .details = m_isResumed ? std::nullopt : std::optional(config.details),
                           .softwareVersion = QCoreApplication::applicationVersion()};
}

void BuildEventDispatcher::openBuild(bool isLive)
{
    m_lock = BuildDatabase::lockForMonitoring(m_directory);
    m_isResumed = BuildDatabase::isResumable(m_directory);
    BuildCursor cursor;
    if (!m_isResumed) {
        BuildDatabase::createBuild(m_directory, m_previousHistory.metadata);
    } else {
        if (!isLive)
            throw Error(m_directory,
                        Error::tr("This build exists, and only a live source can resume it. Choose a new folder."));
        m_previousHistory = BuildDatabase(m_directory).readHistory(&cursor);
        if (m_config.detection.model && m_config.detection.model->classes != m_previousHistory.metadata.classes)
            throw Error(m_directory,
                        Error::tr("This build was started without a model, or with a model that has different classes. "
                                  "Resume it with its original model setting, or choose a new folder."));
        // The computer's clock may have been set back.
        const qint64 elapsedMs = m_previousHistory.metadata.startTime.msecsTo(QDateTime::currentDateTimeUtc());
        m_startS = std::max(static_cast<double>(elapsedMs) / 1000, m_previousHistory.getDurationS() + 1);
        if (m_startS > BuildHistory::maxDurationS / 2)
            throw Error(
                m_directory,
                Error::tr("This build started %1 days ago; the limit for resuming is %2 days. Choose a new folder.")
                    .arg(m_startS / 86'400, 0, 'f', 1)
                    .arg(BuildHistory::maxDurationS / 2 / 86'400));
    }
    const auto overflowPolicy =
        isLive ? AsyncBuildWriter::OverflowPolicy::Drop : AsyncBuildWriter::OverflowPolicy::Block;
    m_mapWriter.emplace(m_directory, m_config.detection.plate, m_config.detection.job.get(), overflowPolicy);
    m_writer.emplace(m_directory, m_config.storage, overflowPolicy, cursor.lastLogId);
    m_statusWriter.emplace(m_directory);
}

void BuildEventDispatcher::acceptSource()
{
    logStart();
    if (m_isResumed)
        storeConfig();
}

void BuildEventDispatcher::logStart()
{
    if (!m_pendingStartEntry)
        return;
    if (m_publisher) {
        // The users' entries after the last run have not been published.
        const auto lastOwnEntry = std::ranges::find_last_if_not(m_previousHistory.log, [](const LogEntry& entry) {
            return entry.isDisposition() || entry.event == Event::Note;
        });
        m_publisher->publishUpdate({.log = lastOwnEntry | std::views::drop(1) | std::ranges::to<std::vector>()});
    }
    forwardUpdate({.log = {*std::exchange(m_pendingStartEntry, std::nullopt)}});
    if (!m_isResumed)
        storeConfig();
}

void BuildEventDispatcher::storeConfig()
{
    const DetectionSettings& settings = m_config.detection;
    storeSettings({.config = m_config.toCbor().toMap(), .model = settings.model, .job = settings.job});
    BuildUpdate update{
        .log = {{.event = Event::SensitivitySet, .timeS = m_startS, .sensitivity = settings.sensitivity}}};
    if (settings.reference && settings.reference != m_previousHistory.getLatestReference()) {
        update.references[m_startS] = settings.reference;
        if (m_isResumed)
            update.log.push_back({.event = Event::ReferenceSet, .timeS = m_startS, .note = m_config.referenceOrigin});
    }
    if (m_config.details != m_history.metadata.details)
        update.log.push_back({.event = Event::DetailsChanged, .timeS = m_startS, .details = m_config.details});
    forwardUpdate(update);
}

std::optional<Calibration> BuildEventDispatcher::readCalibration() const
{
    return isStorageEnabled() ? BuildDatabase(m_directory).readCalibration() : std::nullopt;
}

void BuildEventDispatcher::storeSettings(const BuildSettings& settings)
{
    if (m_writer)
        m_writer->enqueueSettings(settings);
}

void BuildEventDispatcher::dispatchUpdate(const BuildUpdate& update)
{
    if (update.isEmpty())
        return;
    logStart();
    forwardUpdate(update);
}

void BuildEventDispatcher::forwardUpdate(const BuildUpdate& update)
{
    if (m_writer) {
        if (std::ranges::contains(update.log, Event::Alarm, &LogEntry::event)) {
            // The alarm's clip is written at once, and must reach up to it.
            m_batch.isNormal = false;
            flushBatch();
        }
        m_writer->enqueueUpdate(update);
        if (m_mapWriter)
            m_mapWriter->enqueueLayers(update.observedLayers);
    }
    announceUpdate(update);
}

std::vector<LogEntry> BuildEventDispatcher::adoptExternalEntries()
{
    if (!m_writer || m_pendingStartEntry)
        return {};
    std::vector<LogEntry> entries = m_writer->takeExternalEntries();
    if (!entries.empty())
        announceUpdate({.log = entries});
    return entries;
}

void BuildEventDispatcher::announceUpdate(const BuildUpdate& update)
{
    if (!update.log.empty() || !update.exposures.empty())
        m_history.appendUpdate({.exposures = update.exposures, .log = update.log});
    if (m_notifier)
        for (const LogEntry& entry : update.log)
            m_notifier->handleLogEntry(entry, std::chrono::steady_clock::now());
    if (m_publisher)
        m_publisher->publishUpdate(update);
    if (m_onUpdate)
        m_onUpdate(update);
}

void BuildEventDispatcher::dispatchStatusChange(const MonitorStatus& status, const QString& detail)
{
    if (m_publisher)
        m_publisher->publishState(status);
    const std::optional<UnavailableReason> fault =
        status.unavailableReason && isFault(*status.unavailableReason) ? status.unavailableReason : std::nullopt;
    if (std::exchange(m_loggedFault, fault) != fault)
        dispatchLogEntry({.event = fault ? Event::MonitoringUnavailable : Event::MonitoringRestored,
                          .timeS = status.timeS,
                          .note = fault ? detail : QString(),
                          .unavailableReason = fault});
}

void BuildEventDispatcher::recordFrame(Measurement measurement, DeferredImage image, const VideoInfo& video,
                                       MonitorState state)
{
    constexpr double batchDurationS = 0.5;
    if (!m_writer)
        return;
    if (image) {
        m_statusWriter->offerImage(image, *measurement.timeS, measurement.isLaserOn());
        m_batch.images.push_back(std::move(image));
    }
    FrameChunk& chunk = m_batch.chunk;
    chunk.fps = *video.fps;
    chunk.frameSize = video.size;
    chunk.measurements.push_back(std::move(measurement));
    m_batch.isNormal = m_batch.isNormal && state <= MonitorState::Ok;
    if (chunk.getEndS() - chunk.getStartS() >= batchDurationS)
        flushBatch();
}

void BuildEventDispatcher::flushBatch()
{
    if (!m_batch.chunk.measurements.empty())
        m_writer->enqueueBatch(std::exchange(m_batch, {}));
}

QString BuildEventDispatcher::queryStorageError() const
{
    const QString buildError = m_writer ? m_writer->getLastError() : QString();
    return buildError.isEmpty() && m_mapWriter ? m_mapWriter->getLastError() : buildError;
}

void BuildEventDispatcher::runPeriodicTasks(LiveStatus liveStatus)
{
    constexpr double startLogTimeoutS = 10;
    const double timeS = liveStatus.status.timeS;
    if (liveStatus.status.layer == 0) // A resumed build has no layer until its first lasing.
        liveStatus.status.layer = m_history.getLastLayer();
    if (timeS > m_startS + startLogTimeoutS)
        logStart();
    checkUnmonitoredTime(liveStatus.status);
    if (m_writer) {
        const QString error = queryStorageError();
        logErrorChange(m_storageError, error.isEmpty() ? m_statusWriter->getLastError() : error, Event::StorageFault,
                       Event::StorageRestored, timeS);
    }
    liveStatus.storageError = m_storageError;
    publishHeartbeatIfDue(liveStatus);
    if (m_pendingStartEntry)
        return;
    if (m_publisher) {
        logBrokerChange(timeS);
        liveStatus.mqttError = m_publisher->getConnectionStatus().errorMessage;
    }
    if (m_notifier) {
        m_notifier->sendReminderIfDue(std::chrono::steady_clock::now());
        logErrorChange(m_webhookError, m_notifier->getLastError(), Event::WebhookFault, Event::WebhookRestored, timeS);
        liveStatus.webhookError = m_webhookError;
    }
    if (m_statusWriter)
        m_statusWriter->updateFiles(m_history, std::move(liveStatus));
}

void BuildEventDispatcher::checkUnmonitoredTime(const MonitorStatus& status)
{
    if (!m_unmonitoredTimer)
        return;
    if (std::optional<LogEntry> entry = m_unmonitoredTimer->addStatus(
            status, status.job.layerCount.value_or(m_history.metadata.details.plannedLayerCount))) {
        entry->alarmNumber = entry->event == Event::Alarm ? getAlarmCount() + 1 : 0;
        dispatchLogEntry(*entry);
    }
}

void BuildEventDispatcher::logErrorChange(QString& loggedError, const QString& error, Event faultEvent,
                                          Event restoredEvent, double timeS)
{
    if (std::exchange(loggedError, error).isEmpty() != error.isEmpty())
        dispatchLogEntry({.event = error.isEmpty() ? restoredEvent : faultEvent, .timeS = timeS, .note = error});
}

void BuildEventDispatcher::publishHeartbeatIfDue(const LiveStatus& liveStatus)
{
    constexpr qint64 heartbeatIntervalMs = 5'000;
    if (!m_publisher || (m_heartbeatTimer.isValid() && !m_heartbeatTimer.hasExpired(heartbeatIntervalMs)))
        return;
    m_heartbeatTimer.start();
    m_publisher->publishHeartbeat(liveStatus.status, {{"frames", liveStatus.receivedFrameCount},
                                                      {"dropped_frames", liveStatus.droppedFrameCount},
                                                      {"storage_ok", liveStatus.storageError.isEmpty()},
                                                      {"open_alarms", m_history.countOpenAlarms()}});
}

void BuildEventDispatcher::logBrokerChange(double timeS)
{
    const MqttClient::ConnectionStatus mqttStatus = m_publisher->getConnectionStatus();
    if (mqttStatus.isConnected && !m_brokerErrors.isEmpty()) {
        m_brokerErrors.clear();
        dispatchLogEntry({.event = Event::BrokerRestored, .timeS = timeS});
    } else if (!mqttStatus.errorMessage.isEmpty() && !m_brokerErrors.contains(mqttStatus.errorMessage)) {
        m_brokerErrors << mqttStatus.errorMessage;
        dispatchLogEntry({.event = Event::BrokerFault, .timeS = timeS, .note = mqttStatus.errorMessage});
    }
}

void BuildEventDispatcher::publishPrediction(const MonitorStatus& status, const Prediction& prediction,
                                             const QStringList& classes)
{
    if (m_publisher)
        m_publisher->publishPrediction(status, prediction, classes);
}

void BuildEventDispatcher::finishBuild(const MonitorStatus& status)
{
    // Whoever sees that the build has stopped finds its map complete.
    if (m_mapWriter)
        m_mapWriter->finishWriting();
    if (!m_pendingStartEntry)
        dispatchLogEntry({.event = Event::Stopped, .timeS = status.timeS});
    if (m_writer) {
        flushBatch();
        m_writer->finishWriting();
        m_storageError = queryStorageError();
        static_cast<void>(adoptExternalEntries());
    }
    const MonitorStatus stoppedStatus{
        status.frame, status.timeS, MonitorState::NotMonitored, UnavailableReason::Stopped, status.layer, status.part};
    if (m_statusWriter && !m_pendingStartEntry)
        m_statusWriter->finishWriting(m_history, {.status = stoppedStatus, .storageError = m_storageError});
    if (m_publisher) {
        m_publisher->publishState(stoppedStatus);
        m_publisher->finishPublishing();
    }
    if (m_notifier) {
        m_notifier->finishDelivery();
        m_webhookError = m_notifier->getLastError();
    }
}

std::optional<MqttClient::ConnectionStatus> BuildEventDispatcher::getMqttStatus() const
{
    return m_publisher ? std::optional(m_publisher->getConnectionStatus()) : std::nullopt;
}

} // namespace spatter
