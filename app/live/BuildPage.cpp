#include "app/live/BuildPage.h"

#include "app/live/AlarmAnnunciator.h"
#include "app/live/AlarmPanel.h"
#include "app/live/BuildActions.h"
#include "app/live/BuildBanner.h"
#include "app/live/BuildDocument.h"
#include "app/live/BuildFaultBar.h"
#include "app/live/BuildPlateView.h"
#include "app/live/BuildProgressPanel.h"
#include "app/live/BuildReviewPanel.h"
#include "app/live/BuildTimeline.h"
#include "app/live/FileSavedBar.h"
#include "app/live/LayerNumberBar.h"
#include "app/live/LiveCameraPanel.h"
#include "app/live/OperatorPanel.h"
#include "app/live/PartLayerGrid.h"
#include "app/live/SpatterDistributionPlots.h"
#include "widgets/Icon.h"
#include "widgets/WidgetFactory.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace spatter {
namespace {

constexpr int plateTabIndex = 0;
constexpr int curveTabIndex = 1;
constexpr int polarMapTabIndex = 2;

} // namespace

BuildPage::BuildPage(BuildDocument& build, const QList<QAction*>& extraActions)
    : m_build(build), m_actions(new BuildActions(build, this)), m_annunciator(new AlarmAnnunciator(build, this)),
      m_operatorPanel(new OperatorPanel(build)), m_alarmPanel(m_operatorPanel->getAlarmPanel()),
      m_fileSavedBar(new FileSavedBar),
      m_plateTabs(ui::createTabBar(tr("Plate or spatter"), {tr("Plate"), tr("Ripley's K"), tr("Polar map")})),
      m_plateView(new BuildPlateView(build, build.getLayerMap())), m_plots(new SpatterDistributionPlots),
      m_reviewPanel(new BuildReviewPanel(build)), m_viewStack(new QStackedWidget),
      m_partGrid(new PartLayerGrid(build, build.getLayerMap())), m_timeline(new BuildTimeline(build))
{
    auto* banner = new BuildBanner(build);
    m_viewStack->addWidget(new LiveCameraPanel(build));
    m_viewStack->addWidget(m_reviewPanel);
    QSplitter* views = ui::createSplitter(
        {{ui::createSplitter({{createPlateCard(), 350}, {m_viewStack, 560}}), 310}, {createHistoryCard(), 260}});
    views->setOrientation(Qt::Vertical);
    views->setSizes({3100, 2600});
    QWidget* mainColumn =
        ui::createContainer(ui::createColumn({banner, new BuildFaultBar(build, *m_annunciator),
                                              new LayerNumberBar(build), m_fileSavedBar, ui::StretchItem{views}}));
    QWidget* sideColumn = ui::createContainer(ui::createColumn(
        {new BuildProgressPanel(build, createButtonRow(extraActions)), ui::StretchItem{m_operatorPanel}}));
    setLayout(ui::createRow({ui::createSplitter({{mainColumn, 910}, {sideColumn, 360}})}));
    setFocusProxy(m_partGrid);

    connectSelectionSignals();
    connect(&m_alarmPanel, &AlarmPanel::openAlarmChanged, banner, &BuildBanner::setOpenAlarm);
    connect(banner, &BuildBanner::stateChanged, this, &BuildPage::stateChanged);
    connect(banner, &BuildBanner::summaryChanged, m_annunciator, &AlarmAnnunciator::setStateSummary);
    connect(m_actions->resumeAction, &QAction::triggered, this, &BuildPage::resumeRequested);
    connect(&build, &BuildDocument::fileSaved, m_fileSavedBar, &FileSavedBar::showMessage);
    connect(&build, &BuildDocument::buildReset, this, &BuildPage::handleBuildReset);
    connect(&build, &BuildDocument::updateAppended, this, &BuildPage::applyUpdate);
    connect(&build, &BuildDocument::snapshotChanged, this, &BuildPage::updatePlots);
    m_plotTimer.start();
}

