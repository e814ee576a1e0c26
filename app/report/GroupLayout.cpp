#include "app/report/GroupLayout.h"

#include <ranges>

namespace spatter {

GroupLayout::GroupLayout(const Comparison& comparison)
    : m_comparison(comparison), m_formatter(comparison), m_colors(comparison.design.groups.size())
{
    for (int groupIndex = 0; groupIndex < std::ssize(m_colors); ++groupIndex)
        m_colors[groupIndex] = m_formatter.getGroupColor(groupIndex);
}

Chart::Axis GroupLayout::createGroupAxis() const
{
    return {.title = ComparisonFormatter::formatColumnTitle(m_comparison.settings.groupBy),
            .categories = m_comparison.settings.isFactorial()
                              ? m_comparison.design.levelNames[0]
                              : m_comparison.design.groups | std::views::transform(&ExperimentDesign::Group::name) |
                                    std::ranges::to<QStringList>()};
}

double GroupLayout::computeGroupWidth() const
{
    return m_comparison.settings.isFactorial() ? 0.8 / static_cast<double>(m_comparison.design.levelNames[1].size())
                                               : 1;
}

double GroupLayout::computePosition(int groupIndex) const
{
    const auto [first, second] = m_comparison.design.groups[groupIndex].levels;
    return m_comparison.settings.isFactorial() ? first - 0.4 + (second + 0.5) * computeGroupWidth() : groupIndex;
}

Chart::Series GroupLayout::createSeries(int groupIndex, Chart::Style style) const
{
    return {.color = m_colors[groupIndex],
            .style = style,
            .source = Chart::Source{.clipIndex = m_comparison.design.groups[groupIndex].clipIndices.front(),
                                    .groupIndex = groupIndex},
            .dataName = m_formatter.formatGroupName(groupIndex)};
}

Chart::Series GroupLayout::createOverlaidLine(int groupIndex, const Curve& x, const Band& band) const
{
    Chart::Series series = createSeries(groupIndex, hasManyGroups() ? Chart::Style::ThinLine : Chart::Style::Line);
    std::tie(series.x, series.y, series.low, series.high) = std::tie(x, band.mean, band.low, band.high);
    series.dashIndex = getFacetIndex(groupIndex);
    series.isBandHidden = hasManyGroups() && groupIndex != m_comparison.design.referenceIndex;
    return series;
}

void GroupLayout::addColorLegend(Figure& figure) const
{
    const ExperimentDesign& design = m_comparison.design;
    const bool isFactorial = m_comparison.settings.isFactorial();
    figure.legend.resize(isFactorial ? design.levelNames[1].size() : design.groups.size());
    for (int groupIndex = 0; groupIndex < std::ssize(design.groups); ++groupIndex) {
        const int level = design.groups[groupIndex].levels[1];
        figure.legend[isFactorial ? level : groupIndex] = {
            isFactorial
                ? ComparisonFormatter::formatLevel(m_comparison.settings.secondGroupBy, design.levelNames[1][level])
                : m_formatter.formatGroupName(groupIndex),
            m_colors[groupIndex]};
    }
}

void GroupLayout::explainOverlaidLines(Figure& figure) const
{
    addColorLegend(figure);
    for (const QString& level : m_comparison.design.levelNames[0])
        figure.dashLegend << ComparisonFormatter::formatLevel(m_comparison.settings.groupBy, level);
    if (hasManyGroups())
        figure.caption += ' ' + tr("Only the band of the reference is drawn.");
}

Figure GroupLayout::createFacetedFigure(const QString& title, const QString& caption, const Chart& chart) const
{
    Figure figure{title, caption};
    for (const QString& level : m_comparison.design.levelNames[0])
        figure.panels.emplace_back(chart).title =
            ComparisonFormatter::formatLevel(m_comparison.settings.groupBy, level);
    figure.hasSharedAxisTitles = !figure.panels.empty();
    if (figure.panels.empty())
        figure.panels.push_back(chart);
    addColorLegend(figure);
    return figure;
}

void fitYAxisToLines(std::span<Chart> panels, double maxOverhangFactor)
{
    Curve lineValues;
    Curve allValues;
    for (const Chart& panel : panels) {
        for (const Chart::Series& series : panel.series) {
            lineValues.append_range(series.y);
            for (const Curve* values : {&series.y, &series.low, &series.high})
                if (values == &series.y || !series.isBandHidden)
                    allValues.append_range(*values);
        }
    }
    if (lineValues.empty())
        return;
    const auto [lineMin, lineMax] = std::ranges::minmax(lineValues);
    const double maxOverhang =
        lineMax > lineMin ? maxOverhangFactor * (lineMax - lineMin) : std::numeric_limits<double>::infinity();
    const double minimum = std::max(std::ranges::min(allValues), lineMin - maxOverhang);
    const double maximum = std::min(std::ranges::max(allValues), lineMax + maxOverhang);
    const double margin = maximum > minimum ? 0.04 * (maximum - minimum) : 0.5;
    for (Chart& panel : panels) {
        panel.y.minimum = minimum >= 0 ? std::max(minimum - margin, 0.0) : minimum - margin;
        panel.y.maximum = maximum + margin;
    }
}

} // namespace spatter
