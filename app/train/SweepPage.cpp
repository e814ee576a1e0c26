#include "app/train/SweepPage.h"

#include "app/project/ModelManager.h"
#include "app/train/DisplayedScore.h"
#include "app/train/ModelFormatter.h"
#include "widgets/EmptyState.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"
#include "widgets/chart/ChartView.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTableWidget>

namespace spatter {

SweepPage::SweepPage(ModelManager& modelManager)
    : m_modelManager(modelManager), m_pages(new QStackedLayout(this)), m_table(new QTableWidget),
      m_modelKindComboBox(ui::setAccessibleLabel(new QComboBox, tr("Model in the plot"))),
      m_chart(new ChartView(tr("Sweep")))
{
    ui::configureReadOnlyTable(*m_table, tr("Sweep table"));
    for (const ModelKind kind : ParameterSweep::modelKinds)
        m_modelKindComboBox->addItem(ModelFormatter::formatModelKind(kind));
    QAction* runAction = ui::createAction(this, tr("Run the sweep"));
    QAction* trainAction = ui::createAction(this, tr("Train with the selected cell"));
    m_pages->addWidget(new EmptyState(tr("Find the best settings for your recordings"),
                                      tr("The sweep validates each kind of model on the paper's features, for five "
                                         "windows and, with streaks, four grids."),
                                      {runAction}));
    m_pages->addWidget(ui::createContainer(ui::createRow(
        {ui::StretchItem{ui::createColumn({m_table, ui::createRow({ui::createPushButton(trainAction),
                                                                   ui::createPushButton(runAction), ui::Stretch()})})},
         ui::StretchItem{ui::createColumn({ui::createRow({ui::Stretch(), m_modelKindComboBox}), m_chart})}},
        20)));

    connect(runAction, &QAction::triggered, &modelManager, [runAction, &modelManager] {
        modelManager.runSweep();
        if (modelManager.getTrainingRunner().isBusy())
            runAction->setText(tr("Sweeping…"));
    });
    connect(&modelManager.getTrainingRunner(), &TaskRunner::busyChanged, runAction,
            [runAction, text = runAction->text()](bool isRunnerBusy) {
                runAction->setDisabled(isRunnerBusy);
                if (!isRunnerBusy)
                    runAction->setText(text);
            });
    connect(trainAction, &QAction::triggered, this, &SweepPage::trainWithSelectedCell);
    connect(m_modelKindComboBox, &QComboBox::currentIndexChanged, this, &SweepPage::drawChart);
    connect(&modelManager, &ModelManager::sweepChanged, this, [this] {
        m_pages->setCurrentIndex(m_modelManager.getSweep().results.empty() ? 0 : 1);
        populateTable();
        drawChart();
    });
}

void SweepPage::populateTable()
{
    const std::vector<ParameterSweep::Result>& results = m_modelManager.getSweep().results;
    const int kindCount = ParameterSweep::modelKinds.size();
    m_table->clear();
    m_table->setColumnCount(kindCount);
    m_table->setRowCount(static_cast<int>(results.size()) / kindCount);
    if (results.empty())
        return;
    const auto best = std::ranges::max_element(
        results, {}, [](const ParameterSweep::Result& result) { return getDisplayedScore(result).value; });
    for (int index = 0; index < std::ssize(results); ++index) {
        const FeatureSettings& features = results[index].features;
        const auto [accuracy, interval] = getDisplayedScore(results[index]);
        m_table->setHorizontalHeaderItem(index % kindCount,
                                         new QTableWidgetItem(ModelFormatter::formatModelKind(results[index].kind)));
        m_table->setVerticalHeaderItem(index / kindCount,
                                       new QTableWidgetItem(tr("%1, window %2")
                                                                .arg(ModelFormatter::formatFeatureSettings(features))
                                                                .arg(features.windowFrameCount)));
        QTableWidgetItem* cell =
            ui::setCell(*m_table, index / kindCount, index % kindCount, ui::formatPercent(accuracy));
        cell->setToolTip(
            tr("95% interval %1 to %2").arg(ui::formatPercent(interval.low), ui::formatPercent(interval.high)));
        cell->setBackground(applyAlpha(Theme::getDark().accent,
                                       0.45 * std::pow(accuracy / std::max(getDisplayedScore(*best).value, 0.01), 8)));
        if (&results[index] == &*best)
            m_table->setCurrentItem(cell);
    }
    // The columns have equal widths, so each needs that of the longest heading.
    int columnWidth = 0;
    for (int column = 0; column < kindCount; ++column)
        columnWidth = std::max(columnWidth, m_table->horizontalHeader()->sectionSizeHint(column));
    m_table->setMinimumWidth(m_table->verticalHeader()->sizeHint().width() + kindCount * columnWidth +
                             m_table->verticalScrollBar()->sizeHint().width());
}

Figure SweepPage::createFigure() const
{
    const std::vector<ParameterSweep::Result>& results = m_modelManager.getSweep().results;
    Figure figure{
        .title = tr("Sweep"), .caption = tr("Cross-validated scores with 95% intervals."), .hasSharedAxisTitles = true};
    if (results.empty())
        return figure;
    Chart emptyChart{.x = {tr("Window (frames)")},
                     .y = {results.front().balancedAccuracy ? tr("Cross-validated balanced accuracy (%)")
                                                            : tr("Cross-validated accuracy (%)"),
                           100, 102}};
    QStringList gridNames;
    for (const ParameterSweep::Result& result : results) {
        emptyChart.x.categories << QString::number(result.features.windowFrameCount);
        emptyChart.y.minimum =
            std::min(emptyChart.y.minimum, std::optional(100 * getDisplayedScore(result).interval.low - 2));
        gridNames << ModelFormatter::formatFeatureSettings(result.features);
    }
    emptyChart.x.categories.removeDuplicates();
    gridNames.removeDuplicates();
    for (const QString& name : gridNames) {
        const auto& [entryName, color] = figure.legend.emplace_back(name, getCategoricalRgb(figure.legend.size()));
        emptyChart.series.push_back({.color = color, .style = Chart::Style::LineWithDots, .dataName = name});
    }
    for (const ModelKind kind : ParameterSweep::modelKinds) {
        Chart& chart = figure.panels.emplace_back(emptyChart);
        chart.title = ModelFormatter::formatModelKind(kind);
        for (const ParameterSweep::Result& result : results) {
            const qsizetype gridIndex = gridNames.indexOf(ModelFormatter::formatFeatureSettings(result.features));
            const double offset =
                0.07 * static_cast<double>(2 * gridIndex + 1 - gridNames.size()); // separates the error bars
            const auto [score, interval] = getDisplayedScore(result);
            if (Chart::Series& series = chart.series[gridIndex]; result.kind == kind)
                series.addPoint(static_cast<double>(series.x.size()) + offset, 100 * score, 100 * interval.low,
                                100 * interval.high);
        }
    }
    return figure;
}

void SweepPage::drawChart()
{
    const Figure figure = createFigure();
    Chart chart = figure.panels.empty() ? Chart() : figure.panels.at(m_modelKindComboBox->currentIndex());
    chart.title.clear();
    for (Chart::Series& series : chart.series)
        series.name = series.dataName;
    m_chart->setChart(chart);
}

void SweepPage::trainWithSelectedCell()
{
    if (m_table->currentItem() == nullptr)
        return;
    const ParameterSweep::Result& result = m_modelManager.getSweep().results.at(
        m_table->currentRow() * ParameterSweep::modelKinds.size() + m_table->currentColumn());
    TrainingSettings settings = m_modelManager.getSettings();
    settings.features = result.features;
    settings.options.kind = result.kind;
    settings.options.hyperparameters = {};
    settings.options.features = FeatureChoice::Paper;
    m_modelManager.setSettings(settings);
    m_modelManager.startTraining();
}

} // namespace spatter
