#include "app/project/ProjectDocument.h"

#include "engine/core/CsvWriter.h"
#include "engine/project/RecordingImport.h"
#include "engine/project/Relinking.h"
#include "engine/storage/ClipTable.h"

#include <QFileInfo>

namespace spatter {

/// Undo and redo are the same operation: applying `m_edit` returns its inverse, which replaces it.
class ProjectDocument::EditCommand : public QUndoCommand {
public:
    EditCommand(ProjectDocument& document, const QString& name, LabelEdit inverseEdit)
        : QUndoCommand(name), m_document(document), m_edit(std::move(inverseEdit))
    {
    }

    void undo() override { applyAndInvertEdit(); }

    void redo() override
    {
        if (std::exchange(m_isPushed, true))
            applyAndInvertEdit();
    }

private:
    void applyAndInvertEdit()
    {
        if (m_document.runWithProject([this](Project& project) { m_edit = project.applyEdit(m_edit); }))
            m_document.handleLabelEdit(m_edit);
        else // the remaining commands no longer match the stored labels
            QMetaObject::invokeMethod(&m_document.m_undoStack, &QUndoStack::clear, Qt::QueuedConnection);
    }

    ProjectDocument& m_document;
    LabelEdit m_edit;
    bool m_isPushed = false;
};

class ProjectDocument::CamerasCommand : public QUndoCommand {
public:
    CamerasCommand(ProjectDocument& document, const QString& name, std::vector<ProjectCamera> previousCameras)
        : QUndoCommand(name), m_document(document), m_cameras(std::move(previousCameras))
    {
    }

    void undo() override { swapCameras(); }

    void redo() override
    {
        if (std::exchange(m_isPushed, true))
            swapCameras();
    }

private:
    void swapCameras()
    {
        m_document.runWithProject([this](const Project&) { m_document.swapCameras(m_cameras); });
    }

    ProjectDocument& m_document;
    std::vector<ProjectCamera> m_cameras;
    bool m_isPushed = false;
};

ProjectDocument::ProjectDocument()
{
    for (const TaskRunner* runner : {&m_measurementRunner, &m_importRunner, &m_openRunner, &m_exportRunner})
        m_errorRegistry.trackErrors(*runner);
    connect(&m_measurementRunner, &TaskRunner::busyChanged, this, [this](bool isRunnerBusy) {
        if (!isRunnerBusy)
            emit measuringStopped();
    });
}

bool ProjectDocument::isBusy() const
{
    return std::ranges::any_of(std::array{&m_measurementRunner, &m_importRunner, &m_openRunner, &m_exportRunner},
                               &TaskRunner::isBusy);
}

bool ProjectDocument::isOpenAt(const QString& path) const
{
    return isOpen() && QFileInfo(path) == QFileInfo(getPath());
}

bool ProjectDocument::openProject(const QString& path, Project::Access access)
{
    m_openRunner.cancelTasks();
    m_errorRegistry.removeErrors(&m_openRunner);
    try {
        if (access == Project::Access::Create || !isOpenAt(path))
            readProject(path, access)();
        return true;
    } catch (const Error& error) {
        m_errorRegistry.reportError(&m_openRunner, error.what());
        return false;
    }
}

void ProjectDocument::startOpeningProject(const QString& path)
{
    // A second attempt would conflict with the write lock of the first.
    if (m_openRunner.isBusy() && path == m_openingPath)
        return;
    m_openingPath = path;
    m_openRunner.startTask([this, path, isAlreadyOpen = isOpenAt(path)](const TaskContext&) {
        return isAlreadyOpen ? TaskRunner::Completion() : readProject(path, Project::Access::Write);
    });
}

TaskRunner::Completion ProjectDocument::readProject(const QString& path, Project::Access access)
{
    const auto project = std::make_shared<Project>(path, access);
    return [this, project, cameras = loadCameras(*project),
            installStoredData = m_projectReader ? m_projectReader(*project) : TaskRunner::Completion()] {
        m_catalog = {.cameras = cameras};
        m_project = project;
        m_importRunner.cancelTasks();
        m_errorRegistry.removeErrors(this);
        m_errorRegistry.removeErrors(&m_importRunner);
        m_undoStack.clear();
        m_measuredRecordings.clear();
        startMeasuring();
        if (installStoredData)
            installStoredData();
        emit opened();
        emit labelsChanged();
    };
}

const Labels& ProjectDocument::getLabels() const
{
    static const Labels emptyLabels;
    return isOpen() ? m_project->getLabels() : emptyLabels;
}

bool ProjectDocument::runWithProject(const std::function<void(Project&)>& function)
{
    try {
        if (isOpen())
            function(*m_project);
        return isOpen();
    } catch (const Error& error) {
        m_errorRegistry.reportError(this, error.what());
        return false;
    }
}

bool ProjectDocument::editLabels(const QString& name, const std::function<void(Labels&)>& change)
{
    m_errorRegistry.removeErrors(this);
    LabelEdit inverseEdit;
    if (!runWithProject([&](Project& project) { inverseEdit = project.modifyLabels(change); }))
        return false;
    if (!inverseEdit.isEmpty()) {
        m_undoStack.push(new EditCommand(*this, name, inverseEdit));
        handleLabelEdit(inverseEdit);
    }
    return true;
}

void ProjectDocument::handleLabelEdit(const LabelEdit& edit)
{
    for (const auto& [id, entry] : edit.recordings) {
        m_catalog.videos.erase(id);
        m_catalog.errors.erase(id);
        m_measuredRecordings.erase(id);
    }
    if (!edit.recordings.empty())
        startMeasuring();
    emit labelsChanged();
}

TaskRunner::Task ProjectDocument::createOutputTask(const QString& path, OutputKind kind, ContentProducer produceContent,
                                                   TaskRunner::Completion onSaved) const
{
    return [path, kind, inputPaths = isOpen() ? m_project->listFiles() : QStringList(),
            produceContent = std::move(produceContent), onSaved = std::move(onSaved)](const TaskContext& task) {
        const OutputFile file(path, kind, inputPaths);
        const QByteArray content = produceContent(task);
        task.throwIfCancelled();
        file.writeContent(content);
        return onSaved;
    };
}

void ProjectDocument::importFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_importRunner.enqueueTask([this, paths, knownRecordings = getLabels().recordings](const TaskContext& task) {
        return [this, importResult = RecordingImport::fromPaths(paths, task, knownRecordings)] {
            editLabels(tr("add files"), [&importResult](Labels& labels) { importResult.addToLabels(labels); });
        };
    });
}

