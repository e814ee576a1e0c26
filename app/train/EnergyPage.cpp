#include "app/train/EnergyPage.h"

#include "widgets/EmptyState.h"
#include "widgets/ItemViewFactory.h"
#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"
#include "widgets/chart/ChartView.h"

#include <QStackedLayout>

namespace spatter {

EnergyPage::EnergyPage()
    : m_pages(new QStackedLayout(this)), m_table(new QTableWidget), m_chart(new ChartView(tr("Energy density")))
{
    ui::configureReadOnlyTable(*m_table, tr("Held-out levels"));
    m_table->setColumnCount(3);
    m_table->setHorizontalHeaderLabels({tr("Estimate"), tr("Median\nerror"), tr("Interval\ncoverage")});
    m_pages->addWidget(new EmptyState(
        tr("This model does not estimate energy density"),
        tr("This requires clips at three or more energy densities, features that depend on them, and any model type "
           "except one-class. Enter each class's energy density in Label, and train again."),
        {}));
    m_pages->addWidget(ui::createContainer(ui::createColumn(
        {ui::createWrappedLabel(tr("Each level was estimated with all of its clips held out of training. The 95% "
                                   "interval should contain the true value in about 95% of the windows."),
                                "muted"),
         ui::StretchItem{ui::createRow({ui::StretchItem{m_table}, ui::StretchItem{m_chart}}, 20)}})));
}

void EnergyPage::setLevelResults(const std::vector<EnergyLevelResult>& results)
{
    m_pages->setCurrentIndex(results.empty() ? 0 : 1);
    if (results.empty())
        return;
    const auto formatEnergyDensity = [this](double energy) {
        return tr("%1 J/mm³").arg(locale().toString(energy, 'f', 1));
    };
    m_table->setRowCount(static_cast<int>(results.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto& [actual, estimated, medianRelativeError, coverage, isExtrapolated] = results[row];
        const QString level = formatEnergyDensity(actual);
        m_table->setVerticalHeaderItem(
            row, new QTableWidgetItem(isExtrapolated ? tr("%1, extrapolated").arg(level) : level));
        ui::setCell(*m_table, row, 0, formatEnergyDensity(estimated));
        ui::setCell(*m_table, row, 1, ui::formatPercent(medianRelativeError));
        ui::setCell(*m_table, row, 2, ui::formatPercent(coverage));
    }
    m_chart->setChart(createEnergyFigure(results).panels.front());
}

Figure createEnergyFigure(const std::vector<EnergyLevelResult>& results)
{
    if (results.empty())
        return {};
    const std::vector<double> range{results.front().actual, results.back().actual};
    Chart chart{{EnergyPage::tr("Held-out energy density (J/mm³)")},
                {EnergyPage::tr("Median estimate (J/mm³)")},
                {{EnergyPage::tr("True value"), Theme::getLight().faint, Chart::Style::Dashes, range, range},
                 {EnergyPage::tr("Interpolated"), Theme::getDark().accent, Chart::Style::Marker},
                 {EnergyPage::tr("Extrapolated"), Theme::getLight().secondaryAccent, Chart::Style::Marker}}};
    for (const auto& [actual, estimated, medianRelativeError, coverage, isExtrapolated] : results) {
        Chart::Series& markers = chart.series[isExtrapolated ? 2 : 1];
        markers.x.push_back(actual);
        markers.y.push_back(estimated);
    }
    return {EnergyPage::tr("Energy density"), {}, {chart}};
}

} // namespace spatter