QLayout* BuildPage::createButtonRow(const QList<QAction*>& extraActions)
{
    QMenu* menu = m_actions->moreMenu;
    menu->addSeparator();
    menu->addAction(m_annunciator->muteAction);
    menu->addSeparator();
    menu->addActions(extraActions);
    auto* moreButton = ui::setAccessibleLabel(new QPushButton(createThemedIcon("more"), {}), tr("More for this build"));
    moreButton->setMenu(menu);
    QWidget* soundButton = ui::createToolButton(m_annunciator->testAction);
    auto* noSoundButton = ui::setRole(new QPushButton(createThemedIcon("sound-off"), tr("No sound")), "notice");
    QWidget* stopButton = ui::createPushButton(m_actions->stopAction);
    QWidget* reportButton = ui::createPushButton(m_actions->reportAction, "primary");
    QWidget* endReplayButton = ui::createPushButton(m_actions->endReplayAction, "primary");
    const auto updateButtons = [=, this] {
        const QString silenceReason = m_annunciator->formatSilenceReason();
        soundButton->setVisible(m_build.isLive() && silenceReason.isEmpty());
        noSoundButton->setVisible(m_build.isLive() && !silenceReason.isEmpty());
        noSoundButton->setToolTip(ui::escapeToolTip(tr("Alarms make no sound. %1").arg(silenceReason)));
        stopButton->setVisible(m_build.getWorker() != nullptr);
        reportButton->setVisible(!m_build.isLive() && !m_build.isReplay());
        endReplayButton->setVisible(m_build.isReplay());
    };
    connect(noSoundButton, &QPushButton::clicked, this, [this] {
        m_annunciator->muteAction->setChecked(false);
        m_annunciator->testAction->trigger();
    });
    connect(&m_build, &BuildDocument::buildReset, this, updateButtons);
    connect(m_annunciator, &AlarmAnnunciator::soundStatusChanged, this, updateButtons);
    for (QWidget* button : std::initializer_list<QWidget*>{noSoundButton, stopButton, reportButton, endReplayButton})
        button->hide();
    return ui::createRow(
        {soundButton, noSoundButton, ui::Stretch(), stopButton, reportButton, endReplayButton, moreButton}, 6);
}

QWidget* BuildPage::createPlateCard()
{
    m_plateTabs->setExpanding(false);
    auto* stack = new QStackedWidget;
    stack->addWidget(m_plateView);
    stack->addWidget(m_plots);
    connect(m_plateTabs, &QTabBar::currentChanged, stack, [this, stack](int tab) {
        stack->setCurrentIndex(tab == plateTabIndex ? 0 : 1);
        m_plots->showPolarMap(tab == polarMapTabIndex);
    });
    return ui::createCard(ui::createColumn({ui::createRow({m_plateTabs, ui::Stretch()}), ui::StretchItem{stack}}, 4),
                          6);
}

QWidget* BuildPage::createHistoryCard()
{
    QTabBar* tabs = ui::createTabBar(tr("By layer or by time"), {tr("By layer"), tr("By time")});
    auto* stack = new QStackedWidget;
    stack->addWidget(m_partGrid);
    stack->addWidget(ui::createContainer(ui::createColumn({m_timeline, ui::Stretch()})));
    stack->setMinimumHeight(140);
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    return ui::createCard(
        ui::createColumn({ui::createRow({tabs, 12, ui::StretchItem{new PartLayerLegend}}), ui::StretchItem{stack}}, 4),
        6);
}

