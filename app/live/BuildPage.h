#pragma once

#include "app/common/ModelPresentation.h"
#include "engine/anomaly/BuildUpdate.h"

#include <QElapsedTimer>
#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace spatter {

class AlarmAnnunciator;
class AlarmPanel;
class BuildActions;
class BuildDocument;
class BuildPlateView;
class BuildReviewPanel;
class BuildTimeline;
class FileSavedBar;
class OperatorPanel;
class PartLayerGrid;
class SpatterDistributionPlots;

/// Shows one live or stored build: its state and progress, the plate, the camera or stored frames, the layers, and the
/// alarms.
class BuildPage : public QWidget {
    Q_OBJECT

public:
    /// `extraActions` are appended to the page's menu.
    BuildPage(BuildDocument& build, const QList<QAction*>& extraActions);

    void setModel(const ModelPresentation& model);
    [[nodiscard]] bool isBusy() const;

signals:
    void stateChanged(std::optional<spatter::MonitorState> state);
    void falseAlarmMarked(int alarmNumber);
    void resumeRequested();

private:
    [[nodiscard]] QLayout* createButtonRow(const QList<QAction*>& extraActions);
    [[nodiscard]] QWidget* createPlateCard();
    [[nodiscard]] QWidget* createHistoryCard();
    void connectSelectionSignals();
    void showCell(const QString& part, int layer);
    void clearCellSelection();
    void handleBuildReset();
    void applyUpdate(const BuildUpdate& update);
    void updatePlots();
    void returnToLiveView();

    BuildDocument& m_build;
    BuildActions* m_actions;
    AlarmAnnunciator* m_annunciator;
    OperatorPanel* m_operatorPanel;
    AlarmPanel& m_alarmPanel;
    FileSavedBar* m_fileSavedBar;
    QTabBar* m_plateTabs;
    BuildPlateView* m_plateView;
    SpatterDistributionPlots* m_plots;
    BuildReviewPanel* m_reviewPanel;
    QStackedWidget* m_viewStack;
    PartLayerGrid* m_partGrid;
    BuildTimeline* m_timeline;
    QElapsedTimer m_plotTimer;
};

} // namespace spatter
