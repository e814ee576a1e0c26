#include "app/report/CurveFigures.h"

#include "widgets/Theme.h"

namespace spatter {
namespace {

using Style = Chart::Style;

} // namespace

std::vector<CurveKind> CurveFigures::getCurveKinds() const
{
    if (m_comparison.isStreakMethod())
        return {CurveKind::K, CurveKind::Slope};
    return {CurveKind::K, CurveKind::Slope, CurveKind::L, CurveKind::H, CurveKind::PairCorrelation};
}

QString CurveFigures::formatCurveTitle(CurveKind kind) const
{
    const QString unit = m_formatter.formatUnit();
    if (m_comparison.isStreakMethod())
        return kind == CurveKind::K ? tr("Length within distance (%1)").arg(unit)
                                    : tr("Length per distance (%1/%1)").arg(unit);
    const std::array titles{tr("%1 (%2)").arg(m_formatter.getCurveName(), m_formatter.formatUnit(2)),
                            tr("K′ (%1)").arg(unit), tr("L (%1)").arg(unit), tr("H (%1)").arg(unit),
                            tr("Pair correlation g")};
    return titles.at(static_cast<std::size_t>(kind));
}

QString CurveFigures::getBandName(BandKind bandKind)
{
    const std::array names{tr("Confidence band"), tr("Prediction band"), tr("Single-frame band")};
    return names.at(static_cast<std::size_t>(bandKind));
}

Curve CurveFigures::computeDistances() const
{
    return scaleCurve(m_comparison.grid.computeDistances(), m_formatter.getScale());
}

Chart CurveFigures::createChart(const QString& yTitle) const
{
    const QString xTitle = m_comparison.isStreakMethod() ? tr("Distance from the zone (%1)") : tr("Distance (%1)");
    return {.x = {xTitle.arg(m_formatter.formatUnit()), 0, computeDistances().back()},
            .y = {yTitle},
            .emptyText = tr("No data")};
}

Chart::Series CurveFigures::createInflectionMarker(const Chart::Series& slopes, double distancePx) const
{
    const double fractionalIndex = std::clamp(distancePx / m_comparison.grid.computeDistance(0) - 1, 0.0,
                                              static_cast<double>(slopes.y.size() - 1));
    const auto interpolate = [fractionalIndex](const Curve& values) {
        return std::lerp(values[static_cast<std::size_t>(fractionalIndex)],
                         values[static_cast<std::size_t>(std::ceil(fractionalIndex))],
                         fractionalIndex - std::floor(fractionalIndex));
    };
    return {.color = slopes.color,
            .style = Style::Marker,
            .x = {interpolate(slopes.x)},
            .y = {interpolate(slopes.y)},
            .dataName = tr("%1, inflection").arg(slopes.name.isEmpty() ? slopes.dataName : slopes.name)};
}

Figure CurveFigures::createFrameCurvesFigure(int clipIndex, CurveKind kind) const
{
    const ClipSummary& summary = m_comparison.summaries->at(clipIndex);
    const Clip& clip = m_comparison.clipSet.clips[clipIndex];
    Figure figure{tr("The frames of one clip"), {}, {createChart(formatCurveTitle(kind))}};
    if (summary.meanCurve.empty())
        return figure;

    std::vector<Chart::Series>& series = figure.panels[0].series;
    const Theme& theme = Theme::getLight();
    for (const ClipSummary::Sample& sample : isSlopeBased(kind) ? std::vector<ClipSummary::Sample>() : summary.samples)
        series.push_back({.name = series.empty() ? tr("Frames") : QString(),
                          .color = applyAlpha(theme.faint, 0.3),
                          .style = Style::ThinLine,
                          .x = computeDistances(),
                          .y = m_curves.transformCurve(kind, sample.curve),
                          .source = Chart::Source{clipIndex, sample.frame},
                          .dataName = tr("Frame %1").arg(sample.frame)});
    series.push_back({tr("Monotone fit"), Theme::getDark().accent, Style::Line, computeDistances(),
                      m_curves.transformCurve(kind, summary.fit.values, summary.fit.slopes)});
    if (kind == CurveKind::Slope)
        series.push_back(createInflectionMarker(series.back(), summary.fit.inflectionDistance));
    if (!isSlopeBased(kind))
        series.push_back({tr("Mean"), theme.secondaryAccent, Style::Dots, computeDistances(),
                          m_curves.transformCurve(kind, summary.meanCurve)});
    fitYAxisToLines(figure.panels);
    figure.caption = isSlopeBased(kind)
                         ? tr("%1: from the monotone fit to the mean of its %2 frames. A single frame has no slope.")
                               .arg(formatClipName(clip), QString::number(summary.curveFrameCount))
                         : tr("%1: %2 of its %3 frames, the mean of all, and the monotone fit to that mean.")
                               .arg(formatClipName(clip), QString::number(summary.samples.size()),
                                    QString::number(summary.curveFrameCount));
    return figure;
}

Figure CurveFigures::createClipMeansFigure(CurveKind kind) const
{
    Figure figure = m_layout.createFacetedFigure(tr("Each clip's mean"),
                                                 tr("One curve for each clip: the mean over its laser-on frames."),
                                                 createChart(formatCurveTitle(kind)));
    for (int groupIndex = 0; groupIndex < std::ssize(m_comparison.design.groups); ++groupIndex) {
        for (const int clipIndex : m_comparison.design.groups[groupIndex].clipIndices) {
            const ClipSummary& summary = m_comparison.summaries->at(clipIndex);
            Chart::Series& series = figure.panels[m_layout.getFacetIndex(groupIndex)].series.emplace_back(
                m_layout.createSeries(groupIndex, Style::ThinLine));
            series.x = computeDistances();
            series.y = m_curves.transformCurve(kind, summary.meanCurve, summary.fit.slopes);
            series.source = {clipIndex};
            series.dataName += ": " + formatClipName(m_comparison.clipSet.clips[clipIndex]);
        }
    }
    fitYAxisToLines(figure.panels);
    return figure;
}

Figure CurveFigures::createGroupMeansFigure(CurveKind kind, BandKind bandKind) const
{
    const std::array captions{
        tr("Group means with simultaneous 95% confidence bands, which cover the entire true mean curve."),
        tr("Group means with simultaneous 95% prediction bands, which cover the entire curve of one new %1.")
            .arg(m_formatter.getReplicateName()),
        isSlopeBased(kind)
            ? tr("Each group's mean. A single frame has no slope, so there is no single-frame band.")
            : tr("Each group's mean ± 1.96 standard deviations of single frames, pointwise. It shows their "
                 "spread, and is no confidence band.")};
    Figure figure = m_layout.createFacetedFigure(tr("Group means"), captions.at(static_cast<std::size_t>(bandKind)),
                                                 createChart(formatCurveTitle(kind)));
    if (bandKind == BandKind::Confidence && m_comparison.tests && m_comparison.design.blocking != Blocking::None)
        figure.caption +=
            ' ' + tr("Like the tests, they exclude the variation that all groups share from one %1 to the next.")
                      .arg(m_formatter.getReplicateName());
    const bool isFactorial = m_comparison.settings.isFactorial();
    if (!isFactorial)
        m_layout.explainOverlaidLines(figure);
    const std::vector<Band> bands = m_curves.computeBands(kind, bandKind);
    for (int groupIndex = 0; groupIndex < std::ssize(bands); ++groupIndex) {
        std::vector<Chart::Series>& series = figure.panels[m_layout.getFacetIndex(groupIndex)].series;
        Chart::Series& line =
            series.emplace_back(m_layout.createOverlaidLine(groupIndex, computeDistances(), bands[groupIndex]));
        line.dashIndex = 0;
        line.isBandHidden = line.isBandHidden && !isFactorial;
        if (kind == CurveKind::Slope) {
            const Curve inflectionDistances = computeMeanCurve(m_comparison.computeReplicateMeans(
                groupIndex, [](const ClipSummary& summary) { return Curve{summary.fit.inflectionDistance}; }));
            series.push_back(createInflectionMarker(line, inflectionDistances[0]));
        }
    }
    fitYAxisToLines(figure.panels);
    if (kind == CurveKind::Slope)
        figure.caption += ' ' + tr("Dots mark the mean distance of the inflection, where the slope peaks.");
    return figure;
}

Chart CurveFigures::createOverlaidMeansChart(CurveKind kind) const
{
    Chart chart = createChart(formatCurveTitle(kind));
    for (int groupIndex = 0; const Band& band : m_curves.computeBands(kind, BandKind::Confidence))
        chart.series.push_back(m_layout.createOverlaidLine(groupIndex++, computeDistances(), band));
    fitYAxisToLines({&chart, 1});
    return chart;
}

Chart::Series CurveFigures::createContrastLine(const Comparison::Contrast& contrast) const
{
    Chart::Series series = m_layout.createSeries(contrast.group, Style::Line);
    series.x = computeDistances();
    series.y = m_curves.transformCurve(CurveKind::K, contrast.curve.mean);
    series.low = m_curves.transformCurve(CurveKind::K, contrast.curve.low);
    series.high = m_curves.transformCurve(CurveKind::K, contrast.curve.high);
    return series;
}

Chart::Series CurveFigures::createSignificanceMarkers(const Comparison::Contrast& contrast) const
{
    Chart::Series markers{.style = m_layout.hasManyGroups() ? Style::SmallDots : Style::Dots,
                          .dataName = tr("Significant")};
    for (int step = 0; const double distance : computeDistances())
        if (contrast.curve.isZeroExcludedAt(step++))
            markers.x.push_back(distance);
    markers.y.resize(markers.x.size());
    return markers;
}

Chart CurveFigures::createContrastHeatMap(const Chart& emptyChart) const
{
    Chart chart{.x = emptyChart.x, .y = {.isReversed = true}};
    chart.x.minimum = computeDistances().front() / 2;
    chart.x.maximum = computeDistances().back() + computeDistances().front() / 2;
    double peak = 1e-9;
    for (const Comparison::Contrast& contrast : m_comparison.tests->contrasts) {
        const auto row = static_cast<double>(chart.y.categories.size());
        Chart::Series tiles = createContrastLine(contrast);
        tiles.style = Style::Tiles;
        tiles.values = std::exchange(tiles.y, Curve(tiles.x.size(), row));
        peak = std::max({peak, std::ranges::max(tiles.values), -std::ranges::min(tiles.values)});
        chart.y.categories << tiles.dataName;
        for (std::size_t step = 0; step < tiles.x.size(); ++step)
            tiles.labels << (contrast.curve.isZeroExcludedAt(step) ? "•" : "");
        chart.series.push_back(tiles);
    }
    chart.colorScale = {emptyChart.y.title, -peak, peak, Chart::ColorScale::Palette::Diverging};
    return chart;
}

Figure CurveFigures::createContrastsFigure() const
{
    Figure figure{tr("Contrasts")};
    const Chart emptyChart = createChart(tr("Δ %1").arg(formatCurveTitle(CurveKind::K)));
    if (!m_comparison.tests)
        return {figure.title, m_comparison.design.untestableReason, {emptyChart}};
    const QString reference = m_formatter.formatGroupName(m_comparison.design.referenceIndex);
    constexpr std::size_t maxPanelCount = 9;
    if (m_comparison.tests->contrasts.size() > maxPanelCount)
        return {figure.title,
                tr("Each group's mean minus that of %1. Dots mark the distances where the simultaneous 95% confidence "
                   "band excludes zero.")
                    .arg(reference),
                {createContrastHeatMap(emptyChart)}};

    figure.caption =
        tr("Each group's mean minus that of %1, with simultaneous 95% confidence bands (jointly with the contrasts of "
           "the %2). Dots on the zero line mark the distances where a band excludes zero.")
            .arg(reference, m_formatter.getPrimaryMetricName());
    for (const Comparison::Contrast& contrast : m_comparison.tests->contrasts) {
        Chart& panel = figure.panels.emplace_back(emptyChart);
        panel.title = m_formatter.formatGroupName(contrast.group);
        panel.series = {createContrastLine(contrast), createSignificanceMarkers(contrast)};
    }
    figure.hasSharedAxisTitles = figure.panels.size() > 1;
    constexpr double maxOverhangFactor = 5; // The limits of a contrast's band are its result.
    fitYAxisToLines(figure.panels, maxOverhangFactor);
    for (Chart& panel : figure.panels) {
        const double margin = 0.1 * (panel.y.maximum.value_or(0) - panel.y.minimum.value_or(0));
        panel.y = {panel.y.title, std::min(panel.y.minimum.value_or(0), -margin),
                   std::max(panel.y.maximum.value_or(0), margin)};
    }
    return figure;
}

Chart CurveFigures::createFRatioChart(const Anova& anova, const QString& title) const
{
    Chart chart = createChart(tr("F(%1, %2)").arg(anova.groupDegreesOfFreedom).arg(anova.errorDegreesOfFreedom));
    const auto maxF = std::ranges::max_element(anova.fValues);
    chart.title = title;
    chart.y.minimum = 0;
    chart.series = {
        {.color = Theme::getDark().accent, .x = computeDistances(), .y = anova.fValues, .dataName = tr("F")},
        {.style = Style::Marker,
         .x = {computeDistances()[maxF - anova.fValues.begin()]},
         .y = {*maxF},
         .dataName = tr("Largest F")}};
    return chart;
}

Figure CurveFigures::createFanovaFigure() const
{
    if (!m_comparison.tests)
        return {tr("Functional ANOVA"), m_comparison.design.untestableReason, {createChart(tr("F"))}};
    const Comparison::Tests& tests = *m_comparison.tests;
    const auto formatTitle = [](const QString& name, double p) {
        return name + ", " + ComparisonFormatter::formatPValue(p);
    };
    Figure figure{
        tr("Functional ANOVA"),
        tr("The F ratio at each distance. The largest, marked, is the test's statistic: %1.")
            .arg(ComparisonFormatter::formatPValue(tests.curve.pValue)),
        {createFRatioChart(tests.curve.anova,
                           tests.effects.empty() ? QString() : formatTitle(tr("All groups"), tests.curve.pValue))}};
    for (const Comparison::Effect& effect : tests.effects)
        figure.panels.push_back(createFRatioChart(
            effect.curve.anova, formatTitle(m_formatter.formatEffectName(effect.kind), effect.curve.pValue)));
    if (!tests.effects.empty())
        figure.caption += ' ' + tr("The other panels test each effect on the curve alone.");
    return figure;
}

} // namespace spatter
