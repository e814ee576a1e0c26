#include "app/report/SummaryFigures.h"

#include "engine/compare/ComparisonRunner.h"
#include "engine/compare/Nesting.h"
#include "engine/core/ClipLaser.h"
#include "engine/core/NumberParsing.h"
#include "engine/core/Quantile.h"
#include "engine/project/LabelOperations.h"
#include "engine/storage/ClipTable.h"
#include "widgets/Theme.h"

#include <ranges>

namespace spatter {
namespace {

using Style = Chart::Style;

Chart createThresholdPValueChart(const ThresholdSensitivity& sensitivity, const Chart::Axis& axis)
{
    Chart chart{
        axis,
        {SummaryFigures::tr("−log₁₀ p"), 0},
        {{.name = ComparisonFormatter(sensitivity.comparisons.front()).getCurveName(), .style = Style::LineWithDots},
         {.name = SummaryFigures::tr("Count"),
          .color = Theme::getLight().faint,
          .style = Style::LineWithDots,
          .dashIndex = 2}}};
    for (const auto& [threshold, comparison] : std::views::zip(sensitivity.thresholds, sensitivity.comparisons)) {
        if (!comparison.tests)
            continue;
        const std::array pValues{comparison.tests->curve.pValue,
                                 comparison.tests->spatterQuantity.computeParametricPValue()};
        for (const auto& [series, p] : std::views::zip(chart.series, pValues)) {
            series.x.push_back(threshold);
            series.y.push_back(-std::log10(std::max(p, 1e-6)));
        }
    }
    const double significanceLevel = -std::log10(Comparison::alpha / 2);
    chart.series.push_back({.style = Style::Dashes,
                            .x = {0, 1},
                            .y = {significanceLevel, significanceLevel},
                            .dataName = SummaryFigures::tr("Significance")});
    return chart;
}

} // namespace

std::array<SummaryFigures::ScalarMetric, 2> SummaryFigures::getScalarMetrics() const
{
    using Contrast = Comparison::Contrast;
    const double scale = m_formatter.getScale();
    if (m_comparison.isStreakMethod())
        return {{{tr("Total length (%1)").arg(m_formatter.formatUnit()), tr("Change in length (%)"),
                  &FrameMetrics::spatterQuantity, &Contrast::logSpatterQuantity, scale},
                 {tr("Segments"), tr("Change in segments (%)"), &FrameMetrics::segmentCount,
                  &Contrast::logSecondaryMetric, 1}}};
    return {{{tr("Spatters"), tr("Change in spatters (%)"), &FrameMetrics::spatterQuantity,
              &Contrast::logSpatterQuantity, 1},
             {tr("Hull area (%1)").arg(m_formatter.formatUnit(2)), tr("Change in hull area (%)"),
              &FrameMetrics::hullAreaPx, &Contrast::logSecondaryMetric, scale * scale}}};
}

std::vector<Band> SummaryFigures::computeMeanIntervals(const ScalarMetric& metric) const
{
    std::vector<Band> intervals = m_comparison.computeMetricIntervals(metric.value);
    for (Band& interval : intervals)
        for (Curve* values : {&interval.mean, &interval.low, &interval.high})
            *values = scaleCurve(*values, metric.scaleFactor);
    return intervals;
}

double SummaryFigures::computeHalfMaximumDistance(int clipIndex) const
{
    return m_comparison.summaries->at(clipIndex).computeHalfMaximumStep() * m_comparison.grid.computeDistance(0) *
           m_formatter.getScale();
}

QString SummaryFigures::formatHalfMaximumTitle() const
{
    return tr("Half-maximum distance (%1)").arg(m_formatter.formatUnit());
}

Chart SummaryFigures::createGroupChart(const QString& yTitle) const
{
    return {.x = m_layout.createGroupAxis(), .y = {yTitle}};
}

Chart::Series SummaryFigures::createGroupMarker(int groupIndex, const Band& interval) const
{
    Chart::Series marker = m_layout.createSeries(groupIndex, Style::Marker);
    marker.x = {m_layout.computePosition(groupIndex)};
    std::tie(marker.y, marker.low, marker.high) = std::tie(interval.mean, interval.low, interval.high);
    return marker;
}

Chart SummaryFigures::createMetricChart(const ScalarMetric& metric) const
{
    Chart chart = createGroupChart(metric.title);
    const std::vector<Band> intervals = computeMeanIntervals(metric);
    // In a factorial design, a line joins the means at each level of the second factor.
    std::vector<Chart::Series> lines(m_comparison.design.levelNames[1].size());
    for (int groupIndex = 0; groupIndex < std::ssize(intervals); ++groupIndex) {
        const ExperimentDesign::Group& group = m_comparison.design.groups[groupIndex];
        const Chart::Series marker = createGroupMarker(groupIndex, intervals[groupIndex]);
        for (double index = 0.5; const int clipIndex : group.clipIndices) {
            const double offset = -0.4 + 0.22 * index++ / static_cast<double>(group.clipIndices.size());
            chart.series.push_back(
                {.color = applyAlpha(marker.color, 0.6),
                 .style = m_layout.hasManyGroups() ? Style::SmallDots : Style::Dots,
                 .x = {marker.x[0] + offset * m_layout.computeGroupWidth()},
                 .y = {m_comparison.summaries->at(clipIndex).meanMetrics.*metric.value * metric.scaleFactor},
                 .source = Chart::Source{clipIndex},
                 .dataName = formatClipName(m_comparison.clipSet.clips[clipIndex])});
        }
        chart.series.push_back(marker);
        if (lines.empty())
            continue;
        Chart::Series& line = lines[group.levels[1]];
        line.color = marker.color;
        line.style = Style::ThinLine;
        line.dataName = ComparisonFormatter::formatLevel(m_comparison.settings.secondGroupBy,
                                                         m_comparison.design.levelNames[1][group.levels[1]]);
        line.x.append_range(marker.x);
        line.y.append_range(marker.y);
    }
    chart.series.insert_range(chart.series.begin(), lines);
    return chart;
}

Chart SummaryFigures::createMetricContrastChart(const ScalarMetric& metric) const
{
    Chart chart = createGroupChart(metric.changeTitle);
    chart.title = metric.logContrast == &Comparison::Contrast::logSpatterQuantity ? tr("Tested") : tr("Descriptive");
    chart.series.push_back({.style = Style::Dashes,
                            .x = {-0.49, static_cast<double>(chart.x.categories.size()) - 0.51},
                            .y = {0, 0},
                            .dataName = tr("Reference")});
    for (const Comparison::Contrast& contrast : m_comparison.tests->contrasts) {
        const Band& logRatio = contrast.*metric.logContrast;
        const auto toPercent = [](const Curve& values) { return Curve{100 * std::expm1(values[0])}; };
        chart.series.push_back(createGroupMarker(
            contrast.group, {toPercent(logRatio.mean), toPercent(logRatio.low), toPercent(logRatio.high)}));
        if (!logRatio.isZeroExcluded())
            chart.series.back().style = Style::OpenMarker;
    }
    return chart;
}

Figure SummaryFigures::createBenchmarksFigure() const
{
    Figure figure{tr("Simple benchmarks"),
                  tr("Geometric group means per frame with 95% confidence intervals, beside the clip means.")};
    for (const ScalarMetric& metric : getScalarMetrics())
        figure.panels.push_back(createMetricChart(metric));
    if (m_comparison.settings.isFactorial())
        m_layout.addColorLegend(figure);
    if (!m_comparison.tests)
        return figure;

    figure.caption += ' ' + tr("Then the changes from %1, with the intervals of the contrasts; filled where they "
                               "exclude zero. Only the %2 enters the result.")
                                .arg(m_formatter.formatGroupName(m_comparison.design.referenceIndex),
                                     m_formatter.getPrimaryMetricName());
    for (const ScalarMetric& metric : getScalarMetrics())
        figure.panels.push_back(createMetricContrastChart(metric));
    return figure;
}

Chart SummaryFigures::createZoneCenteredChart(int groupIndex) const
{
    return {.x = {tr("x (%1)").arg(m_formatter.formatUnit())},
            .y = {tr("y (%1)").arg(m_formatter.formatUnit())},
            .hasEqualScales = true,
            .title = m_formatter.formatGroupName(groupIndex)};
}

Figure SummaryFigures::createSpatialMapsFigure() const
{
    Figure figure = m_comparison.isStreakMethod() && !m_comparison.design.groups.empty() ? createPolarMapsFigure()
                                                                                         : createCentroidMapsFigure();
    figure.hasSharedAxisTitles = figure.panels.size() > 1;
    return figure;
}

Figure SummaryFigures::createCentroidMapsFigure() const
{
    // Use the same frame count for every group, so that point densities are comparable.
    std::vector<std::vector<const ClipSummary::Sample*>> samples;
    std::size_t frameCount = 60;
    for (const ExperimentDesign::Group& group : m_comparison.design.groups) {
        auto& groupSamples = samples.emplace_back();
        for (const int clipIndex : group.clipIndices)
            for (const ClipSummary::Sample& sample : m_comparison.summaries->at(clipIndex).samples)
                groupSamples.push_back(&sample);
        frameCount = std::min(frameCount, groupSamples.size());
    }

    Figure figure{
        tr("Spatter positions"),
        tr("The centroids of %1 frames from each group, superimposed around the heated zone and on one scale.")
            .arg(frameCount)};
    Curve xs;
    Curve ys;
    for (int groupIndex = 0; groupIndex < std::ssize(samples); ++groupIndex) {
        Chart::Series pointSeries = m_layout.createSeries(groupIndex, Style::SmallDots);
        pointSeries.color = applyAlpha(pointSeries.color, 0.55);
        for (std::size_t sampleIndex = 0; sampleIndex < frameCount; ++sampleIndex) {
            for (const cv::Point2d centroid :
                 samples[groupIndex][sampleIndex * samples[groupIndex].size() / frameCount]->centroids) {
                xs.push_back(pointSeries.x.emplace_back(centroid.x * m_formatter.getScale()));
                ys.push_back(pointSeries.y.emplace_back(-centroid.y * m_formatter.getScale()));
            }
        }
        figure.panels.emplace_back(createZoneCenteredChart(groupIndex)).series = {pointSeries};
    }
    for (Chart& panel : figure.panels) {
        panel.x = {panel.x.title, 1.05 * computeQuantile(xs, 0), 1.05 * computeQuantile(xs, 1)};
        panel.y = {panel.y.title, 1.05 * computeQuantile(ys, 0), 1.05 * computeQuantile(ys, 1)};
    }
    return figure;
}

Figure SummaryFigures::createPolarMapsFigure() const
{
    const int referenceIndex = m_comparison.design.referenceIndex;
    const auto computeMeanMap = [this](int groupIndex) {
        return scaleCurve(computeMeanCurve(m_comparison.computeReplicateMeans(groupIndex, &ClipSummary::lengthByCell)),
                          m_formatter.getScale());
    };
    const auto createPanel = [this](int groupIndex, const Curve& values, const QString& title) {
        Chart panel = createZoneCenteredChart(groupIndex);
        panel.cells = {ClipSummary::mapSectorCount, ClipSummary::mapRingCount,
                       m_comparison.clipSet.profile.computeOuterRadiusPx() * m_formatter.getScale(), values,
                       title.arg(m_formatter.formatUnit())};
        return panel;
    };
    Figure figure{tr("Streak distribution"),
                  tr("The mean segment length in each polar cell of a frame for %1, then each other group's difference "
                     "from that, on one scale.")
                      .arg(m_formatter.formatGroupName(referenceIndex)),
                  {createPanel(referenceIndex, computeMeanMap(referenceIndex), tr("Length (%1)"))}};
    double maxAbsDifference = 1e-9;
    for (int groupIndex = 0; groupIndex < std::ssize(m_comparison.design.groups); ++groupIndex) {
        if (groupIndex == referenceIndex)
            continue;
        const Curve differenceMap = subtractCurves(computeMeanMap(groupIndex), computeMeanMap(referenceIndex));
        maxAbsDifference =
            std::max({maxAbsDifference, std::ranges::max(differenceMap), -std::ranges::min(differenceMap)});
        figure.panels.push_back(createPanel(groupIndex, differenceMap, tr("Δ length (%1)")));
    }
    for (Chart& panel : std::span(figure.panels).subspan(1)) {
        panel.cells->symmetricPeak = maxAbsDifference;
        panel.isColorBarHidden = &panel != &figure.panels.back();
    }
    return figure;
}

QStringList SummaryFigures::findQualityColumns() const
{
    QMap<QString, bool> isNumeric;
    for (const Clip& clip : m_comparison.clipSet.clips)
        for (const auto [name, text] : clip.columns.asKeyValueRange())
            isNumeric[name] = isNumeric.value(name, true) && parseNumber(text);
    QStringList names = isNumeric.keys(true);
    names.removeIf([](const QString& name) {
        return isNumericClipColumn(name) || replicateNames.getAllNames().contains(name) || name == "good" ||
               name == column::laser || name == labeling::confirmedColumn;
    });
    return names;
}

Band SummaryFigures::computeQualityInterval(int groupIndex, const QString& qualityColumn) const
{
    // A specimen is measured once, however many clips repeat its value. Without specimens, equal values count once.
    std::map<QString, std::vector<Curve>> valuesBySpecimen;
    for (const int clipIndex : m_comparison.design.groups[groupIndex].clipIndices) {
        const Clip& clip = m_comparison.clipSet.clips[clipIndex];
        const QString specimen = computeUnitName(clip, clipIndex, Replicate::Specimen);
        if (const std::optional<double> value = parseNumber(clip.columns.value(qualityColumn)))
            valuesBySpecimen[specimen.isEmpty() ? '=' + QString::number(*value, 'g', 12) : specimen].push_back(
                {*value});
    }
    const auto means = valuesBySpecimen | std::views::values | std::views::transform(computeMeanCurve) |
                       std::ranges::to<std::vector>();
    if (means.size() < 2)
        return {means.empty() ? Curve() : means.front()};
    return computeConfidenceBand(means, Comparison::alpha);
}

Figure SummaryFigures::createQualityFigure(const QString& qualityColumn) const
{
    const ScalarMetric primaryMetric = getScalarMetrics()[0];
    const QString title = ComparisonFormatter::formatColumnTitle(qualityColumn);
    const auto createPanel = [&](const QString& xTitle) {
        return Chart{.x = {xTitle}, .y = {title}, .emptyText = tr("No clip has both values")};
    };
    Figure figure{tr("Part quality"),
                  tr("%1 against energy density, spatter amount and spatter spread. Each dot is a clip.").arg(title),
                  {createPanel(tr("Energy density (J/mm³)")), createPanel(primaryMetric.title),
                   createPanel(formatHalfMaximumTitle()), createPanel({})}};
    if (qualityColumn.isEmpty())
        return {figure.title,
                tr("Add a column of numbers to the clip table, such as density or pore sphericity, and it is plotted "
                   "here."),
                {}};
    figure.caption += ' ' + tr("At the half-maximum distance, a clip's curve reaches half of its last value.") + ' ' +
                      tr("The last panel has the group means, with 95% intervals where a group has several specimens.");
    figure.panels.back().x = m_layout.createGroupAxis();

    for (int groupIndex = 0; groupIndex < std::ssize(m_comparison.design.groups); ++groupIndex) {
        const QColor color = m_formatter.getGroupColor(groupIndex);
        if (const Band interval = computeQualityInterval(groupIndex, qualityColumn); !interval.mean.empty())
            figure.panels.back().series.push_back(createGroupMarker(groupIndex, interval));
        for (const int index : m_comparison.design.groups[groupIndex].clipIndices) {
            const Clip& clip = m_comparison.clipSet.clips[index];
            const ClipSummary& summary = m_comparison.summaries->at(index);
            const std::optional<double> value = parseNumber(clip.columns.value(qualityColumn));
            const std::array<std::optional<double>, 3> xValues{
                parseNumber(clip.columns.value(column::energyDensity)),
                summary.meanMetrics.spatterQuantity * primaryMetric.scaleFactor, computeHalfMaximumDistance(index)};
            for (std::size_t panelIndex = 0; value && panelIndex < xValues.size(); ++panelIndex)
                if (xValues.at(panelIndex))
                    figure.panels[panelIndex].series.push_back(
                        {.color = color,
                         .style = m_layout.hasManyGroups() ? Style::Dots : Style::Marker,
                         .x = {*xValues.at(panelIndex)},
                         .y = {*value},
                         .source = Chart::Source{index},
                         .dataName = m_formatter.formatGroupName(groupIndex) + ": " + formatClipName(clip)});
        }
    }
    m_layout.addColorLegend(figure);
    return figure;
}

Chart SummaryFigures::createOtsuLevelChart(const ThresholdSensitivity& sensitivity) const
{
    Chart chart = createGroupChart(tr("Otsu level of a frame"));
    chart.y.minimum = 0;
    chart.y.maximum = 1;
    for (int groupIndex = 0; groupIndex < std::ssize(m_comparison.design.groups); ++groupIndex) {
        Chart::Series& pointSeries =
            chart.series.emplace_back(Chart::Series{.color = applyAlpha(m_formatter.getGroupColor(groupIndex), 0.6),
                                                    .style = Style::SmallDots,
                                                    .dataName = m_formatter.formatGroupName(groupIndex)});
        for (const int clipIndex : m_comparison.design.groups[groupIndex].clipIndices)
            std::ranges::copy(sensitivity.otsuLevels[clipIndex], std::back_inserter(pointSeries.y));
        for (std::size_t index = 0; index < pointSeries.y.size(); ++index)
            pointSeries.x.push_back(
                m_layout.computePosition(groupIndex) +
                m_layout.computeGroupWidth() *
                    (0.6 * static_cast<double>(index) / static_cast<double>(pointSeries.y.size()) - 0.3));
    }
    return chart;
}

Chart SummaryFigures::createThresholdCountChart(const ThresholdSensitivity& sensitivity, const Chart::Axis& axis) const
{
    Chart chart{axis, {tr("Spatters")}};
    const std::vector<ExperimentDesign::Group>& groups = m_comparison.design.groups;
    for (int groupIndex = 0; groupIndex < std::ssize(groups); ++groupIndex)
        chart.series.push_back(m_layout.createOverlaidLine(groupIndex, {}, {}));
    for (const auto& [threshold, comparison] : std::views::zip(sensitivity.thresholds, sensitivity.comparisons)) {
        const std::vector<Band> intervals = comparison.computeMetricIntervals(&FrameMetrics::spatterQuantity);
        for (const auto& [sampledGroup, band] : std::views::zip(comparison.design.groups, intervals))
            if (const auto group = std::ranges::find(groups, sampledGroup.name, &ExperimentDesign::Group::name);
                group != groups.end())
                chart.series[group - groups.begin()].addPoint(threshold, band.mean[0],
                                                              band.low.empty() ? band.mean[0] : band.low[0],
                                                              band.high.empty() ? band.mean[0] : band.high[0]);
    }
    fitYAxisToLines({&chart, 1});
    chart.y.minimum = 0;
    return chart;
}

Figure SummaryFigures::createThresholdFigure(const ThresholdSensitivity& sensitivity) const
{
    const MeasurementProfile& profile = m_comparison.clipSet.profile;
    const double activeThreshold = getActiveThreshold(profile);
    Figure figure{tr("Threshold sensitivity"),
                  tr("The Otsu levels of the calibration frames, with the threshold in use, %1, dashed.")
                      .arg(ComparisonFormatter::formatNumber(activeThreshold)),
                  {createOtsuLevelChart(sensitivity)}};
    const double lastGroupIndex = static_cast<double>(figure.panels[0].x.categories.size()) - 1;
    figure.panels[0].series.push_back({.style = Style::Dashes,
                                       .x = {-0.49, lastGroupIndex + 0.49},
                                       .y = {activeThreshold, activeThreshold},
                                       .dataName = tr("In use")});
    if (m_comparison.settings.isFactorial())
        m_layout.addColorLegend(figure);
    if (sensitivity.thresholds.empty())
        return figure;

    const Chart::Axis axis{
        profile.thresholdOverride ? tr("Threshold (gray level)") : tr("Threshold above the background"), 0, 1};
    figure.panels.insert(figure.panels.end(),
                         {createThresholdCountChart(sensitivity, axis), createThresholdPValueChart(sensitivity, axis)});
    figure.caption += ' ' + tr("Then, from up to 24 frames of each clip at each threshold: the count with its 95% "
                               "interval, and the two tests' p-values, down to 10⁻⁶, or 10⁻⁴ from permutations. Above "
                               "the dashes, the groups differ.");
    m_layout.explainOverlaidLines(figure);
    figure.caption +=
        '\n' + tr("Command for the counts at the threshold in use: %1").arg(m_formatter.formatMeasuringCommand());
    return figure;
}

} // namespace spatter
