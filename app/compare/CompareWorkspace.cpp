#include "app/compare/CompareWorkspace.h"

#include "app/common/ExportDialog.h"
#include "app/common/FileDialogs.h"
#include "app/common/TaskProgressBar.h"
#include "app/compare/ClipSelectionPanel.h"
#include "app/compare/ComparisonForm.h"
#include "app/compare/FigurePanel.h"
#include "app/project/ProjectActions.h"
#include "app/report/ComparisonFormatter.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

namespace spatter {

CompareWorkspace::CompareWorkspace(ProjectDocument& project, const ProjectActions& actions)
    : m_project(project), m_comparisons(project),
      m_saveReportAction(ui::createAction(this, tr("Save report…"), Qt::CTRL | Qt::Key_P)),
      m_resultLabel(ui::createWrappedLabel({}, "heading")), m_designLabel(ui::createWrappedLabel({}, "muted")),
      m_notesLabel(ui::createWrappedLabel({}, "warning")), m_savedLabel(ui::createWrappedLabel({}, "muted")),
      m_simulatedBadge(ui::createLabel(tr("SIMULATED"), "badge"))
{
    QAction* exportAction = ui::createAction(this, tr("Export figure…"), Qt::CTRL | Qt::Key_E);
    auto* clipPanel = new ClipSelectionPanel(m_comparisons);
    m_figurePanel = new FigurePanel(m_comparisons, *clipPanel, exportAction, project.getErrorRegistry());
    QWidget* sidePanel =
        ui::createContainer(ui::createColumn({new ComparisonForm(project, m_comparisons), ui::StretchItem{clipPanel}}));
    sidePanel->setFixedWidth(280);
    auto* pages = new QStackedLayout(this);
    pages->addWidget(actions.createEmptyState(tr("Compare runs")));
    pages->addWidget(ui::createContainer(ui::createRow(
        {sidePanel, ui::StretchItem{ui::createColumn({createResultCard(), ui::StretchItem{m_figurePanel}})}})));
    setFocusProxy(m_figurePanel);

    connect(&project, &ProjectDocument::opened, pages, [pages] { pages->setCurrentIndex(1); });
    connect(&m_comparisons, &ComparisonDocument::resultChanged, this, &CompareWorkspace::showResult);
    connect(clipPanel, &ClipSelectionPanel::clipActivated, this,
            [this](int clipIndex) { openChartSource({clipIndex}); });
    connect(m_figurePanel, &FigurePanel::sourceClicked, this, &CompareWorkspace::openChartSource);
    connect(&m_comparisons, &ComparisonDocument::reportSaved, this, [this](const QString& path) {
        m_savedLabel->setText(tr("Report saved: %1").arg(path));
        m_savedLabel->show();
    });
    connect(&m_comparisons, &ComparisonDocument::tableSaved, this, [this](const QString& path) {
        m_savedLabel->setText(tr("Table saved: %1").arg(path));
        m_savedLabel->show();
    });
    connect(&actions, &ProjectActions::factorialDemoOpened, m_figurePanel, &FigurePanel::showProcessMap);
    for (const TaskRunner* runner : {&m_comparisons.getComparisonTaskRunner(), &m_comparisons.getReportTaskRunner()})
        connect(runner, &TaskRunner::started, m_savedLabel, &QWidget::hide);
    m_savedLabel->hide();
    connect(exportAction, &QAction::triggered, this, &CompareWorkspace::exportFigure);
    connect(m_saveReportAction, &QAction::triggered, this, [this] {
        for (const QString& path : dialogs::selectOutputFile(this, m_saveReportAction->iconText(),
                                                             tr("Reports (*.pdf *.html)"), tr("report") + ".pdf"))
            m_comparisons.saveReport(path);
    });
    showResult();
}

QWidget* CompareWorkspace::createResultCard()
{
    for (QLabel* label : {m_resultLabel, m_designLabel, m_savedLabel})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_simulatedBadge->setAlignment(Qt::AlignCenter);
    return ui::createCard(ui::createRow(
        {ui::StretchItem{ui::createColumn(
             {m_resultLabel, m_designLabel, m_notesLabel, m_savedLabel,
              new TaskProgressBar(m_comparisons.getComparisonTaskRunner(), tr("Comparing")),
              new TaskProgressBar(m_comparisons.getThresholdTaskRunner(), tr("Testing threshold sensitivity"),
                                  TaskProgressBar::CancelButton::Visible),
              new TaskProgressBar(m_comparisons.getTrackingTaskRunner(), tr("Tracking"),
                                  TaskProgressBar::CancelButton::Visible),
              new TaskProgressBar(m_comparisons.getPredictionTaskRunner(), tr("Classifying"),
                                  TaskProgressBar::CancelButton::Visible),
              new TaskProgressBar(m_comparisons.getReportTaskRunner(), tr("Writing the file"),
                                  TaskProgressBar::CancelButton::Visible)},
             3)},
         ui::createColumn({ui::createPushButton(m_saveReportAction, "primary"), createTableButton(), m_simulatedBadge,
                           ui::Stretch()},
                          6)},
        16));
}

QWidget* CompareWorkspace::createTableButton()
{
    using Rows = ComparisonDocument::TableRows;
    auto* button = new QPushButton(tr("Export table"));
    button->setMenu(new QMenu(button));
    for (const auto& [text, fileName, rows] :
         {std::tuple(tr("Values of each clip…"), "clip-values.csv", Rows::Clips),
          std::tuple(tr("Values of each frame…"), "frame-values.csv", Rows::Frames)}) {
        button->menu()->addAction(text, this, [this, button, fileName, rows] {
            for (const QString& path : dialogs::selectOutputFile(this, button->text(), "CSV (*.csv)", fileName))
                m_comparisons.saveTable(path, rows);
        });
    }
    connect(m_saveReportAction, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

bool CompareWorkspace::isBusy() const
{
    return m_comparisons.isBusy() || m_figurePanel->isBusy();
}

void CompareWorkspace::showResult()
{
    const Comparison* result = m_comparisons.getResult().get();
    const QString& errorMessage = m_comparisons.getErrorMessage();
    const QString placeholderText = errorMessage.isEmpty() ? tr("Waiting for the clips' measurements…") : errorMessage;
    m_resultLabel->setText(result != nullptr ? ComparisonFormatter(*result).formatResult() : placeholderText);
    m_designLabel->setText(result != nullptr ? ComparisonFormatter(*result).formatDesign() : QString());
    if (result != nullptr && result->design.groups.size() < 2)
        m_designLabel->setText(
            tr("Group by another column, such as the specimen, or give the clips their classes in Label."));
    m_designLabel->setVisible(!m_designLabel->text().isEmpty());
    ui::showWarnings(*m_notesLabel, result != nullptr ? result->design.notes : QStringList());
    m_simulatedBadge->setVisible(result != nullptr && result->isSimulated());
    m_saveReportAction->setEnabled(result != nullptr);
}

void CompareWorkspace::exportFigure()
{
    m_project.runWithProject([this](const Project& project) {
        (new ExportDialog(m_figurePanel->createExportFigure(), project.listFiles(), this))->open();
    });
}

void CompareWorkspace::openChartSource(Chart::Source source)
{
    const std::shared_ptr<const Comparison> result = m_comparisons.getResult();
    QHash<QByteArray, Id> idByFingerprint;
    for (const auto& [id, entry] : m_project.getLabels().recordings)
        idByFingerprint[entry.fingerprint] = id;
    std::vector<ReviewItem> items;
    for (const int clipIndex :
         source.groupIndex ? result->design.groups.at(*source.groupIndex).clipIndices : std::vector{source.clipIndex}) {
        const Clip& clip = result->clipSet.clips.at(clipIndex);
        if (idByFingerprint.contains(clip.fingerprint))
            items.push_back({idByFingerprint.value(clip.fingerprint),
                             source.frame ? FrameRange{*source.frame, *source.frame} : clip.frames, clip.label});
    }
    if (items.empty())
        return;
    emit m_project.framesRequested(items.front().recordingId, items.front().frames);
    if (source.groupIndex)
        emit m_project.groupClipsRequested(ComparisonFormatter(*result).formatGroupName(*source.groupIndex), items);
}

void CompareWorkspace::showEvent(QShowEvent* /*event*/)
{
    m_comparisons.setActive(true);
}

void CompareWorkspace::hideEvent(QHideEvent* /*event*/)
{
    m_comparisons.setActive(false);
}

} // namespace spatter
