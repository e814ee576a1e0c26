#include "app/project/ModelManager.h"

#include "engine/training/ModelRefit.h"
#include "engine/training/ModelStore.h"
#include "engine/training/TrainingPipeline.h"

namespace spatter {

class ModelManager::ActivateVersionCommand : public QUndoCommand {
public:
    /// The last of `previousVersions` is the one that `nextVersion` replaces. If `isApplied`, pushing the command does
    /// nothing.
    ActivateVersionCommand(ModelManager& manager, std::vector<Id> previousVersions, Id nextVersion, bool isApplied)
        : QUndoCommand(ModelManager::tr("use version %1").arg(nextVersion)), m_manager(manager),
          m_previousVersions(std::move(previousVersions)), m_nextVersion(nextVersion), m_isApplied(isApplied)
    {
    }

    [[nodiscard]] const std::vector<Id>& getPreviousVersions() const { return m_previousVersions; }
    void undo() override
    {
        m_manager.storeActiveVersion(m_previousVersions.back(),
                                     std::span(m_previousVersions).first(m_previousVersions.size() - 1));
    }
    void redo() override
    {
        if (!std::exchange(m_isApplied, false))
            m_manager.storeActiveVersion(m_nextVersion, m_previousVersions);
    }

private:
    ModelManager& m_manager;
    std::vector<Id> m_previousVersions;
    Id m_nextVersion;
    bool m_isApplied;
};

struct ModelManager::StoredModels {
    std::map<Id, ModelReport> reports;
    Id activeVersion = 0;
    std::shared_ptr<const TrainedModel> activeModel;
    std::vector<Id> previousVersions;
    TrainingSettings settings;
    ParameterSweep sweep;
    QStringList errorMessages;

