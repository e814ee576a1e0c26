#include "app/monitor/FramePlots.h"

#include "app/playback/VideoPanel.h"
#include "widgets/Theme.h"
#include "widgets/WidgetFactory.h"
#include "widgets/chart/ChartView.h"
#include "widgets/chart/FeaturePlot.h"
#include "widgets/chart/HorizontalBarChart.h"

#include <QStackedLayout>
#include <QTabBar>

namespace spatter {
namespace {

Chart createKChart(const FrameResult& frameResult)
{
    constexpr double kDivisor = 1000;
    const auto scaleAndPrependZero = [](const std::vector<double>& values, double divisor) {
        std::vector<double> scaled{0};
        for (const double value : values)
            scaled.push_back(value / divisor);
        return scaled;
    };
    const KSettings& kSettings = frameResult.kSettings;
    const std::vector<double> distances = scaleAndPrependZero(kSettings.computeDistances(), 1);
    Chart chart{.x = {FramePlots::tr("Distance (px)"), 0, kSettings.maxDistance},
                .y = {FramePlots::tr("K (1000 px²)"), 0, 1.02 * kSettings.window.area() / kDivisor},
                .emptyText = FramePlots::tr("K needs two spatters")};
    if (!frameResult.minK.empty())
        chart.series.push_back({.name = FramePlots::tr("Range in the window"),
                                .color = Theme::getCurrent().accent,
                                .x = distances,
                                .low = scaleAndPrependZero(frameResult.minK, kDivisor),
                                .high = scaleAndPrependZero(frameResult.maxK, kDivisor)});
    if (!frameResult.k.empty())
        chart.series.push_back({.name = FramePlots::tr("This frame"),
                                .color = Theme::getCurrent().accent,
                                .x = distances,
                                .y = scaleAndPrependZero(frameResult.k, kDivisor)});
    return chart;
}

void showAttribution(HorizontalBarChart& barChart, const FrameResult& frameResult)
{
    if (!frameResult.attribution || !frameResult.settings.model) {
        barChart.setBars(
            {},
            frameResult.settings.model
                ? FramePlots::tr("There is no prediction for this frame. Go to a frame that follows laser-on frames.")
                : FramePlots::tr("Train or open a model for this camera to see the feature attribution."));
        return;
    }
    std::vector<HorizontalBarChart::Bar> bars;
    for (const auto& [title, contribution] : frameResult.attribution->groups)
        bars.push_back({title, contribution,
                        (contribution < 0 ? "−" : "+") + barChart.locale().toString(std::abs(contribution), 'f', 1)});
    std::ranges::stable_sort(bars, std::greater(),
                             [](const HorizontalBarChart::Bar& bar) { return std::abs(bar.value); });
    const QStringList& classes = frameResult.settings.model->classes;
    barChart.setBars(
        bars,
        FramePlots::tr("For %1, against %2 (log odds)")
            .arg(classes[frameResult.attribution->classIndex], classes[frameResult.attribution->secondClassIndex]),
        1);
}

} // namespace

FramePlots::FramePlots()
    : m_featurePlot(new FeaturePlot), m_featureCountLabel(ui::createLabel({}, "muted")),
      m_meanCountLabel(ui::createLabel({}, "title")), m_meanHullAreaLabel(ui::createLabel({}, "title")),
      m_zoneRadiusLabel(ui::createLabel({}, "title")), m_plumeAreaLabel(ui::createLabel({}, "title")),
      m_glareLabel(ui::createLabel({}, "title")), m_kChartView(new ChartView(tr("K curve"))),
      m_attributionChart(new HorizontalBarChart(tr("Feature attribution")))
{
    const auto createStatisticTile = [](QLabel* valueLabel, const QString& caption) {
        valueLabel->setAccessibleName(caption);
        return ui::StretchItem{ui::createColumn({valueLabel, ui::createLabel(caption, "muted")}, 0)};
    };
    m_pointFeaturePanel = ui::createContainer(
        ui::createRow({createStatisticTile(m_meanCountLabel, tr("Mean count")),
                       createStatisticTile(m_meanHullAreaLabel, tr("Mean hull (px²)")), ui::StretchItem{new QWidget}}));
    m_plumeAreaLabel->setToolTip(tr("The area of the diffuse light that adjoins the zone. Poor gas flow enlarges it."));
    m_glareLabel->setToolTip(tr("The brightness that the process adds to the bed, as a percentage of full scale."));
    QLayout* zoneRow = ui::createRow({createStatisticTile(m_zoneRadiusLabel, tr("Zone radius (px)")),
                                      createStatisticTile(m_plumeAreaLabel, tr("Plume (px²)")),
                                      createStatisticTile(m_glareLabel, tr("Glare (%)"))});
    m_pointFeaturePanel->hide();
    QWidget* featureCard = ui::createCard(ui::createColumn(
        {ui::createRow({ui::createLabel(tr("Feature vector"), "heading"), ui::Stretch(), m_featureCountLabel}),
         ui::StretchItem{m_featurePlot}, m_pointFeaturePanel, zoneRow},
        6));
    QTabBar* tabs = ui::createTabBar(tr("Plot"), {tr("Ripley's K"), tr("Attribution")});
    auto* views = new QStackedLayout;
    m_kChartView->setMinimumHeight(70);
    views->addWidget(m_kChartView);
    views->addWidget(m_attributionChart);
    connect(tabs, &QTabBar::currentChanged, views, &QStackedLayout::setCurrentIndex);
    QWidget* kCard =
        ui::createCard(ui::createColumn({ui::createRow({tabs, ui::Stretch()}), ui::StretchItem{views}}, 4));
    setLayout(ui::createColumn({featureCard, ui::StretchItem{kCard, 6}}));
    setMinimumWidth(330);
}

void FramePlots::showFrameResult(const FrameResult& frameResult)
{
    const bool isStreakMethod = frameResult.settings.profile.method == MeasurementMethod::Streaks;
    m_featurePlot->setVisible(isStreakMethod);
    m_pointFeaturePanel->setVisible(!isStreakMethod);
    qobject_cast<QBoxLayout*>(layout())->setStretch(0, isStreakMethod ? 7 : 0);
    m_featureCountLabel->setText(tr("%1 values, window %2/%3")
                                     .arg(locale().toString(frameResult.descriptor.size()))
                                     .arg(frameResult.windowFrameCount)
                                     .arg(frameResult.settings.features.windowFrameCount));
    m_featurePlot->setCells(extractCellValues(frameResult));
    const auto formatOptionalValue = [this](bool hasValue, double value, int decimals) {
        return hasValue ? locale().toString(value, 'f', decimals) : QString("–");
    };
    const bool isLaserOn = frameResult.measurement.isLaserOn();
    const bool hasPlumeAndGlare = isLaserOn && !frameResult.settings.profile.hasPaperDefinitions();
    const HeatedZone zone = frameResult.measurement.findZone().value_or(HeatedZone());
    m_zoneRadiusLabel->setText(formatOptionalValue(isLaserOn, zone.radiusPx, 1));
    m_plumeAreaLabel->setText(formatOptionalValue(hasPlumeAndGlare, zone.plumeAreaPx, 0));
    m_glareLabel->setText(formatOptionalValue(hasPlumeAndGlare, 100 * zone.glare, 1));
    if (!isStreakMethod) {
        m_meanCountLabel->setText(formatOptionalValue(frameResult.windowFrameCount > 0,
                                                      frameResult.descriptor.at(frameResult.kSettings.stepCount), 1));
        m_meanHullAreaLabel->setText(formatOptionalValue(
            frameResult.windowFrameCount > 0, frameResult.descriptor.at(frameResult.kSettings.stepCount + 1), 0));
    }
    m_kChartView->setChart(createKChart(frameResult));
    showAttribution(*m_attributionChart, frameResult);
}

} // namespace spatter
