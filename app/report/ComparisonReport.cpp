#include "app/report/ComparisonReport.h"

#include "app/report/CurveFigures.h"
#include "app/report/ProcessMapFigure.h"
#include "app/report/ReportHtml.h"
#include "app/report/SampleSizeFigure.h"
#include "app/report/SummaryFigures.h"
#include "app/report/TrajectoryFigure.h"
#include "engine/core/ProcessParameters.h"

#include <ranges>

namespace spatter {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Adds the process parameters of each group, if any clip has one.
void addProcessParameterTable(Report& report, const Comparison& comparison)
{
    QStringList header{ComparisonText::tr("Group")};
    QList<QStringList> rows;
    for (int groupIndex = 0; groupIndex < std::ssize(comparison.design.groups); ++groupIndex)
        rows.append({ComparisonFormatter(comparison).formatGroupName(groupIndex)});
    for (const auto& [name, parameter] : processParameterColumns) {
        QStringList cells;
        for (const ExperimentDesign::Group& group : comparison.design.groups) {
            QStringList values;
            for (const int clipIndex : group.clipIndices)
                values << comparison.clipSet.clips[clipIndex].columns.value(name);
            values.removeDuplicates();
            cells << (values.size() == 1 ? values.first() : ComparisonText::tr("varies"));
        }
        if (cells.join(QString()).isEmpty())
            continue;
        header << ComparisonFormatter::formatColumnTitle(name);
        for (const auto& [row, cell] : std::views::zip(rows, cells))
            row << cell;
    }
    if (header.size() > 1)
        addTable(report, ComparisonText::tr("Process parameters"), header, rows);
}

void addEffectTable(Report& report, const Comparison& comparison, const std::vector<Comparison::Effect>& effects)
{
    const ComparisonFormatter formatter(comparison);
    const auto formatTest = [](const EffectTest& test) {
        return QString("F(%1, %2) = %3, %4")
            .arg(test.anova.groupDegreesOfFreedom)
            .arg(test.anova.errorDegreesOfFreedom)
            .arg(ComparisonFormatter::formatNumber(test.anova.computeMaxF()),
                 ComparisonFormatter::formatPValue(test.pValue));
    };
    QList<QStringList> rows;
    for (const Comparison::Effect& effect : effects)
        rows.append({formatter.formatEffectName(effect.kind), formatTest(effect.curve),
                     formatTest(effect.spatterQuantity), ComparisonFormatter::formatPValue(effect.computePValue())});
    addTable(report, ComparisonText::tr("Main effects and interaction"),
             {ComparisonText::tr("Effect"), ComparisonText::tr("Largest F of %1").arg(formatter.getCurveName()),
              ComparisonText::tr("Log %1").arg(formatter.getPrimaryMetricName()), ComparisonText::tr("Overall")},
             rows);
}

void addResults(Report& report, const Comparison& comparison)
{
    const ComparisonFormatter formatter(comparison);
    report.blocks.emplace_back(formatTitleHtml(report.title, comparison.isSimulated()) +
                               formatHtmlElement("p", formatter.formatResult()) +
                               formatHtmlElement("p", formatter.formatDesign()));
    for (const QString& note : comparison.design.notes)
        report.blocks.emplace_back(formatHtmlElement("p", note));

    addProcessParameterTable(report, comparison);

    const SummaryFigures summaries(comparison);
    const std::array metrics = summaries.getScalarMetrics();
    const std::array intervalsByMetric{summaries.computeMeanIntervals(metrics[0]),
                                       summaries.computeMeanIntervals(metrics[1])};
    QList<QStringList> groupRows;
    for (int groupIndex = 0; groupIndex < std::ssize(comparison.design.groups); ++groupIndex) {
        const ExperimentDesign::Group& group = comparison.design.groups[groupIndex];
        QStringList& row = groupRows.emplace_back(QStringList{formatter.formatGroupName(groupIndex),
                                                              QString::number(group.clipIndices.size()),
                                                              QString::number(group.replicates.size())});
        for (const std::vector<Band>& intervals : intervalsByMetric) {
            const auto& [mean, low, high] = intervals[groupIndex];
            const QString meanText = ComparisonFormatter::formatNumber(mean[0]);
            row << (low.empty() ? meanText
                                : ComparisonText::tr("%1 (%2 to %3)")
                                      .arg(meanText, ComparisonFormatter::formatNumber(low[0]),
                                           ComparisonFormatter::formatNumber(high[0])));
        }
    }
    addTable(report, ComparisonText::tr("Groups, with 95% intervals"),
             {ComparisonText::tr("Group"), ComparisonText::tr("Clips"), ComparisonText::tr("Replicates"),
              metrics[0].title, metrics[1].title},
             groupRows);
    if (!comparison.tests)
        return;

    addEffectTable(report, comparison, comparison.tests->effects);
    QList<QStringList> contrastRows;
    for (const Comparison::Contrast& contrast : comparison.tests->contrasts) {
        const QString distanceRanges = formatter.formatSignificantDistances(contrast);
        contrastRows.append(
            {formatter.formatGroupName(contrast.group),
             contrast.isSignificant() ? ComparisonText::tr("yes") : ComparisonText::tr("not significant"),
             formatter.formatRelativeChange(contrast),
             distanceRanges.isEmpty() ? ComparisonText::tr("not significant") : distanceRanges});
    }
    addTable(
        report,
        ComparisonText::tr("Contrasts against %1").arg(formatter.formatGroupName(comparison.design.referenceIndex)),
        {ComparisonText::tr("Group"), ComparisonText::tr("Differs"),
         ComparisonText::tr("Change in %1").arg(formatter.getPrimaryMetricName()),
         ComparisonText::tr("Where %1 differs").arg(formatter.getCurveName())},
        contrastRows);
}

/// Combines L, H and the pair correlation in one figure, which keeps the report short.
Figure createDerivedCurvesFigure(const CurveFigures& curves, const GroupLayout& layout)
{
    Figure figure{ComparisonText::tr("L, H and the pair correlation"),
                  ComparisonText::tr("Group means with simultaneous 95% confidence bands. The spatter distribution is "
                                     "inhomogeneous, so these describe spread, not interaction.")};
    for (const CurveKind kind : {CurveKind::L, CurveKind::H, CurveKind::PairCorrelation})
        figure.panels.push_back(curves.createOverlaidMeansChart(kind));
    layout.explainOverlaidLines(figure);
    return figure;
}

void addFigures(Report& report, const Comparison& comparison, const ThresholdSensitivity& thresholds,
                const TrajectoryComparison& trajectories, const ClipPredictions* predictions)
{
    const CurveFigures curves(comparison);
    const SummaryFigures summaries(comparison);
    std::vector<Figure> figures{curves.createGroupMeansFigure(CurveKind::K, BandKind::Confidence),
                                curves.createGroupMeansFigure(CurveKind::Slope, BandKind::Confidence)};
    if (comparison.tests)
        figures.insert(figures.end(), {curves.createContrastsFigure(), curves.createFanovaFigure(),
                                       createSampleSizeFigure(comparison)});
    figures.insert(figures.end(),
                   {summaries.createBenchmarksFigure(), summaries.createSpatialMapsFigure(),
                    curves.createFrameCurvesFigure(
                        comparison.design.groups[comparison.design.referenceIndex].clipIndices.front(), CurveKind::K),
                    curves.createClipMeansFigure(CurveKind::K), curves.createClipMeansFigure(CurveKind::Slope),
                    curves.createGroupMeansFigure(CurveKind::K, BandKind::Prediction),
                    curves.createGroupMeansFigure(CurveKind::Slope, BandKind::Prediction),
                    curves.createGroupMeansFigure(CurveKind::K, BandKind::SingleFrame)});
    if (!comparison.isStreakMethod())
        figures.push_back(createDerivedCurvesFigure(curves, GroupLayout(comparison)));
    if (!trajectories.results.empty())
        figures.push_back(createTrajectoryFigure(comparison, trajectories));
    for (const QString& name : summaries.findQualityColumns())
        figures.push_back(summaries.createQualityFigure(name));
    figures.push_back(summaries.createThresholdFigure(thresholds));
    for (Figure& figure : figures)
        if (const Chart& panel = figure.panels.front();
            (figure.panels.size() == 1 || figure.hasSharedAxisTitles) && !panel.hasEqualScales && !panel.colorScale)
            figure.title += ": " + panel.y.title;
    if (Figure map = ProcessMapFigure(comparison).createFigure(&trajectories, predictions); !map.panels.empty())
        figures.insert(figures.begin(), std::move(map));
    report.blocks.insert(report.blocks.end(), figures.begin(), figures.end());
}

void addSettings(Report& report, const Comparison& comparison)
{
    const ComparisonFormatter formatter(comparison);
    const MeasurementProfile& profile = comparison.clipSet.profile;
    report.blocks.emplace_back(formatHtmlElement("h2", ComparisonText::tr("Methods")) +
                               formatHtmlElement("p", formatter.formatMethods()));
    QStringList groupingTitles{ComparisonFormatter::formatColumnTitle(comparison.settings.groupBy)};
    if (comparison.settings.isFactorial())
        groupingTitles << ComparisonFormatter::formatColumnTitle(comparison.settings.secondGroupBy);
    addTable(report, ComparisonText::tr("Settings"), {ComparisonText::tr("Setting"), ComparisonText::tr("Value")},
             {{ComparisonText::tr("Frames"),
               ComparisonText::tr("%1 × %2 px").arg(profile.frameSize.width).arg(profile.frameSize.height)},
              {ComparisonText::tr("Scale"),
               comparison.settings.mmPerPx
                   ? ComparisonText::tr("%1 mm/px").arg(getFigureLocale().toString(formatter.getScale(), 'g', 5))
                   : ComparisonText::tr("not set")},
              {profile.thresholdOverride ? ComparisonText::tr("Threshold (gray level)")
                                         : ComparisonText::tr("Threshold above the background"),
               getFigureLocale().toString(getActiveThreshold(profile), 'f', 4)},
              {ComparisonText::tr("Nominal zone radius"),
               ComparisonFormatter::formatNumber(profile.levels.zoneRadiusPx * formatter.getScale()) + ' ' +
                   formatter.formatUnit()},
              {ComparisonText::tr("Command for the same counts"), formatter.formatMeasuringCommand()},
              {ComparisonText::tr("Grouped by"), groupingTitles.join(" × ")},
              {ComparisonText::tr("Replicate"), formatter.getReplicateName()}});

    const SummaryFigures::ScalarMetric primaryMetric = SummaryFigures(comparison).getScalarMetrics()[0];
    QList<QStringList> clipRows;
    for (int groupIndex = 0; groupIndex < std::ssize(comparison.design.groups); ++groupIndex) {
        for (const int clipIndex : comparison.design.groups[groupIndex].clipIndices) {
            const Clip& clip = comparison.clipSet.clips[clipIndex];
            const ClipSummary& summary = comparison.summaries->at(clipIndex);
            clipRows.append(
                {formatClipName(clip), formatter.formatGroupName(groupIndex), clip.columns.value(column::layer),
                 clip.columns.value(column::specimen), QString::number(summary.laserOnFrameCount),
                 ComparisonFormatter::formatNumber(summary.meanMetrics.spatterQuantity * primaryMetric.scaleFactor)});
        }
    }
    addTable(report, ComparisonText::tr("Clips"),
             {ComparisonText::tr("Clip"), ComparisonText::tr("Group"), ComparisonText::tr("Layer"),
              ComparisonText::tr("Specimen"), ComparisonText::tr("Laser-on frames"), primaryMetric.title},
             clipRows);
}

} // namespace

Report createComparisonReport(const Comparison& comparison, const ThresholdSensitivity& thresholds,
                              const TrajectoryComparison& trajectories, const ClipPredictions* predictions)
{
    Report report{comparison.settings.name.isEmpty() ? ComparisonText::tr("Spatter comparison")
                                                     : comparison.settings.name};
    addResults(report, comparison);
    if (!comparison.design.groups.empty())
        addFigures(report, comparison, thresholds, trajectories, predictions);
    addSettings(report, comparison);
    return report;
}

} // namespace spatter
