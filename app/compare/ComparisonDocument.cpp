#include "app/compare/ComparisonDocument.h"

#include "app/report/ComparisonReport.h"
#include "app/report/ProcessMapFigure.h"
#include "engine/core/EnglishTextScope.h"
#include "engine/pipeline/LaserStreams.h"
#include "engine/project/SavedComparisons.h"
#include "engine/training/ModelStore.h"
#include "engine/training/StudyTables.h"

namespace spatter {
namespace {

/// Returns `comparison` with its notes in English.
Comparison recomputeInEnglish(const Comparison& comparison)
{
    const EnglishTextScope englishScope;
    return Comparison::compareClips(comparison.clipSet, comparison.summaries, comparison.settings);
}

} // namespace

ComparisonDocument::ComparisonDocument(ProjectDocument& project) : m_project(project)
{
    connect(&project, &ProjectDocument::opened, this, &ComparisonDocument::loadSettings);
    connect(&project, &ProjectDocument::labelsChanged, this, &ComparisonDocument::recomputeResult);
    connect(&project, &ProjectDocument::catalogChanged, this, &ComparisonDocument::recomputeResult);
    connect(&m_comparisonTaskRunner, &TaskRunner::failed, this,
            [this](const QString& errorMessage) { setResult(nullptr, errorMessage); });
    connect(&m_comparisonTaskRunner, &TaskRunner::warningReported, this,
            [this](const QString& message) { m_project.getErrorRegistry().reportError(this, message); });
    for (const TaskRunner* runner :
         {&m_thresholdTaskRunner, &m_trackingTaskRunner, &m_predictionTaskRunner, &m_reportTaskRunner})
        project.getErrorRegistry().trackErrors(*runner);
}

bool ComparisonDocument::isBusy() const
{
    return std::ranges::any_of(std::array{&m_comparisonTaskRunner, &m_thresholdTaskRunner, &m_trackingTaskRunner,
                                          &m_predictionTaskRunner, &m_reportTaskRunner},
                               &TaskRunner::isBusy);
}

void ComparisonDocument::loadSettings()
{
    m_comparisonTaskRunner.cancelTasks();
    m_allSettings.clear();
    m_project.runWithProject([this](const Project& project) { m_allSettings = loadComparisons(project); });
    if (m_allSettings.empty())
        m_allSettings.push_back({.name = "Comparison"});
    m_selectedIndex = 0;
    m_comparisonRunner = std::make_shared<ComparisonRunner>();
    setResult(nullptr, {});
    emit settingsChanged();
}

void ComparisonDocument::saveSettings()
{
    m_project.runWithProject([this](Project& project) { storeComparisons(project, m_allSettings); });
}

void ComparisonDocument::selectComparison(int index)
{
    m_selectedIndex = std::clamp(index, 0, static_cast<int>(m_allSettings.size()) - 1);
    emit settingsChanged();
    recomputeResult();
}

void ComparisonDocument::modifySettings(const std::function<void(ComparisonSettings&)>& modifier)
{
    modifier(m_allSettings[m_selectedIndex]);
    saveSettings();
    selectComparison(m_selectedIndex);
}

void ComparisonDocument::addComparison(const QString& name)
{
    if (std::ranges::any_of(m_allSettings, [&](const ComparisonSettings& existing) {
            return existing.name.compare(name, Qt::CaseInsensitive) == 0;
        })) {
        m_project.getErrorRegistry().reportError(this, tr("A comparison named \"%1\" already exists.").arg(name));
        return;
    }
    m_allSettings.push_back(getSettings());
    m_selectedIndex = static_cast<int>(m_allSettings.size()) - 1;
    modifySettings([&name](ComparisonSettings& copy) { copy.name = name; });
}

void ComparisonDocument::removeSelectedComparison()
{
    if (m_allSettings.size() > 1)
        m_allSettings.erase(m_allSettings.begin() + m_selectedIndex);
    saveSettings();
    selectComparison(m_selectedIndex);
}

void ComparisonDocument::setActive(bool isActive)
{
    m_isActive = isActive;
    if (m_isStale)
        recomputeResult();
}

void ComparisonDocument::recomputeResult()
{
    m_project.getErrorRegistry().removeErrors(this);
    m_isStale = !m_isActive || !m_project.isOpen() || !m_project.isCatalogComplete();
    if (m_isStale) {
        m_comparisonTaskRunner.cancelTasks();
        return;
    }
    m_comparisonTaskRunner.startTask([this, comparisonRunner = m_comparisonRunner, labels = m_project.getLabels(),
                                      catalog = m_project.getCatalog(),
                                      settings = getSettings()](const TaskContext& task) mutable {
        ClipSet clipSet = catalog.createClipSet(labels, catalog.selectRig(labels, settings.rigId), task);
        settings = catalog.applyRigScale(labels, settings);
        if (settings.isGroupedBy(column::laser))
            clipSet = splitClipsByLaser(std::move(clipSet), task);
        // A group that was relabeled or excluded cannot remain the reference.
        const auto isReference = [&](const Clip& clip) {
            return getGroupName(clip, settings) == settings.referenceGroup &&
                   !settings.exclusionReasons.contains(ComparisonSettings::computeClipKey(clip));
        };
        if (std::ranges::none_of(clipSet.clips, isReference))
            settings.referenceGroup.clear();
        return [this,
                result = std::make_shared<const Comparison>(comparisonRunner->runComparison(clipSet, settings, task))] {
            if (result->settings.referenceGroup != this->getSettings().referenceGroup)
                clearReferenceGroup();
            setResult(result, {});
        };
    });
}

void ComparisonDocument::clearReferenceGroup()
{
    // The saved settings must give the same result on the command line. Keep the reference while recordings are
    // missing, because its group may become available again.
    if (m_project.getCatalog().hasMissingFiles)
        return;
    m_allSettings[m_selectedIndex].referenceGroup.clear();
    saveSettings();
}

void ComparisonDocument::setResult(std::shared_ptr<const Comparison> result, const QString& errorMessage)
{
    const bool hasSameSummaries = result && m_result && result->summaries == m_result->summaries;
    const bool isUnchanged =
        hasSameSummaries && result->settings == m_result->settings && result->clipSet.clips == m_result->clipSet.clips;
    m_result = std::move(result);
    m_errorMessage = errorMessage;
    if (!isUnchanged) {
        for (TaskRunner* runner : {&m_thresholdTaskRunner, &m_trackingTaskRunner, &m_predictionTaskRunner}) {
            runner->cancelTasks();
            m_project.getErrorRegistry().removeErrors(runner);
        }
        m_thresholdSensitivity.reset();
        m_trajectoryComparison.reset();
        m_predictions.reset();
    }
    if (!hasSameSummaries)
        m_trajectorySummaries.reset();
    emit resultChanged();
}

const ThresholdSensitivity* ComparisonDocument::requestThresholdSensitivity()
{
    if (!m_thresholdSensitivity && m_result && !m_thresholdTaskRunner.isBusy())
        m_thresholdTaskRunner.startTask([this, result = m_result](const TaskContext& task) {
            return [this, sensitivity = ThresholdSensitivity::fromComparison(*result, task)] {
                m_thresholdSensitivity = sensitivity;
                emit resultChanged();
            };
        });
    return m_thresholdSensitivity ? &*m_thresholdSensitivity : nullptr;
}

const TrajectoryComparison* ComparisonDocument::requestTrajectoryComparison()
{
    if (!m_trajectoryComparison && m_result && !m_trackingTaskRunner.isBusy())
        m_trackingTaskRunner.startTask(
            [this, result = m_result, cachedSummaries = m_trajectorySummaries](const TaskContext& task) {
                const std::vector<TrajectorySummary> summaries =
                    cachedSummaries ? *cachedSummaries : computeTrajectorySummaries(result->clipSet, task);
                return [this, summaries, trajectories = TrajectoryComparison::compareTrajectories(*result, summaries)] {
                    m_trajectorySummaries = summaries;
                    m_trajectoryComparison = trajectories;
                    emit resultChanged();
                };
            });
    return m_trajectoryComparison ? &*m_trajectoryComparison : nullptr;
}

ComparisonDocument::ClipPredictor ComparisonDocument::createClipPredictor()
{
    ClipPredictor predictor = [](const ClipSet&, const TaskContext&) { return ClipPredictions(); };
    m_project.runWithProject([&predictor](const Project& project) {
        const Id version = loadActiveModelVersion(project);
        if (std::ranges::contains(project.listModelVersions(), version))
            predictor = std::bind_front(ClipPredictions::predictClips, loadModel(project, version),
                                        loadModelReport(project, version));
    });
    return predictor;
}

const ClipPredictions* ComparisonDocument::requestPredictions()
{
    m_project.runWithProject([this](const Project& project) {
        if (std::exchange(m_predictionVersion, loadActiveModelVersion(project)) != m_predictionVersion) {
            m_predictionTaskRunner.cancelTasks();
            m_predictions.reset();
        }
    });
    if (!m_predictions && m_result && !m_predictionTaskRunner.isBusy())
        m_predictionTaskRunner.startTask(
            [this, result = m_result, predict = createClipPredictor()](const TaskContext& task) {
                return [this, predictions = predict(result->clipSet, task)] {
                    m_predictions = predictions;
                    emit resultChanged();
                };
            });
    return m_predictions ? &*m_predictions : nullptr;
}

void ComparisonDocument::saveTable(const QString& path, TableRows rows)
{
    const auto formatTable = [rows, displayedResult = m_result](const TaskContext& task) {
        const Comparison result = recomputeInEnglish(*displayedResult);
        return rows == TableRows::Clips ? formatClipValueTable(result) : formatFrameValueTable(result, task);
    };
    m_reportTaskRunner.enqueueTask(
        m_project.createOutputTask(path, OutputKind::Csv, formatTable, [this, path] { emit tableSaved(path); }));
}

void ComparisonDocument::saveReport(const QString& path)
{
    const auto renderReport = [path, displayedResult = m_result, thresholds = m_thresholdSensitivity,
                               summaries = m_trajectorySummaries,
                               predict = ProcessMapFigure(*m_result).isPredictionRequired()
                                             ? createClipPredictor()
                                             : ClipPredictor()](const TaskContext& task) {
        const EnglishTextScope englishScope;
        const Comparison result = recomputeInEnglish(*displayedResult);
        const ClipPredictions predictions =
            predict ? predict(result.clipSet, task.createSubtask(0, 0)) : ClipPredictions();
        const TrajectoryComparison trajectories = TrajectoryComparison::compareTrajectories(
            result, summaries ? *summaries : computeTrajectorySummaries(result.clipSet, task.createSubtask(0, 0.3)));
        const Report report = createComparisonReport(
            result,
            thresholds ? *thresholds : ThresholdSensitivity::fromComparison(result, task.createSubtask(0.3, 0.8)),
            trajectories, &predictions);
        return report.renderForPath(path, task.createSubtask(0.8, 1));
    };
    try {
        m_reportTaskRunner.enqueueTask(m_project.createOutputTask(path, Report::getOutputKind(path), renderReport,
                                                                  [this, path] { emit reportSaved(path); }));
    } catch (const Error& error) {
        m_project.getErrorRegistry().reportError(&m_reportTaskRunner, error.what());
    }
}

} // namespace spatter
