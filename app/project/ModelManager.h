#pragma once

#include "app/common/ModelPresentation.h"
#include "app/project/ProjectDocument.h"
#include "engine/training/ParameterSweep.h"
#include "engine/training/TrainingSettings.h"

#include <span>

namespace spatter {

/// Manages the open project's model versions, the active version and the training of new versions.
class ModelManager : public QObject {
    Q_OBJECT

public:
    explicit ModelManager(ProjectDocument& document);

    [[nodiscard]] const std::map<Id, ModelReport>& getVersions() const { return m_versions; }
    [[nodiscard]] std::optional<Id> getActiveVersion() const { return m_activeVersion; }
    /// Returns the active model with the project's class colors and quality notes.
    [[nodiscard]] ModelPresentation getActiveModel() const;
    [[nodiscard]] bool isStale(Id version) const;
    /// Makes `version` active, as a command on `getUndoStack()`.
    void activateVersion(Id version);
    /// Returns the undo stack of changes to the active version, which the project stores.
    [[nodiscard]] QUndoStack& getUndoStack() { return m_undoStack; }
    /// Returns the version that an undo would restore, or `std::nullopt` if there is nothing to undo.
    [[nodiscard]] std::optional<Id> findPreviousVersion() const;
    void removeVersion(Id version);
    void exportVersion(Id version, const QString& path);

    [[nodiscard]] const TrainingSettings& getSettings() const { return m_settings; }
    void setSettings(const TrainingSettings& settings);
    /// Trains a new version in the background and makes it active.
    void startTraining() { startTrainingWithSettings(m_settings); }
    /// Like `startTraining`, but with `settings`, which are not stored.
    void startTrainingWithSettings(const TrainingSettings& settings);
    void runSweep();
    [[nodiscard]] const ParameterSweep& getSweep() const { return m_sweep; }

    /// Returns the active model's review items for the current labels.
    [[nodiscard]] std::vector<ReviewItem> listReviewItems() const;

    /// Returns true if the result of `listReviewItems` is not available yet.
    [[nodiscard]] bool isReviewPending() const { return m_activeModel && !m_review; }

    [[nodiscard]] TaskRunner& getTrainingRunner() { return m_trainingRunner; }
    [[nodiscard]] bool isBusy() const { return m_trainingRunner.isBusy() || m_reviewRunner.isBusy(); }

signals:
    void versionsChanged();
    /// Also emitted if only its class colors or quality notes changed.
    void activeModelChanged();
    void settingsChanged();
    void sweepChanged();
    void reviewFinished();

private:
    class ActivateVersionCommand;
    using TrainingFunction = std::function<TaskRunner::Completion(const ClipSet&, const TaskContext&)>;

    /// What a project stores of its models.
    struct StoredModels;

    void installStoredModels(StoredModels stored);
    void startTrainingTask(const TrainingSettings& settings, const TrainingFunction& function);
    void applyClassRenames();
    void storeActiveVersion(Id version, std::span<const Id> previousVersions);
    /// Fills the undo stack with the changes that have led from `previousVersions` to the active version.
    void restoreUndoStack(std::vector<Id> previousVersions);
    [[nodiscard]] std::vector<Id> listPreviousVersions() const;
    void setActiveVersion(std::optional<Id> version);
    /// `model` is that of `version`, or null if no version is active.
    void setActiveModel(Id version, std::shared_ptr<const TrainedModel> model);
    void startReview();

    ProjectDocument& m_document;
    std::map<Id, ModelReport> m_versions;
    std::optional<Id> m_activeVersion;
    std::shared_ptr<const TrainedModel> m_activeModel;
    std::map<Id, LabelClass> m_displayedClasses;
    /// The current clips by rig id, so that `isStale()` does not list them again for each version.
    mutable std::map<QString, ClipSet> m_clipSetCache;
    TrainingSettings m_settings;
    ParameterSweep m_sweep;
    std::optional<LabelReview> m_review;
    QUndoStack m_undoStack;

    TaskRunner m_trainingRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_reviewRunner;
};

} // namespace spatter
