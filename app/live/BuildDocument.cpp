#include "app/live/BuildDocument.h"

#include "app/live/FollowerWorker.h"
#include "app/live/MonitorPreferences.h"
#include "app/report/BuildReport.h"
#include "engine/core/OutputFile.h"
#include "engine/history/ReferenceLibrary.h"
#include "engine/journal/BuildDatabase.h"
#include "engine/monitor/StatusFileWriter.h"

namespace spatter {
namespace {

/// Gives a stored `config` that had a webhook the user's saved one. Returns why it has none, or an empty string.
QString restoreWebhook(MonitorConfig& config)
{
    if (config.webhook || !config.storedWebhookFormat)
        return {};
    QString message =
        BuildDocument::tr("This build's notifications are off. Resume it from the setup page to enter the URL again.");
    try {
        const std::optional<WebhookSettings> saved = loadWebhookSettings();
        if (!saved || saved->format != config.storedWebhookFormat)
            return message;
        saved->validateFields();
        config.webhook = saved;
        return {};
    } catch (const Error& error) {
        return error.what() + (' ' + message);
    }
}

} // namespace

BuildDocument::BuildDocument(ErrorRegistry& errorRegistry) : m_errorRegistry(errorRegistry)
{
    errorRegistry.trackErrors(m_loader);
    connect(&m_reportWriter, &BuildReportWriter::failed, this,
            [this](const QString& message) { m_errorRegistry.reportError(this, message); });
}

BuildDocument::~BuildDocument() = default;

void BuildDocument::runWithErrorReporting(const std::function<void()>& function)
{
    m_errorRegistry.removeErrors(this);
    try {
        function();
    } catch (const Error& error) {
        m_errorRegistry.reportError(this, error.what());
    }
}

bool BuildDocument::isAttached() const
{
    return m_followerWorker && m_followerWorker->getActivity() != BuildFollower::MonitorActivity::None;
}

bool BuildDocument::isMonitorLost() const
{
    return m_followerWorker && m_followerWorker->getActivity() == BuildFollower::MonitorActivity::Lost;
}

const MonitorSnapshot* BuildDocument::findSnapshot() const
{
    if (m_worker)
        return &m_worker->getSnapshot();
    return isAttached() ? &m_followerWorker->getSnapshot() : nullptr;
}

bool BuildDocument::startMonitoring(MonitorConfig config)
{
    const QString webhookError = restoreWebhook(config);
    runWithErrorReporting([&] { m_worker = std::make_unique<MonitorWorker>(config); });
    if (!m_worker)
        return false;
    m_loader.cancelTasks();
    m_errorRegistry.removeErrors(&m_loader);
    preferences::setRunningBuildDirectory(config.directory);
    connect(m_worker.get(), &MonitorWorker::updateReceived, this, &BuildDocument::appendUpdate);
    connect(m_worker.get(), &MonitorWorker::snapshotChanged, this, &BuildDocument::snapshotChanged);
    connect(m_worker.get(), &MonitorWorker::finished, this, &BuildDocument::handleMonitoringFinished,
            Qt::QueuedConnection);
    const BuildHistory& history = m_worker->getController().getPreviousHistory();
    setBuild(config, history, BuildLayerMap(history), {}, nullptr);
    if (!webhookError.isEmpty())
        m_errorRegistry.reportError(this, webhookError);
    return true;
}

void BuildDocument::setBuild(const MonitorConfig& config, BuildHistory history, BuildLayerMap layerMap,
                             const QString& replayDescription, std::unique_ptr<FollowerWorker> followerWorker)
{
    // Keep the previous follower alive until the views have released its last frame.
    std::swap(m_followerWorker, followerWorker);
    if (m_followerWorker) {
        connect(m_followerWorker.get(), &FollowerWorker::updateReceived, this, &BuildDocument::appendUpdate);
        connect(m_followerWorker.get(), &FollowerWorker::activityChanged, this, &BuildDocument::buildReset);
        connect(m_followerWorker.get(), &FollowerWorker::snapshotChanged, this, &BuildDocument::snapshotChanged);
    }
    m_hasMonitoringFailed = false;
    m_config = config;
    m_history = std::move(history);
    m_layerMap = std::move(layerMap);
    m_replayDescription = replayDescription;
    preferences::addRecentBuild(config.directory);
    emit buildReset();
    if (!m_history.damagedRowCounts.empty())
        m_errorRegistry.reportError(this, m_history.formatDamage(config.directory));
}

void BuildDocument::stopMonitoring()
{
    if (m_worker)
        m_worker->stopMonitoring();
}

void BuildDocument::handleMonitoringFinished(const QString& errorMessage)
{
    // Keep the worker alive until the views have released its last frame.
    const std::unique_ptr<MonitorWorker> finishedWorker = std::move(m_worker);
    m_hasMonitoringFailed = finishedWorker->hasFailed();
    preferences::setRunningBuildDirectory({});
    emit buildReset();
    saveReport(getReportPath(m_config.directory));
    if (!errorMessage.isEmpty())
        m_errorRegistry.reportError(this, errorMessage);
}

bool BuildDocument::checkCanOpen()
{
    m_errorRegistry.removeErrors(this);
    if (m_worker)
        m_errorRegistry.reportError(this, tr("Stop monitoring this build before opening another."));
    return !m_worker;
}

void BuildDocument::openBuild(const QString& directory)
{
    if (!checkCanOpen())
        return;
    m_loader.startTask([this, directory](const TaskContext&) {
        BuildFollower follower(directory);
        BuildHistory history = follower.readHistory();
        const BuildFollower::Changes changes = follower.readChanges();
        history.appendUpdate(changes.update);
        BuildLayerMap layerMap(history);
        return [this, config = MonitorConfig::loadFromBuild(directory), history = std::move(history),
                layerMap = std::move(layerMap), follower, changes]() mutable {
            setBuild(config, std::move(history), std::move(layerMap), {},
                     std::make_unique<FollowerWorker>(follower, changes));
        };
    });
}

void BuildDocument::startReplay(const QString& directory, const ReplayOverrides& overrides, const QString& overrideName)
{
    if (!checkCanOpen())
        return;
    const QString description =
        (overrides.model ? tr("With the model %1") : tr("With the reference %1")).arg(overrideName);
    m_loader.startTask([this, directory, overrides, description](const TaskContext& task) {
        BuildHistory history = replayBuild(directory, overrides, task);
        BuildLayerMap layerMap(history);
        return [this, description, config = MonitorConfig::loadFromBuild(directory), history = std::move(history),
                layerMap = std::move(layerMap)]() mutable {
            setBuild(config, std::move(history), std::move(layerMap), description, nullptr);
        };
    });
}

void BuildDocument::saveReport(const QString& path)
{
    m_errorRegistry.removeErrors(this);
    startSavingReport(path, [this, path] { emit fileSaved(tr("The report is saved as %1").arg(path), path); });
}

void BuildDocument::startSavingReport(const QString& path, TaskRunner::Completion onSaved)
{
    // A follower's history is that of the database, so the writer reads it there, and this thread copies nothing.
    m_reportWriter.saveReport(m_followerWorker ? std::nullopt : std::optional(m_history), m_config.directory, path,
                              std::move(onSaved));
}

void BuildDocument::saveReference(const QString& path)
{
    runWithErrorReporting([&] {
        OutputFile(path, OutputKind::Reference)
            .writeContent(exportLatestReference(m_history, m_config.directory).toBytes());
        emit fileSaved(tr("The reference is saved as %1").arg(path), path);
    });
}

void BuildDocument::appendUpdate(const BuildUpdate& update)
{
    m_history.appendUpdate(update);
    if (std::ranges::any_of(update.log, [](const LogEntry& entry) { return entry.correction.has_value(); }))
        m_layerMap = {};
    m_layerMap.updateCells(m_history);
    for (const LogEntry& entry : update.log)
        if (entry.alarmNumber >= 1 && entry.alarmNumber <= std::ssize(m_history.alarms) &&
            (entry.isDisposition() || entry.event == LogEntry::Event::Alarm))
            m_layerMap.updateDismissals(m_history, m_history.alarms[entry.alarmNumber - 1]);
    m_config.details = m_history.metadata.details;
    emit updateAppended(update);
}

void BuildDocument::addLogEntry(LogEntry entry)
{
    entry.timeS = m_history.getDurationS();
    if (m_worker)
        m_worker->getController().addLogEntry(entry);
    else
        runWithErrorReporting([&] { storeLogEntry(std::move(entry)); });
}

void BuildDocument::storeLogEntry(LogEntry entry)
{
    if (entry.correction && entry.correction->layerShift != 0 && isAttached() && !isMonitorLost()) {
        // Only the monitor knows which layers have ended meanwhile, and it must go on counting from the new number.
        entry.event = LogEntry::Event::CorrectionRequested;
        entry.requestedCorrection = std::exchange(entry.correction, std::nullopt);
    }
    const BuildUpdate update{.log = {entry}};
    BuildDatabase(m_config.directory).writeUpdate(update);
    if (m_followerWorker)
        m_followerWorker->synchronizeNow();
    else
        appendUpdate(update);
    refreshStatusPage(m_history, m_config.directory);
    if (!isAttached())
        startSavingReport(getReportPath(m_config.directory), {});
}

void BuildDocument::setSensitivity(Sensitivity sensitivity)
{
    m_config.detection.sensitivity = sensitivity;
    if (m_worker)
        m_worker->getController().setSensitivity(sensitivity);
}

} // namespace spatter
