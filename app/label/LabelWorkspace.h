#pragma once

#include "app/common/Workspace.h"
#include "app/label/ExposureSplitter.h"
#include "app/playback/MeasurementLanes.h"
#include "app/playback/VideoPlayer.h"
#include "app/project/ModelManager.h"

class QLabel;
class QStackedLayout;
class QTabBar;

namespace spatter {

class ProjectActions;
class RangeEditor;
class RecordingRig;
class RecordingListPanel;
class LabelReviewPanel;
class VideoPanel;

/// The workspace for labeling a project's recordings, on their timelines or in a table.
class LabelWorkspace : public Workspace {
    Q_OBJECT

public:
    LabelWorkspace(ProjectDocument& document, ModelManager& modelManager, const ProjectActions& actions);

    [[nodiscard]] bool isBusy() const override { return m_player.isBusy() || m_lanes.isBusy() || m_splitter.isBusy(); }
    [[nodiscard]] const VideoPlayer& getPlayer() const { return m_player; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QWidget* createVideoPage();
    [[nodiscard]] QWidget* createTimelineCard();
    [[nodiscard]] QLayout* createHeader();
    void updateCurrentPage();
    void openCurrentRecording();
    void handleVideoOpened();
    void applySettings();
    void showHeldOutPredictions(const ModelPresentation& model);
    void showFrames(Id recording, FrameRange frames);
    void showModelState();

    ProjectDocument& m_document;
    ModelManager& m_modelManager;
    ExposureSplitter m_splitter{m_document};
    VideoPlayer m_player;
    Timeline* m_timeline;
    MeasurementLanes m_lanes;
    SpanLane* m_heldOutLane;
    VideoPanel* m_videoPanel;
    RecordingRig* m_rig;
    RecordingListPanel* m_recordingPanel;
    RangeEditor* m_editor;
    LabelReviewPanel* m_reviewPanel;
    QTabBar* m_viewTabs;
    QLabel* m_modelStateLabel;
    QStackedLayout* m_pages;
    std::optional<RecordingEntry> m_requestedRecording;       ///< the recording that the player was asked to open
    std::optional<std::pair<Id, FrameRange>> m_pendingFrames; ///< displayed once their recording is open
};

} // namespace spatter
