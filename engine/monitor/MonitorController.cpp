#include "engine/monitor/MonitorController.h"

#include "engine/measure/RigMask.h"
#include "engine/monitor/DeferredImageDecoder.h"
#include "engine/monitor/SourceRig.h"
#include "engine/monitor/StatusChange.h"

namespace spatter {
namespace {

using Event = LogEntry::Event;

/// Exits the frame pipeline in order, at the frame that throws it.
struct PipelineInterruption : std::exception {};

MonitorConfig requireValidConfig(MonitorConfig config)
{
    config.completePlate();
    config.validateFields();
    return config;
}

} // namespace

MonitorController::MonitorController(MonitorConfig config, Callbacks callbacks)
    : m_config(requireValidConfig(std::move(config))), m_callbacks(std::move(callbacks)),
      m_source(m_config, std::bind_front(&MonitorController::reportUnavailable, this)),
      m_dispatcher(m_config, m_callbacks.onUpdate), m_snapshotPublisher(m_callbacks.onSnapshot)
{
    if (!m_config.detection.reference && !getPreviousHistory().isReferenceOutdated())
        m_config.detection.reference = getPreviousHistory().getLatestReference();
    m_periodicTaskTimer.start();
}

MonitorController::~MonitorController() = default;

void MonitorController::runMonitoring(const TaskContext& task)
{
    try {
        m_source.reportRecordingWarnings(task);
        m_source.isLive() ? monitorCamera(task) : monitorFile(task);
    } catch (const TaskCancelled&) {
        // Ignored: cancellation is the normal end of a live build.
    } catch (...) {
        finishMonitoring(task);
        throw;
    }
    finishMonitoring(task);
}

void MonitorController::finishMonitoring(const TaskContext& task)
{
    runPeriodicTasks();
    MonitorStatus lastStatus = m_status.value_or(MonitorStatus());
    lastStatus.timeS = getCurrentTimeS();
    m_source.disconnectCamera();
    if (m_analyzer) {
        m_analyzer->finishAnalysis();
        m_dispatcher.dispatchUpdate(m_analyzer->takeUpdate());
    }
    m_dispatcher.finishBuild(lastStatus);
    if (!m_dispatcher.getStorageError().isEmpty())
        task.reportWarning(m_dispatcher.getStorageError());
    if (!m_dispatcher.getWebhookError().isEmpty())
        task.reportWarning(m_dispatcher.getWebhookError());
    if (const std::optional<MqttClient::ConnectionStatus> mqttStatus = m_dispatcher.getMqttStatus();
        mqttStatus && mqttStatus->pendingCount > 0)
        task.reportWarning(Error::tr("Messages not delivered to the MQTT broker: %1. %2")
                               .arg(QString::number(mqttStatus->pendingCount), mqttStatus->errorMessage));
}

void MonitorController::monitorFile(const TaskContext& task)
{
    applyCalibration(m_source.getShardReader().calibrateVideo(m_source.getVideo(), task.createSubtask(0, 0.02)));
    m_dispatcher.dispatchLogEntry({.event = Event::Calibrated});
    processSource(task.createSubtask(0.02, 1));
}

void MonitorController::monitorCamera(const TaskContext& task)
{
    const std::optional<Calibration> storedCalibration = m_dispatcher.readCalibration();
    m_source.connectCamera(m_dispatcher.getStartS(), task);
    const VideoInfo& video = m_source.getVideo().getInfo();
    validateSourceCompatibility(m_config.detection, video);
    m_dispatcher.acceptSource();
    if (storedCalibration && storedCalibration->profile.frameSize == video.size)
        applyCalibration(*storedCalibration);
    else if (!calibrateCamera(task))
        return;
    do
        processSource(task.createSilentCopy());
    while (m_isCalibrationRequested && calibrateCamera(task));
}

bool MonitorController::calibrateCamera(const TaskContext& task)
{
    const std::optional<Calibration> calibration =
        m_source.calibrateCamera(m_analyzer || findMeasurementProfile(m_config.detection), task);
    if (!calibration)
        return false;
    applyCalibration(*calibration);
    m_isCalibrationRequested = false;
    const auto [startS, endS] = m_source.endSubsampling();
    m_subsampledUntilS = endS;
    m_dispatcher.dispatchLogEntry({.event = Event::Calibrated, .timeS = endS, .subsampledS = endS - startS});
    return true;
}

void MonitorController::applyCalibration(Calibration calibration)
{
    // After a recalibration during the build, a model or reference of the earlier view must not go on answering.
    if (m_analyzer && !checkSourceView({.model = m_config.detection.model}, calibration).isEmpty()) {
        m_analyzer->removeModel();
        m_config.detection.model = nullptr;
    }
    if (m_analyzer && !checkSourceView({.reference = m_analyzer->getSettings().reference}, calibration).isEmpty())
        requestRelearning();
    calibration.profile = m_analyzer ? m_calibration->profile
                                     : selectMonitorProfile(m_config, calibration, m_source.getVideo().getInfo().path);
    m_dispatcher.storeSettings({.calibration = calibration});
    m_measurer.emplace(calibration, m_config.detection);
    // For the display; the measurer has these masks in its profiles.
    calibration.backgroundModel =
        applyRigMasks(calibration.backgroundModel, {.masks = m_config.detection.regions.maskedAreas});
    m_calibration = std::make_shared<const Calibration>(std::move(calibration));
    if (!m_analyzer)
        m_analyzer.emplace(m_config.detection, m_calibration->profile, *m_source.getVideo().getInfo().fps,
                           getPreviousHistory());
    m_analyzer->setAlarmCount(m_dispatcher.getAlarmCount());
}

void MonitorController::processSource(const TaskContext& task)
{
    VideoSource& source = m_source.getVideo();
    const int bitDepth = m_calibration->backgroundModel.bitDepth;
    m_snapshotPublisher.resetTrails(m_calibration->profile.method, *source.getInfo().fps);
    const auto processFrame = [&](const Frame& frame) {
        std::vector<Measurement> measurements = m_measurer->measureFrame(frame);
        DeferredImage image;
        if (hasStoredImage(measurements.front()))
            image = [jpeg = FrameChunk::encodeJpeg(frame, bitDepth)] { return jpeg; };
        return createFrameCallback(std::move(measurements), m_snapshotPublisher.isEnabled() ? frame : Frame(),
                                   std::move(image));
    };
    const ShardReader& shardReader = m_source.getShardReader();
    // A display needs the pixels, so it cannot run on cached measurements.
    if (const auto& cachedVideo = shardReader.getCachedVideo(); cachedVideo && !m_snapshotPublisher.isEnabled()) {
        const auto decoder = std::make_shared<DeferredImageDecoder>(*cachedVideo, bitDepth, task.threadCount);
        const auto processCachedFrame = [&](std::vector<Measurement> measurements) {
            const Measurement& measurement = measurements.front();
            DeferredImage image = hasStoredImage(measurement) ? decoder->deferImage(measurement.frame) : nullptr;
            return createFrameCallback(std::move(measurements), {}, std::move(image));
        };
        shardReader.processFrames(source, m_measurer->listProfiles(), task, processFrame, processCachedFrame);
        return;
    }
    try {
        processFrames(source, source.getInfo().getFrameRange(), task, processFrame);
    } catch (const PipelineInterruption&) {
        // Ignored: it only ends the loop over the frames of a live source.
    }
}

bool MonitorController::hasStoredImage(const Measurement& measurement)
{
    return m_dispatcher.isStorageEnabled() &&
           FrameChunk::hasStoredImage(measurement, *m_source.getVideo().getInfo().fps);
}

OrderedCallback MonitorController::createFrameCallback(std::vector<Measurement> measurements, Frame frame,
                                                       DeferredImage image)
{
    const VideoInfo& video = m_source.getVideo().getInfo();
    for (Measurement& measurement : measurements)
        measurement.timeS = measurement.timeS.value_or(static_cast<double>(measurement.frame) / *video.fps);
    return [this, &video, measurements = std::move(measurements), frame = std::move(frame),
            image = std::move(image)]() mutable {
        if (measurements.front().frame == CameraVideoSource::endOfStreamIndex || m_isCalibrationRequested)
            throw PipelineInterruption();
        analyzeFrame(frame, measurements.front(), measurements.back());
        m_dispatcher.recordFrame(std::move(measurements.front()), std::move(image), video,
                                 m_analyzer->getStatus().state);
    };
}

void MonitorController::analyzeFrame(const Frame& frame, const Measurement& measurement,
                                     const Measurement& modelMeasurement)
{
    const bool isSubsampled = *measurement.timeS <= m_subsampledUntilS;
    if (isSubsampled)
        m_analyzer->addSubsampledMeasurement(measurement);
    else
        m_analyzer->addMeasurement(measurement, modelMeasurement);
    m_dispatcher.dispatchUpdate(m_analyzer->takeUpdate());
    m_snapshotPublisher.addMeasurement(measurement, m_analyzer->getLaserTracker().getAssignment());
    if (!isSubsampled) // Subsampled frames were displayed during the calibration.
        publishFrameStatus(m_analyzer->getStatus(), frame, measurement);
}

void MonitorController::reportUnavailable(UnavailableReason reason, const Frame& frame)
{
    const MonitorStatus previous = m_status.value_or(MonitorStatus());
    publishFrameStatus({.frame = frame.index,
                        .timeS = *frame.timeS,
                        .unavailableReason = reason,
                        .layer = previous.layer,
                        .job = previous.job},
                       frame, {frame.index, frame.timeS});
}

bool MonitorController::updateStatus(MonitorStatus status)
{
    // The analyzer only detects that frames are missing; the camera status has the cause.
    QString cameraError;
    if (status.unavailableReason == UnavailableReason::NoSignal) {
        const CameraVideoSource::ConnectionStatus cameraStatus = m_source.getCameraStatus();
        cameraError = cameraStatus.errorMessage;
        if (cameraStatus.hasFormatChanged)
            status.unavailableReason = UnavailableReason::FormatChanged;
    } else {
        m_loggedCameraErrors.clear();
    }
    constexpr qsizetype maxErrorCount = 10;
    const bool isNewError = !cameraError.isEmpty() && m_loggedCameraErrors.size() < maxErrorCount &&
                            !m_loggedCameraErrors.contains(cameraError);
    if (isNewError)
        m_loggedCameraErrors << cameraError;

    const bool hasChanged = isStatusChange(m_status, status);
    m_status = status;
    if (hasChanged) {
        m_dispatcher.dispatchStatusChange(status, cameraError);
        if (m_callbacks.onStatusChange)
            m_callbacks.onStatusChange(status);
    } else if (isNewError) {
        m_dispatcher.dispatchLogEntry({.event = Event::MonitoringUnavailable,
                                       .timeS = status.timeS,
                                       .note = cameraError,
                                       .unavailableReason = status.unavailableReason});
    }
    return hasChanged;
}

void MonitorController::publishFrameStatus(const MonitorStatus& status, const Frame& frame,
                                           const Measurement& measurement)
{
    constexpr qint64 periodicTaskIntervalMs = 100;
    const bool hasChanged = updateStatus(status);
    if (m_periodicTaskTimer.hasExpired(periodicTaskIntervalMs)) {
        m_periodicTaskTimer.start();
        runPeriodicTasks();
    }
    if (m_snapshotPublisher.isSnapshotDue(hasChanged))
        m_snapshotPublisher.publishSnapshot({.status = *m_status,
                                             .frame = frame,
                                             .measurement = measurement,
                                             .calibration = m_calibration,
                                             .cameraStatus = m_source.getCameraStatus(),
                                             .storageError = m_dispatcher.getStorageError(),
                                             .mqttStatus = m_dispatcher.getMqttStatus(),
                                             .webhookError = m_dispatcher.getWebhookError()},
                                            m_analyzer ? &*m_analyzer : nullptr);
}

void MonitorController::runPeriodicTasks()
{
    for (const LogEntry& entry : m_dispatcher.adoptExternalEntries())
        if (entry.requestedCorrection)
            addLogEntry({.event = Event::Corrected,
                         .timeS = getCurrentTimeS(),
                         .author = entry.author,
                         .correction = entry.requestedCorrection});
    std::unique_lock lock(m_mutex);
    const std::vector<std::function<void()>> commands = std::exchange(m_commands, {});
    lock.unlock();
    for (const std::function<void()>& command : commands)
        command();
    if (!m_status)
        return;
    const CameraVideoSource::ConnectionStatus cameraStatus = m_source.getCameraStatus();
    m_dispatcher.runPeriodicTasks({.status = *m_status,
                                   .learnedLayerCount = m_analyzer ? m_analyzer->getLearnedLayerCount() : 0,
                                   .receivedFrameCount = cameraStatus.receivedCount,
                                   .droppedFrameCount = cameraStatus.droppedCount,
                                   .cameraError = cameraStatus.errorMessage});
    if (m_analyzer)
        m_analyzer->setAlarmCount(m_dispatcher.getAlarmCount());
    if (m_analyzer && m_analyzer->getPrediction() && m_analyzer->isLasing() && !m_status->unavailableReason)
        m_dispatcher.publishPrediction(*m_status, *m_analyzer->getPrediction(), m_config.detection.model->classes);
    if (m_analyzer)
        m_dispatcher.storeSettings({.resumePosition = m_source.findResumePosition(m_analyzer->getStatus())});
}

void MonitorController::postCommand(std::function<void()> command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
}

void MonitorController::addLogEntry(const LogEntry& entry)
{
    postCommand([this, entry = LogEntry(entry)]() mutable {
        const bool isLayerShift = entry.correction && entry.correction->layerShift != 0;
        if (isLayerShift) // A layer may have ended since the user made the entry.
            entry.correction->lastExposure = m_dispatcher.getExposureCount() - 1;
        m_dispatcher.dispatchLogEntry(entry);
        if (m_analyzer && isLayerShift)
            m_analyzer->shiftLayers(entry.correction->layerShift);
    });
}

void MonitorController::setSensitivity(Sensitivity sensitivity)
{
    postCommand([this, sensitivity] {
        m_config.detection.sensitivity = sensitivity;
        m_dispatcher.storeSettings({.config = m_config.toCbor().toMap()});
        m_dispatcher.dispatchLogEntry(
            {.event = Event::SensitivitySet, .timeS = getCurrentTimeS(), .sensitivity = sensitivity});
        if (m_analyzer)
            m_analyzer->setSensitivity(sensitivity);
    });
}

void MonitorController::requestCalibration()
{
    postCommand([this] { m_isCalibrationRequested = m_source.isLive() && m_analyzer; });
}

void MonitorController::requestRelearning()
{
    postCommand([this] {
        m_config.detection.reference = nullptr;
        m_dispatcher.dispatchLogEntry({.event = Event::Relearning, .timeS = getCurrentTimeS()});
        if (m_analyzer)
            m_analyzer->setReference(nullptr);
    });
}

} // namespace spatter
