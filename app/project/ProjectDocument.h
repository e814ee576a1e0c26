#pragma once

#include "app/common/ErrorRegistry.h"
#include "engine/core/OutputFile.h"
#include "engine/training/LabelReview.h"
#include "widgets/TaskRunner.h"

#include <QUndoStack>

#include <set>

namespace spatter {

/// The open project, shared by all workspaces: its labels with undo, and the measurement of its recordings. Errors are
/// reported to `getErrorRegistry()`, never thrown.
class ProjectDocument : public QObject {
    Q_OBJECT

public:
    /// Reads from a project that is being opened, on any thread. Its result runs just before `opened()`.
    using ProjectReader = std::function<TaskRunner::Completion(const Project&)>;
    using ContentProducer = std::function<QByteArray(const TaskContext&)>;

    ProjectDocument();

    /// Opens `path`. On failure, returns false and leaves the current project open.
    bool openProject(const QString& path, Project::Access access = Project::Access::Write);
    /// Like `openProject()`, in the background.
    void startOpeningProject(const QString& path);
    /// Sets the reader for large stored data other than labels, such as the models.
    void setProjectReader(ProjectReader reader) { m_projectReader = std::move(reader); }
    [[nodiscard]] bool isOpen() const { return m_project != nullptr; }
    [[nodiscard]] QString getPath() const { return isOpen() ? m_project->getPath() : QString(); }

    [[nodiscard]] const Labels& getLabels() const;
    /// Applies and saves `change` as one undo command called `name`. Returns false if it throws or cannot be saved.
    bool editLabels(const QString& name, const std::function<void(Labels&)>& change);
    [[nodiscard]] QUndoStack& getUndoStack() { return m_undoStack; }
    /// Calls `function` with the project, for stored data other than labels. Returns false if no project is open or
    /// `function` throws.
    bool runWithProject(const std::function<void(Project&)>& function);

    /// Returns a task that writes the result of `produceContent` to `path`, as an `OutputFile` whose inputs are the
    /// project's files, and completes with `onSaved`.
    [[nodiscard]] TaskRunner::Task createOutputTask(const QString& path, OutputKind kind,
                                                    ContentProducer produceContent,
                                                    TaskRunner::Completion onSaved = {}) const;
    /// Returns the error registry of the main window.
    [[nodiscard]] ErrorRegistry& getErrorRegistry() { return m_errorRegistry; }

    void importFiles(const QStringList& paths);
    void relinkRecordings(const QString& directory);
    void exportClips(const QString& path);

    [[nodiscard]] const RecordingCatalog& getCatalog() const { return m_catalog; }
    [[nodiscard]] bool isCatalogComplete() const
    {
        return m_catalog.videos.size() + m_catalog.errors.size() >= getLabels().recordings.size();
    }
    [[nodiscard]] bool isMeasured(Id recording) const { return m_measuredRecordings.contains(recording); }
    [[nodiscard]] bool isAllMeasured() const;
    /// Starts or resumes measurement. Cached measurements are reused.
    void startMeasuring();
    /// Cancels measurement while `isSuspended` and resumes it afterward, for tasks that measure their own inputs.
    void setMeasuringSuspended(bool isSuspended);
    /// Returns true if the user canceled measurement before it was complete.
    [[nodiscard]] bool isMeasuringPaused() const;

    /// Returns the rig of the recording at `videoPath`, or `std::nullopt` if it is not in the project or has none yet.
    [[nodiscard]] std::optional<CameraRig> findVideoRig(const QString& videoPath) const;
    /// Saves the result of `change` on a copy of the catalog's cameras as one undo command called `name`. Returns false
    /// if it throws or cannot be saved.
    bool editCameras(const QString& name, const std::function<void(RecordingCatalog&)>& change);
    /// Replaces the rig with the id of `rig`. Unlike the other members, it throws, so that an editor can stay open.
    void editRig(const CameraRig& rig);

    [[nodiscard]] TaskRunner& getMeasurementRunner() { return m_measurementRunner; }
    [[nodiscard]] TaskRunner& getImportRunner() { return m_importRunner; }
    [[nodiscard]] TaskRunner& getOpenRunner() { return m_openRunner; }
    [[nodiscard]] TaskRunner& getExportRunner() { return m_exportRunner; }
    [[nodiscard]] bool isBusy() const;

signals:
    void opened();
    void labelsChanged();
    void catalogChanged();
    /// Also emitted if measuring the recording failed.
    void recordingMeasured();
    /// Emitted when measurement has finished or was canceled.
    void measuringStopped();
    /// Emitted by a workspace to display `frames` of `recording`.
    void framesRequested(spatter::Id recording, spatter::FrameRange frames);
    /// Emitted by a workspace to step through the clips of a confusion matrix cell.
    void confusionClipsRequested(const std::vector<spatter::ReviewItem>& items);
    /// Emitted by a workspace, after `framesRequested`, to step through the clips of the group called `groupName`.
    void groupClipsRequested(const QString& groupName, const std::vector<spatter::ReviewItem>& items);

private:
    class EditCommand;
    class CamerasCommand;

    /// Reads `path` on any thread, and returns the completion that makes it the open project.
    [[nodiscard]] TaskRunner::Completion readProject(const QString& path, Project::Access access);
    [[nodiscard]] bool isOpenAt(const QString& path) const;
    void handleLabelEdit(const LabelEdit& edit);
    void setCatalog(RecordingCatalog catalog);
    /// Stores `cameras`, then swaps them with the catalog's and measures again. Throws if they cannot be stored.
    void swapCameras(std::vector<ProjectCamera>& cameras);
    void applyCameras(const QString& name, std::vector<ProjectCamera> cameras);

    ErrorRegistry m_errorRegistry;
    std::shared_ptr<Project> m_project;
    ProjectReader m_projectReader;
    QString m_openingPath;
    QUndoStack m_undoStack;
    RecordingCatalog m_catalog;
    std::set<Id> m_measuredRecordings;
    bool m_shouldResumeMeasuring = false;
    TaskRunner m_measurementRunner;
    TaskRunner m_importRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_openRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_exportRunner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
