#include "app/label/LabelWorkspace.h"

#include "app/common/TaskProgressBar.h"
#include "app/label/ClassPanel.h"
#include "app/label/ClipTablePage.h"
#include "app/label/LabelReviewPanel.h"
#include "app/label/RangeEditor.h"
#include "app/label/RecordingListPanel.h"
#include "app/playback/PlaybackControls.h"
#include "app/playback/PlayerErrors.h"
#include "app/playback/VideoPanel.h"
#include "app/project/ProjectActions.h"
#include "app/project/RecordingRig.h"
#include "widgets/EmptyState.h"
#include "widgets/WidgetFactory.h"
#include "widgets/timeline/EditableSpanLane.h"
#include "widgets/timeline/TimeSeriesLane.h"
#include "widgets/timeline/Timeline.h"
#include "widgets/video/VideoView.h"

#include <QAction>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

namespace spatter {

LabelWorkspace::LabelWorkspace(ProjectDocument& document, ModelManager& modelManager, const ProjectActions& actions)
    : m_document(document), m_modelManager(modelManager), m_timeline(new Timeline), m_lanes(m_player, *m_timeline),
      m_heldOutLane(new SpanLane(tr("Held-out prediction"), 20)), m_videoPanel(new VideoPanel(m_player)),
      m_rig(new RecordingRig(document, m_player, m_videoPanel->getView())),
      m_recordingPanel(new RecordingListPanel(document, actions)),
      m_editor(new RangeEditor(document, m_player, *m_timeline)),
      m_reviewPanel(new LabelReviewPanel(document, modelManager)),
      m_viewTabs(ui::createTabBar(tr("View"), {tr("Video"), tr("Clip table")})),
      m_modelStateLabel(new ui::ElidedLabel("muted")), m_pages(new QStackedLayout(this))
{
    auto* views = new QStackedLayout;
    views->addWidget(createVideoPage());
    views->addWidget(new ClipTablePage(document, actions));
    connect(m_viewTabs, &QTabBar::currentChanged, this, [this, views](int index) {
        m_player.setPlaying(false);
        views->setCurrentIndex(index);
        views->currentWidget()->setFocus();
    });
    m_pages->addWidget(actions.createEmptyState(tr("Label your recordings")));
    m_pages->addWidget(
        new EmptyState(tr("Add recordings"),
                       tr("Drop videos here, or a table whose columns video and label name them with their classes."),
                       {actions.addFilesAction, actions.addDirectoryAction, actions.importTableAction}));
    m_pages->addWidget(ui::createContainer(ui::createColumn({createHeader(), ui::StretchItem{views}})));
    setFocusProxy(m_timeline);

    connect(&document, &ProjectDocument::labelsChanged, this, &LabelWorkspace::updateCurrentPage);
    connect(&document, &ProjectDocument::catalogChanged, this, &LabelWorkspace::applySettings);
    connect(&document, &ProjectDocument::framesRequested, this, &LabelWorkspace::showFrames);
    connect(&modelManager, &ModelManager::activeModelChanged, this, &LabelWorkspace::applySettings);
    connect(&modelManager, &ModelManager::versionsChanged, this, &LabelWorkspace::showModelState);
    connect(&document, &ProjectDocument::measuringStopped, this, &LabelWorkspace::showModelState);
    connect(m_recordingPanel, &RecordingListPanel::currentRecordingChanged, this,
            &LabelWorkspace::openCurrentRecording);
    connect(m_recordingPanel, &RecordingListPanel::rigEditRequested, m_rig, &RecordingRig::openEditor);
    connect(m_reviewPanel, &LabelReviewPanel::itemSelected, this, &LabelWorkspace::showFrames);
    connect(&m_player, &VideoPlayer::opened, this, &LabelWorkspace::handleVideoOpened);
    connect(&m_player, &VideoPlayer::laserSelectionChanged, this, &LabelWorkspace::applySettings);
    trackPlayerErrors(document.getErrorRegistry(), m_player);
    document.getErrorRegistry().trackErrors(m_lanes.getTaskRunner());
}

QLayout* LabelWorkspace::createHeader()
{
    QAction* retrainAction = ui::createAction(this, tr("Retrain"), Qt::Key_R);
    connect(&m_modelManager, &ModelManager::versionsChanged, retrainAction, [this, retrainAction] {
        retrainAction->setText(m_modelManager.getVersions().empty() ? tr("Train") : tr("Retrain"));
    });
    connect(retrainAction, &QAction::triggered, &m_modelManager, &ModelManager::startTraining);
    connect(ui::createAction(this, tr("Switch between video and table"), Qt::CTRL | Qt::Key_E), &QAction::triggered,
            this, [this] { m_viewTabs->setCurrentIndex(1 - m_viewTabs->currentIndex()); });
    return ui::createRow(
        {m_viewTabs, ui::Stretch(),
         new TaskProgressBar(m_splitter.getTaskRunner(), tr("Finding layers"), TaskProgressBar::CancelButton::Visible),
         new TaskProgressBar(m_modelManager.getTrainingRunner(), tr("Training"),
                             TaskProgressBar::CancelButton::Visible),
         m_modelStateLabel, ui::createPushButton(retrainAction, "primary")},
        12);
}

QWidget* LabelWorkspace::createVideoPage()
{
    auto* classPanel = new ClassPanel(m_document);
    connect(classPanel, &ClassPanel::classSelected, m_editor, &RangeEditor::applyLabel);
    QWidget* mainArea = ui::createContainer(ui::createColumn(
        {ui::StretchItem{ui::createSplitter({{m_recordingPanel, 230}, {m_videoPanel, 750}})}, createTimelineCard()}));
    QWidget* page = ui::createSplitter(
        {{mainArea, 980}, {ui::createContainer(ui::createColumn({classPanel, ui::StretchItem{m_reviewPanel}})), 290}});
    page->setFocusProxy(m_timeline);
    connect(ui::createAction(page, tr("Previous recording"), Qt::Key_PageUp), &QAction::triggered, this,
            [this] { m_recordingPanel->moveSelection(-1); });
    connect(ui::createAction(page, tr("Next recording"), Qt::Key_PageDown), &QAction::triggered, this,
            [this] { m_recordingPanel->moveSelection(1); });
    return page;
}

QWidget* LabelWorkspace::createTimelineCard()
{
    for (Lane* lane : std::initializer_list<Lane*>{m_lanes.extentLane, m_editor->getLane(), m_heldOutLane,
                                                   m_lanes.predictionLane, m_lanes.confidenceLane})
        m_timeline->addLane(lane);
    m_lanes.countLane->setParent(this); // not displayed, for lack of space
    QAction* findLayersAction = ui::createAction(m_editor, tr("Find layers"));
    findLayersAction->setToolTip(tr("Cut this recording into a clip for each specimen of each layer"));
    connect(findLayersAction, &QAction::triggered, this, [this] {
        if (const std::optional<Id> recording = m_recordingPanel->getCurrentRecording())
            m_splitter.splitRecording(*recording);
    });
    return ui::createCard(ui::createColumn({ui::createRow({new PlaybackControls(m_player), ui::Stretch(), m_editor,
                                                           ui::createToolButton(findLayersAction)},
                                                          2),
                                            m_timeline},
                                           6),
                          ui::defaultSpacing);
}

void LabelWorkspace::updateCurrentPage()
{
    const int page = m_document.getLabels().recordings.empty() ? 1 : 2;
    if (page != m_pages->currentIndex()) {
        m_pages->setCurrentIndex(page);
        if (isVisible())
            setFocus();
    }
    showModelState();
}

void LabelWorkspace::showModelState()
{
    const std::optional<Id> version = m_modelManager.getActiveVersion();
    if (!isVisible() || !version) {
        m_modelStateLabel->setText(tr("No model yet"));
        return;
    }
    const Evaluation& result = m_modelManager.getVersions().at(*version).getPrimaryEvaluation();
    const QString state = result.isEmpty() ? tr("Model %1, not validated").arg(*version)
                                           : tr("Model %1, %2 balanced accuracy")
                                                 .arg(QString::number(*version),
                                                      ui::formatPercent(result.computeBalancedAccuracy().value));
    m_modelStateLabel->setText(m_modelManager.isStale(*version) ? tr("%1. The labels have changed since.").arg(state)
                                                                : state);
}

void LabelWorkspace::openCurrentRecording()
{
    const std::optional<Id> id = m_recordingPanel->getCurrentRecording();
    const auto errorEntry = id ? m_document.getCatalog().errors.find(*id) : m_document.getCatalog().errors.end();
    const bool isUsable = id && errorEntry == m_document.getCatalog().errors.end();
    const std::optional<RecordingEntry> requested =
        isUsable ? std::optional(m_document.getLabels().recordings.at(*id)) : std::nullopt;
    if (!isVisible() || (requested && requested == m_requestedRecording))
        return;
    m_requestedRecording = requested;
    m_editor->setRecording(std::nullopt);
    m_heldOutLane->setSpans({});
    m_player.closeFile();
    m_videoPanel->getView()->resetView(id && !isUsable ? errorEntry->second : QString());
    if (requested)
        m_player.openFile(requested->path);
}

void LabelWorkspace::handleVideoOpened()
{
    m_editor->setRecording(m_recordingPanel->getCurrentRecording());
    applySettings();
    if (const auto pending = std::exchange(m_pendingFrames, std::nullopt);
        pending && pending->first == m_recordingPanel->getCurrentRecording())
        showFrames(pending->first, pending->second);
}

void LabelWorkspace::applySettings()
{
    const VideoPlayer::Video* video = m_player.getVideo();
    if (video == nullptr || !m_recordingPanel->getCurrentRecording())
        return;
    const MeasurementProfile* camera =
        m_document.getCatalog().findCameraForRecording(*m_recordingPanel->getCurrentRecording());
    const MeasurementProfile profile = camera != nullptr ? *camera : m_rig->applyTo(video->calibration.profile);
    if (profile != m_player.getSettings().profile ||
        m_player.getSettings().features.kind != getPaperFeatureKind(profile.method))
        m_player.setSettings({profile, {getPaperFeatureKind(profile.method)}});
    const ModelPresentation model = m_modelManager.getActiveModel();
    m_lanes.refreshContents(m_rig->adaptModel(model).value_or(ModelPresentation()));
    showHeldOutPredictions(model);
}

void LabelWorkspace::showHeldOutPredictions(const ModelPresentation& model)
{
    std::vector<Span> spans;
    if (const std::optional<Id> version = m_modelManager.getActiveVersion()) {
        auto predictions =
            m_modelManager.getVersions().at(*version).collectHeldOutPredictions(m_player.getLaserSelection().laser);
        for (const auto& [lastFrame, run] : predictions[m_requestedRecording->fingerprint])
            spans.push_back(
                {run.frames, model.model->classes.value(run.predicted), model.getClassColor(run.predicted)});
    }
    m_heldOutLane->setSpans(spans);
}

void LabelWorkspace::showFrames(Id recording, FrameRange frames)
{
    m_viewTabs->setCurrentIndex(0);
    m_recordingPanel->setCurrentRecording(recording);
    if (m_player.getVideo() == nullptr || m_requestedRecording != m_document.getLabels().recordings.at(recording)) {
        m_pendingFrames = {recording, frames};
        return;
    }
    m_player.setPlaying(false);
    m_player.seekToFrame(frames.first);
    // With marks set, the next class key would relabel only `frames`, but usually the whole range is mislabeled.
    m_editor->setMarkedFrames(std::nullopt);
    m_timeline->setRulerMarker(
        FrameRange{frames.first, std::min(frames.last, m_player.getVideo()->info.frameCount - 1)});
}

void LabelWorkspace::showEvent(QShowEvent* /*event*/)
{
    openCurrentRecording();
    showModelState();
}

void LabelWorkspace::hideEvent(QHideEvent* /*event*/)
{
    m_player.setPlaying(false);
}

} // namespace spatter