    /// A damaged entry adds to `errorMessages`, and does not keep the others from being read.
    explicit StoredModels(const Project& project)
    {
        const auto tryReading = [this](const auto& read) {
            try {
                read();
            } catch (const Error& error) {
                errorMessages << error.what();
            }
        };
        std::vector<Id> versions;
        tryReading([&] {
            versions = project.listModelVersions();
            activeVersion = loadActiveModelVersion(project);
            previousVersions = loadPreviousModelVersions(project);
            settings = loadTrainingSettings(project);
            sweep = loadParameterSweep(project);
        });
        for (const Id version : versions)
            tryReading([&] { reports.emplace(version, loadModelReport(project, version)); });
        if (reports.contains(activeVersion))
            tryReading([&] { activeModel = std::make_shared<const TrainedModel>(loadModel(project, activeVersion)); });
    }
};

ModelManager::ModelManager(ProjectDocument& document) : m_document(document)
{
    document.setProjectReader([this](const Project& project) {
        return [this, stored = StoredModels(project)]() mutable { installStoredModels(std::move(stored)); };
    });
    // These come first, so that no other receiver finds the cache outdated.
    for (const auto signal :
         {&ProjectDocument::labelsChanged, &ProjectDocument::catalogChanged, &ProjectDocument::recordingMeasured})
        connect(&document, signal, this, [this] { m_clipSetCache.clear(); });
    connect(&document, &ProjectDocument::labelsChanged, this, [this] {
        const std::map<Id, LabelClass> previousClasses =
            std::exchange(m_displayedClasses, m_document.getLabels().classes);
        const auto getClassName = [](const auto& entry) { return entry.second.name; };
        m_document.getErrorRegistry().removeErrors(&m_trainingRunner); // its errors refer to the previous labels
        if (!std::ranges::equal(previousClasses, m_displayedClasses, {}, getClassName, getClassName)) {
            applyClassRenames();
            setActiveVersion(m_activeVersion);
        } else if (previousClasses != m_displayedClasses) {
            emit activeModelChanged();
        }
    });
    connect(&document.getMeasurementRunner(), &TaskRunner::busyChanged, this, &ModelManager::startReview);
    connect(&m_trainingRunner, &TaskRunner::busyChanged, &document, &ProjectDocument::setMeasuringSuspended);
    document.getErrorRegistry().trackErrors(m_trainingRunner);
    document.getErrorRegistry().trackErrors(m_reviewRunner);
}

void ModelManager::installStoredModels(StoredModels stored)
{
    m_clipSetCache.clear();
    m_trainingRunner.cancelTasks();
    m_displayedClasses = m_document.getLabels().classes;
    m_undoStack.clear();
    m_versions = std::move(stored.reports);
    m_settings = stored.settings;
    m_sweep = std::move(stored.sweep);
    for (const QString& message : std::as_const(stored.errorMessages))
        m_document.getErrorRegistry().reportError(&m_document, message);
    applyClassRenames();
    setActiveModel(stored.activeVersion, std::move(stored.activeModel));
    restoreUndoStack(std::move(stored.previousVersions));
    emit settingsChanged();
    emit sweepChanged();
}

ModelPresentation ModelManager::getActiveModel() const
{
    ModelPresentation presentation{m_activeModel, tr("version %1").arg(m_activeVersion.value_or(0))};
    for (const auto& [id, labelClass] : m_document.getLabels().classes) {
        presentation.colors[labelClass.name] = QColor(labelClass.rgb);
        const QString qualityText = labelClass.isGood ? tr("Good") : tr("Not good");
        const bool hasGoodClass =
            std::ranges::any_of(m_document.getLabels().classes, [](const auto& entry) { return entry.second.isGood; });
        if (!labelClass.quality.isEmpty())
            presentation.notes[labelClass.name] = hasGoodClass
                                                      ? tr("%1: expect %2").arg(qualityText, labelClass.quality)
                                                      : tr("Expect %1").arg(labelClass.quality);
        else if (hasGoodClass)
            presentation.notes[labelClass.name] = qualityText;
    }
    return presentation;
}

bool ModelManager::isStale(Id version) const
{
    const ModelReport& report = m_versions.at(version);
    const RecordingCatalog& catalog = m_document.getCatalog();
    if (!m_document.isCatalogComplete())
        return false; // unknown until the catalog is built

    try {
        const Labels& labels = m_document.getLabels();
        const RigId rigId = catalog.requireRig(labels, createCameraQuery(report));
        if (!m_clipSetCache.contains(rigId.text))
            m_clipSetCache.emplace(rigId.text, catalog.createClipSet(labels, rigId, {}));
        return report.isStaleFor(m_clipSetCache.at(rigId.text));
    } catch (const Error&) { // its camera has no clips left
        return true;
    }
}

std::vector<ReviewItem> ModelManager::listReviewItems() const
{
    return m_review ? m_review->findReviewItems(m_document.getLabels()) : std::vector<ReviewItem>();
}

void ModelManager::activateVersion(Id version)
{
    if (!m_activeVersion) {
        storeActiveVersion(version, {});
        return;
    }
    std::vector<Id> previousVersions = listPreviousVersions();
    previousVersions.push_back(*m_activeVersion);
    m_undoStack.push(new ActivateVersionCommand(*this, std::move(previousVersions), version, false));
}

void ModelManager::restoreUndoStack(std::vector<Id> previousVersions)
{
    m_undoStack.clear();
    if (!m_activeVersion)
        return;
    std::vector<Id> versions = std::move(previousVersions);
    std::erase_if(versions, [this](Id version) { return !m_versions.contains(version); });
    versions.push_back(*m_activeVersion);
    versions.erase(std::ranges::unique(versions).begin(), versions.end());
    for (auto next = versions.begin() + 1; next != versions.end(); ++next)
        m_undoStack.push(new ActivateVersionCommand(*this, {versions.begin(), next}, *next, true));
}

std::vector<Id> ModelManager::listPreviousVersions() const
{
    const auto* lastCommand = dynamic_cast<const ActivateVersionCommand*>(m_undoStack.command(m_undoStack.index() - 1));
    return lastCommand != nullptr ? lastCommand->getPreviousVersions() : std::vector<Id>();
}

std::optional<Id> ModelManager::findPreviousVersion() const
{
    const std::vector<Id> versions = listPreviousVersions();
    return versions.empty() ? std::nullopt : std::optional(versions.back());
}

void ModelManager::applyClassRenames()
{
    for (auto& [version, report] : m_versions)
        report.applyClassRenames(m_document.getLabels());
}

void ModelManager::storeActiveVersion(Id version, std::span<const Id> previousVersions)
{
    if (m_document.runWithProject([&](Project& project) {
            storeActiveModelVersion(project, version);
            storePreviousModelVersions(project, previousVersions);
        }))
        setActiveVersion(version);
}

void ModelManager::setActiveVersion(std::optional<Id> version)
{
    std::shared_ptr<const TrainedModel> model;
    if (version)
        m_document.runWithProject([&](const Project& project) {
            model = std::make_shared<const TrainedModel>(loadModel(project, *version));
        });
    setActiveModel(version.value_or(0), std::move(model));
}

void ModelManager::setActiveModel(Id version, std::shared_ptr<const TrainedModel> model)
{
    m_activeModel = std::move(model);
    m_activeVersion = m_activeModel ? std::optional(version) : std::nullopt;
    m_review.reset();
    startReview();
    emit versionsChanged();
    emit activeModelChanged();
}

void ModelManager::removeVersion(Id version)
{
    if (!m_document.runWithProject([version](Project& project) { project.removeModel(version); }))
        return;
    m_versions.erase(version);
    if (version == m_activeVersion)
        setActiveVersion(std::nullopt);
    restoreUndoStack(listPreviousVersions());
    emit versionsChanged();
}

void ModelManager::exportVersion(Id version, const QString& path)
{
    m_document.runWithProject([&](const Project& project) {
        m_document.getExportRunner().enqueueTask(m_document.createOutputTask(
            path, OutputKind::Model,
            [model = loadModel(project, version)](const TaskContext&) { return model.toBytes(); }));
    });
}

void ModelManager::setSettings(const TrainingSettings& settings)
{
    if (m_document.runWithProject([&](Project& project) { storeTrainingSettings(project, settings); }))
        m_settings = settings;
    emit settingsChanged();
}

void ModelManager::startTrainingTask(const TrainingSettings& settings, const TrainingFunction& function)
{
    m_trainingRunner.startTask([function, labels = m_document.getLabels(), knownCatalog = m_document.getCatalog(),
                                rigId = settings.rigId](const TaskContext& task) {
        RecordingCatalog catalog =
            RecordingCatalog::fromLabels(labels, knownCatalog.cameras, task.createSubtask(0, 0.1));
        for (const auto& [id, reason] : knownCatalog.errors) // some errors occur only during measurement
            catalog.excludeRecording(id, reason);
        try {
            return function(catalog.createClipSet(labels, catalog.selectRig(labels, rigId), task),
                            task.createSubtask(0.1, 1));
        } catch (const Error& error) {
            throw Error(tr("Training has failed. %1").arg(error.what()));
        }
    });
}

void ModelManager::startTrainingWithSettings(const TrainingSettings& settings)
{
    startTrainingTask(settings, [this, settings](const ClipSet& clipSet, const TaskContext& task) {
        const std::pair<TrainedModel, ModelReport> trained =
            trainModel(clipSet, settings.features, settings.options, task);
        return [this, bytes = trained.first.toBytes(), report = trained.second, reportCbor = trained.second.toCbor()] {
            Id version = 0;
            if (!m_document.runWithProject([&](Project& project) { version = project.addModel(reportCbor, bytes); }))
                return;
            m_versions.emplace(version, report).first->second.applyClassRenames(m_document.getLabels());
            // Storing and activating both block on disk I/O, so return to the event loop between them.
            m_trainingRunner.enqueueTask(
                [this, version](const TaskContext&) { return [this, version] { activateVersion(version); }; });
        };
    });
}

void ModelManager::runSweep()
{
    startTrainingTask(m_settings, [this, settings = m_settings](const ClipSet& clipSet, const TaskContext& task) {
        return [this, sweep = ParameterSweep::runSweep(clipSet, settings.features, settings.options, task)] {
            m_sweep = sweep;
            m_document.runWithProject([&sweep](Project& project) { storeParameterSweep(project, sweep); });
            emit sweepChanged();
        };
    });
}

void ModelManager::startReview()
{
    m_reviewRunner.cancelTasks();
    if (!m_activeModel || m_document.getMeasurementRunner().isBusy() || !m_document.isAllMeasured())
        return;
    m_reviewRunner.startTask([this, model = m_activeModel, report = m_versions.at(*m_activeVersion),
                              labels = m_document.getLabels(),
                              catalog = m_document.getCatalog()](const TaskContext& task) {
        return [this, review = LabelReview(*model, report, labels, catalog, task)] {
            m_review = review;
            emit reviewFinished();
        };
    });
}

} // namespace spatter