void ProjectDocument::relinkRecordings(const QString& directory)
{
    m_importRunner.enqueueTask([this, directory, originalLabels = getLabels()](const TaskContext& task) {
        return [this, directory, movedRecordings = findMovedRecordings(originalLabels, directory, task)] {
            if (movedRecordings.empty())
                m_errorRegistry.reportError(
                    &m_importRunner,
                    tr("%1: None of the missing recordings is in this folder or below it.").arg(directory));
            editLabels(tr("relink"),
                       [&movedRecordings](Labels& labels) { spatter::relinkRecordings(labels, movedRecordings); });
        };
    });
}

void ProjectDocument::exportClips(const QString& path)
{
    m_exportRunner.enqueueTask(
        createOutputTask(path, OutputKind::Csv, [path, labels = getLabels()](const TaskContext&) {
            return byteOrderMark + formatClipTable(labels.createClips(), path);
        }));
}

bool ProjectDocument::isAllMeasured() const
{
    return m_measuredRecordings.size() + m_catalog.errors.size() >= getLabels().recordings.size();
}

void ProjectDocument::startMeasuring()
{
    m_measurementRunner.startTask([this, labels = getLabels(),
                                   cameras = m_catalog.cameras](const TaskContext& task) -> TaskRunner::Completion {
        const RecordingCatalog catalog = RecordingCatalog::fromLabels(labels, cameras, task.createSubtask(0, 0.1));
        m_measurementRunner.postCompletion(task, [this, copy = catalog]() mutable { setCatalog(std::move(copy)); });
        measureAllRecordings(catalog, task.createSubtask(0.1, 1), [this, &task](Id id, const QString& errorMessage) {
            m_measurementRunner.postCompletion(task, [this, id, errorMessage] {
                if (errorMessage.isEmpty()) {
                    m_measuredRecordings.insert(id);
                } else {
                    m_catalog.excludeRecording(id, errorMessage);
                }
                emit recordingMeasured();
            });
        });
        // Last, because it reads each large recording once more.
        return [this, fingerprints = computeMissingFingerprints(labels, HashScope::AllFiles, task)] {
            if (!fingerprints.empty())
                runWithProject([&](Project& project) {
                    project.modifyLabels([&](Labels& changed) { setFullFingerprints(changed, fingerprints); });
                });
        };
    });
}

void ProjectDocument::setMeasuringSuspended(bool isSuspended)
{
    if (isSuspended) {
        m_shouldResumeMeasuring = !isMeasuringPaused();
        m_measurementRunner.cancelTasks();
    } else if (std::exchange(m_shouldResumeMeasuring, false)) {
        startMeasuring();
    }
}

bool ProjectDocument::isMeasuringPaused() const
{
    return !m_measurementRunner.isBusy() && !m_shouldResumeMeasuring && !isAllMeasured();
}

void ProjectDocument::setCatalog(RecordingCatalog catalog)
{
    m_catalog = std::move(catalog);
    runWithProject([this](Project& project) { storeCameras(project, m_catalog.cameras); });
    emit catalogChanged();
}

std::optional<CameraRig> ProjectDocument::findVideoRig(const QString& videoPath) const
{
    const ProjectCamera* camera = findCameraWithVideo(m_catalog.cameras, getLabels(), videoPath);
    return camera != nullptr ? std::optional(camera->rig) : std::nullopt;
}

bool ProjectDocument::editCameras(const QString& name, const std::function<void(RecordingCatalog&)>& change)
{
    m_errorRegistry.removeErrors(this);
    return runWithProject([&](const Project&) {
        RecordingCatalog catalog = m_catalog;
        change(catalog);
        applyCameras(name, std::move(catalog.cameras));
    });
}

void ProjectDocument::editRig(const CameraRig& rig)
{
    std::vector<ProjectCamera> cameras = m_catalog.cameras;
    updateCameraRig(cameras, rig);
    applyCameras(tr("edit the camera rig"), std::move(cameras));
}

void ProjectDocument::applyCameras(const QString& name, std::vector<ProjectCamera> cameras)
{
    swapCameras(cameras);
    m_undoStack.push(new CamerasCommand(*this, name, std::move(cameras)));
}

void ProjectDocument::swapCameras(std::vector<ProjectCamera>& cameras)
{
    storeCameras(*m_project, cameras);
    std::swap(m_catalog.cameras, cameras);
    m_measuredRecordings.clear();
    startMeasuring();
    emit catalogChanged();
}

} // namespace spatter
