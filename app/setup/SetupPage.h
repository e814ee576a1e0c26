#pragma once

#include "app/common/ModelPresentation.h"
#include "app/live/MonitorWorker.h"
#include "widgets/TaskRunner.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace spatter {

class BuildDetailsForm;
class DetectionSettingsForm;
class JobSettingsForm;
class LiveView;
class MqttSettingsForm;
class ErrorRegistry;
class ProjectDocument;
class RegionEditor;
class RigDialog;
struct CameraQuery;
class SetupChecksPanel;
class SimulatorBar;
class CameraSourceForm;
class StorageSettingsForm;
class WebhookSettingsForm;

/// Edits the configuration of a build next to a camera preview.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    explicit SetupPage(ProjectDocument& project);
    ~SetupPage() override;
    Q_DISABLE_COPY_MOVE(SetupPage)

    /// If `config` has a directory, that build is resumed.
    void editConfig(const MonitorConfig& config);
    void setModel(const ModelPresentation& model);
    void startPreview();
    [[nodiscard]] bool isBusy() const;

signals:
    /// Emitted after the preview has released the camera.
    void configAccepted(const spatter::MonitorConfig& config);
    void canceled();
    void buildListRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* createRegionToolbar();
    [[nodiscard]] QWidget* createFormCard();

    /// Loads the rig of the source with `address`, unless it is loaded already.
    void loadRig(const QString& address);
    void setRig(std::optional<CameraRig> rig);
    /// Stores `rig` in the project if the source is one of its recordings, or else with the source. Throws on failure.
    void saveRig(const CameraRig& rig);
    /// Replaces a missing rig, or one for another frame size, by a default rig for `frameSize`.
    void fitRigToCamera(cv::Size frameSize);
    void openRigEditor();
    [[nodiscard]] CameraQuery createSourceQuery(cv::Size frameSize) const;

    void showPreview(const MonitorConfig& config);
    void stopPreview(const QString& message);
    /// Cancels the previous start attempt and clears its error.
    void resetStartAttempt();
    void showSnapshot();
    void prepareBuild();

    ProjectDocument& m_project;
    ErrorRegistry& m_errorRegistry;
    QLabel* m_titleLabel;
    LiveView* m_view;
    RegionEditor* m_regionEditor;
    SimulatorBar* m_simulatorBar;
    SetupChecksPanel* m_checksPanel;
    CameraSourceForm* m_sourceForm;
    DetectionSettingsForm* m_detectionForm;
    JobSettingsForm* m_jobForm;
    StorageSettingsForm* m_storageForm;
    BuildDetailsForm* m_detailsForm;
    WebhookSettingsForm* m_webhookForm;
    MqttSettingsForm* m_mqttForm;
    QAction* m_startAction;
    QAction* m_rigAction;
    QPointer<RigDialog> m_rigDialog;
    std::optional<CameraRig> m_rig;
    std::optional<PlateMapping> m_resumedPlate; ///< Applies if `m_rig` has no plate.
    QString m_rigAddress;                       ///< The source that `m_rig` belongs to, without its secrets.
    /// The masks of a configuration from before rigs, which are added to the rig of its source.
    std::vector<cv::Rect> m_inheritedMasks;
    bool m_isRigUnsaved = false;
    bool m_isResuming = false;
    bool m_isPreviewSuspended = false; ///< The preview restarts when the page is shown again.
    ModelPresentation m_model;
    std::optional<VideoInfo> m_camera; ///< Set once the preview has opened the camera.
    std::unique_ptr<MonitorWorker> m_preview;
    PlaybackSource m_indexedPlayback; ///< The index of the previewed recording.
    TaskRunner m_indexRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_referenceRunner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