void BuildPage::connectSelectionSignals()
{
    const auto showFramesAt = [this](double timeS) {
        m_alarmPanel.clearSelection();
        clearCellSelection();
        m_reviewPanel->showFramesAt(timeS);
        m_viewStack->setCurrentWidget(m_reviewPanel);
    };
    connect(m_timeline, &BuildTimeline::timeSelected, this, showFramesAt);
    connect(m_operatorPanel, &OperatorPanel::timeSelected, this, showFramesAt);
    connect(&m_alarmPanel, &AlarmPanel::alarmSelected, this, [this](int alarmNumber) {
        clearCellSelection();
        m_reviewPanel->showAlarm(alarmNumber);
        m_viewStack->setCurrentWidget(m_reviewPanel);
    });
    connect(m_plateView, &BuildPlateView::partSelected, m_partGrid, &PartLayerGrid::selectCell);
    connect(m_partGrid, &PartLayerGrid::cellSelected, this, &BuildPage::showCell);
    connect(m_reviewPanel, &BuildReviewPanel::closeRequested, this, &BuildPage::returnToLiveView);
    connect(&m_alarmPanel, &AlarmPanel::dispositionRecorded, this, [this](int alarmNumber, bool isFalseAlarm) {
        returnToLiveView();
        if (isFalseAlarm)
            emit falseAlarmMarked(alarmNumber);
    });
}

void BuildPage::showCell(const QString& part, int layer)
{
    m_alarmPanel.clearSelection();
    m_plateView->setSelection(part, layer);
    if (const BuildLayerMap::Cell* cell = m_build.getLayerMap().findLatestCell(part, layer);
        cell != nullptr && cell->layer == layer) {
        m_reviewPanel->showCell(*cell);
        m_viewStack->setCurrentWidget(m_reviewPanel);
    }
}

void BuildPage::clearCellSelection()
{
    m_partGrid->clearSelection();
    m_plateView->setSelection({}, 0);
}

void BuildPage::setModel(const ModelPresentation& model)
{
    m_actions->setModel(model);
    m_timeline->setClassColors(model.colors);
}

bool BuildPage::isBusy() const
{
    return m_reviewPanel->isBusy() || m_build.isSavingReport();
}

void BuildPage::returnToLiveView()
{
    m_reviewPanel->clear();
    m_alarmPanel.clearSelection();
    clearCellSelection();
    m_partGrid->scrollToEnd();
    m_timeline->scrollToEnd();
    m_viewStack->setCurrentIndex(m_build.isLive() ? 0 : 1);
}

void BuildPage::handleBuildReset()
{
    m_fileSavedBar->hide();
    m_partGrid->resetView();
    m_plateView->resetZoom();
    m_plots->clear();
    m_plateTabs->setCurrentIndex(plateTabIndex);
    // Only the monitoring process has the current spatter.
    for (const int tab : {curveTabIndex, polarMapTabIndex})
        m_plateTabs->setTabVisible(tab, m_build.getWorker() != nullptr);
    returnToLiveView();
    if (!m_build.isLive())
        m_alarmPanel.selectOpenAlarm();
}

void BuildPage::applyUpdate(const BuildUpdate& update)
{
    // A disposition may dismiss earlier layers, or restore them.
    const bool isHistoryChanged = std::ranges::any_of(update.log, [](const LogEntry& entry) {
        return entry.correction || entry.isDisposition() || entry.event == LogEntry::Event::Alarm;
    });
    if (!isHistoryChanged && update.exposures.empty())
        return;
    m_partGrid->refreshContents();
    m_plateView->refreshContents();
}

void BuildPage::updatePlots()
{
    const MonitorSnapshot* snapshot = m_build.findSnapshot();
    if (snapshot == nullptr || !snapshot->calibration || !m_plotTimer.hasExpired(250))
        return;
    m_plotTimer.start();
    const MeasurementProfile& profile = snapshot->calibration->profile;
    if (const QString title = profile.method == MeasurementMethod::Streaks ? tr("Streak length") : tr("Ripley's K");
        title != m_plateTabs->tabText(curveTabIndex))
        m_plateTabs->setTabText(curveTabIndex, title);
    if (m_plots->isVisible())
        m_plots->showDistribution(snapshot->distribution, profile, snapshot->reference.get());
}

} // namespace spatter
