#include "app/report/ProcessMapFigure.h"

#include "app/report/SummaryFigures.h"
#include "app/report/TrajectoryFigure.h"
#include "engine/core/CategoricalPalette.h"
#include "engine/storage/ClipParameters.h"
#include "engine/training/ClipPredictions.h"
#include "widgets/Theme.h"

#include <ranges>
#include <set>

namespace spatter {
namespace {

constexpr const char* halfDistanceKey = "half_distance";
constexpr QLatin1String trajectoryKeyPrefix("flight_");

QColor getWindowColor(bool isReference)
{
    return applyAlpha(0x009e73, isReference ? 0.5 : 0.2);
}

/// The distinct values of one coordinate of a process map. Each owns the interval up to halfway to its neighbors.
class MapLevels {
public:
    MapLevels(const ProcessMap& map, double ProcessMap::Point::* coordinate)
        : m_values(map.points | std::views::transform(coordinate) | std::ranges::to<std::set>() |
                   std::ranges::to<Curve>())
    {
    }

    [[nodiscard]] Interval computeCell(double value) const
    {
        if (m_values.size() == 1) // A wider cell would imply results for values that were not tested.
            return {0.985 * value, 1.015 * value};
        const auto position = std::ranges::find(m_values, value);
        const double lowerGap = position == m_values.begin() ? position[1] - value : value - position[-1];
        const double upperGap = position + 1 == m_values.end() ? lowerGap : position[1] - value;
        return {std::max(value - lowerGap / 2, value / 10), value + upperGap / 2};
    }

    /// Returns the range of all cells, with a margin for the labels of the isolines.
    [[nodiscard]] Interval computeRange() const
    {
        if (m_values.size() == 1)
            return {0.85 * m_values.front(), 1.15 * m_values.front()};
        const Interval cells{computeCell(m_values.front()).low, computeCell(m_values.back()).high};
        const double span = cells.high - cells.low;
        return {std::max(cells.low - 0.03 * span, cells.low / 2), cells.high + 0.08 * span};
    }

private:
    Curve m_values;
};

/// Returns round values between `minimum` and `maximum`, about evenly spaced on a log scale.
Curve selectIsolineLevels(double minimum, double maximum)
{
    constexpr int lineCount = 6;
    Curve levels;
    for (int index = 0; index < lineCount; ++index) {
        const double level = minimum * std::pow(maximum / minimum, (index + 1.0) / (lineCount + 1));
        const double spacing = level * (std::pow(maximum / minimum, 1.0 / (lineCount + 1)) - 1);
        const double decade = std::pow(10, std::floor(std::log10(spacing)));
        const double step = spacing >= 5 * decade ? 5 * decade : decade;
        if (const double rounded = std::round(level / step) * step;
            levels.empty() || rounded > levels.back() + step / 2)
            levels.push_back(rounded);
    }
    return levels;
}

/// Adds the lines on which P / (v · `crossSection`) is constant, each labeled near the edge at which it ends.
void addIsolines(Chart& chart, Interval speeds, Interval powers, double crossSection, const QString& unit)
{
    for (const double level :
         selectIsolineLevels(powers.low / speeds.high / crossSection, powers.high / speeds.low / crossSection)) {
        const double slope = level * crossSection;
        const double start = std::max(speeds.low, powers.low / slope);
        const double end = std::min(speeds.high, powers.high / slope);
        const double labelSpeed =
            std::min(std::lerp(speeds.low, speeds.high, 0.955), std::lerp(powers.low, powers.high, 0.965) / slope);
        if (labelSpeed <= start)
            continue;
        const QString text = ComparisonFormatter::formatNumber(level);
        chart.series.push_back({.color = applyAlpha(Theme::getLight().faint, 0.8),
                                .style = Chart::Style::ThinLine,
                                .x = {start, labelSpeed, end},
                                .y = {slope * start, slope * labelSpeed, slope * end},
                                .dataName = text + ' ' + unit,
                                .labels = {QString(), text}});
    }
}

} // namespace

ProcessMapFigure::ProcessMapFigure(const Comparison& comparison)
    : m_comparison(comparison), m_formatter(comparison), m_map(ProcessMap::fromComparison(comparison))
{
}

std::vector<std::pair<QString, QString>> ProcessMapFigure::listValues() const
{
    const SummaryFigures summaries(m_comparison);
    const bool isStreakMethod = m_comparison.isStreakMethod();
    std::vector<std::pair<QString, QString>> values{
        {isStreakMethod ? "segment_length" : "spatters", summaries.getScalarMetrics()[0].title},
        {isStreakMethod ? "segments" : "hull_area", summaries.getScalarMetrics()[1].title},
        {halfDistanceKey, summaries.formatHalfMaximumTitle()}};
    const QStringList trajectoryTitles{tr("Ejection rate"), tr("Median spatter speed"), tr("Median angle"),
                                       tr("Median diameter"), tr("Median lifetime")};
    for (int index = 0; !isStreakMethod && index < trajectoryTitles.size(); ++index)
        values.emplace_back(trajectoryKeyPrefix + trajectoryMetricNames.getAllNames().at(index),
                            trajectoryTitles[index]);
    values.emplace_back(predictedClassKey, tr("Predicted class"));
    for (const QString& name : summaries.findQualityColumns())
        if (!std::ranges::contains(values | std::views::keys, name))
            values.emplace_back(name, ComparisonFormatter::formatColumnTitle(name));
    return values;
}

QString ProcessMapFigure::findValueKey() const
{
    const auto values = listValues();
    const QString& key = m_comparison.settings.mapValue;
    return std::ranges::contains(values | std::views::keys, key) ? key : values.front().first;
}

bool ProcessMapFigure::isTrackingRequired() const
{
    const QString key = findValueKey();
    return !m_map.points.empty() && !m_comparison.isStreakMethod() && key.startsWith(trajectoryKeyPrefix) &&
           trajectoryMetricNames.getAllNames().contains(key.sliced(trajectoryKeyPrefix.size()));
}

bool ProcessMapFigure::isPredictionRequired() const
{
    return !m_map.points.empty() && findValueKey() == predictedClassKey;
}

Chart ProcessMapFigure::createBackground() const
{
    const MapLevels speedLevels(m_map, &ProcessMap::Point::speedMmPerS);
    const MapLevels powerLevels(m_map, &ProcessMap::Point::powerW);
    const Interval speeds = speedLevels.computeRange();
    const Interval powers = powerLevels.computeRange();
    Chart chart{.x = {ComparisonFormatter::formatColumnTitle(column::speed), speeds.low, speeds.high},
                .y = {ComparisonFormatter::formatColumnTitle(column::power), powers.low, powers.high}};
    addIsolines(chart, speeds, powers, m_map.crossSectionMm2.value_or(1), m_map.crossSectionMm2 ? "J/mm³" : "J/mm");
    for (int groupIndex = 0; groupIndex < std::ssize(m_map.points); ++groupIndex) {
        const ProcessMap::Point& point = m_map.points[groupIndex];
        if (!point.isInWindow)
            continue;
        const Interval x = speedLevels.computeCell(point.speedMmPerS);
        const Interval y = powerLevels.computeCell(point.powerW);
        const bool isReference = groupIndex == m_comparison.design.referenceIndex;
        chart.regions.push_back({{QPointF(x.low, y.low), QPointF(x.high, y.high)}, getWindowColor(isReference)});
        // It is hidden under the marker, and lists the window in exported data.
        chart.series.push_back({.style = Chart::Style::SmallDots,
                                .x = {point.speedMmPerS},
                                .y = {point.powerW},
                                .dataName = isReference ? tr("Reference") : tr("Process window")});
    }
    return chart;
}

std::vector<std::optional<double>> ProcessMapFigure::computeGroupValues(const QString& key) const
{
    const SummaryFigures summaries(m_comparison);
    const auto choices = listValues();
    std::vector<Band> means(m_map.points.size());
    for (const std::size_t index : {0U, 1U})
        if (key == choices[index].first)
            means = summaries.computeMeanIntervals(summaries.getScalarMetrics().at(index));
    std::vector<std::optional<double>> values(means.size());
    for (int groupIndex = 0; groupIndex < std::ssize(values); ++groupIndex) {
        Curve mean = means[groupIndex].mean;
        if (key == halfDistanceKey)
            mean = computeMeanCurve(m_comparison.design.computeReplicateMeans(
                groupIndex, [&](int clip) { return Curve{summaries.computeHalfMaximumDistance(clip)}; }));
        else if (mean.empty())
            mean = summaries.computeQualityInterval(groupIndex, key).mean;
        if (!mean.empty() && std::isfinite(mean[0]))
            values[groupIndex] = mean[0];
    }
    return values;
}

void ProcessMapFigure::applyValues(std::span<Chart::Series> markers, const TrajectoryComparison* trajectories,
                                   Figure& figure) const
{
    const QString key = findValueKey();
    const auto choices = listValues();
    QString title = std::ranges::find(choices, key, &std::pair<QString, QString>::first)->second;
    figure.caption = tr("Colour: %1.").arg(title);
    std::vector<std::optional<double>> values;
    if (isTrackingRequired()) {
        const TrajectoryMetric metric = trajectoryMetricNames.parseName(key.sliced(trajectoryKeyPrefix.size()));
        title = formatTrajectoryMetricTitle(metric, m_comparison, *trajectories);
        for (const Band& band : trajectories->results.at(static_cast<std::size_t>(metric)).groups)
            values.emplace_back(band.mean[band.mean.size() / 2]);
    } else {
        values = computeGroupValues(key);
    }

    Curve knownValues;
    for (const auto& [marker, value] : std::views::zip(markers, values)) {
        marker.style = value ? Chart::Style::Disc : Chart::Style::OpenMarker;
        if (!value)
            continue;
        marker.values = {knownValues.emplace_back(*value)};
        marker.labels = {ComparisonFormatter::formatNumber(*value)};
    }
    if (knownValues.empty())
        return;
    const auto [minimum, maximum] = std::ranges::minmax(knownValues);
    const double margin = maximum > minimum ? 0 : 1;
    figure.panels[0].colorScale = {title, minimum - margin, maximum + margin};
}

void ProcessMapFigure::applyPredictions(std::span<Chart::Series> markers, const ClipPredictions& predictions,
                                        Figure& figure) const
{
    const QStringList classes = predictions.classes + QStringList{tr("Out of distribution")};
    std::map<int, QColor> colorByClass;
    for (int groupIndex = 0; Chart::Series& marker : markers) {
        const Curve counts = computeMeanCurve(m_comparison.design.computeReplicateMeans(
            groupIndex++, [&](int clip) { return predictions.windowCounts[clip]; }));
        const auto maxCount = std::ranges::max_element(counts);
        marker.style = *maxCount > 0 ? Chart::Style::Disc : Chart::Style::OpenMarker;
        if (*maxCount == 0)
            continue;
        const auto classIndex = static_cast<int>(maxCount - counts.begin());
        marker.color = colorByClass[classIndex] =
            classIndex == predictions.classes.size()
                ? QColor(Qt::gray)
                : QColor(m_comparison.clipSet.rgbByLabel.value(classes[classIndex], getCategoricalRgb(classIndex)));
        marker.labels = {tr("%1%").arg(qRound(100 * *maxCount / computeCumulativeSum(counts).back()))};
        marker.dataName += ": " + classes[classIndex];
    }
    for (const auto& [classIndex, color] : colorByClass)
        figure.legend.emplace_back(classes[classIndex], color);
    figure.caption = tr("Colour: the most frequent predicted class, with its share of the windows. Training clips have "
                        "their held-out predictions.");
}

QString ProcessMapFigure::formatWindowCaption() const
{
    if (!m_comparison.tests)
        return tr("Without tests, there is no process window.");
    Interval logRatios;
    for (const Comparison::Contrast& contrast : m_comparison.tests->contrasts)
        if (!contrast.isSignificant())
            logRatios = {std::min(logRatios.low, contrast.logSpatterQuantity.low[0]),
                         std::max(logRatios.high, contrast.logSpatterQuantity.high[0])};
    const QString reference = m_formatter.formatGroupName(m_comparison.design.referenceIndex);
    if (logRatios.low == logRatios.high)
        return tr("Shaded: the reference, %1. All other settings differ significantly from it.").arg(reference);
    return tr("Shaded: the settings that do not differ significantly from the reference, %1. Their %2 may "
              "still differ by −%3% to +%4%.")
        .arg(reference, m_formatter.getPrimaryMetricName(), QString::number(qRound(-100 * std::expm1(logRatios.low))),
             QString::number(100 * std::expm1(logRatios.high), 'f', 0));
}

Figure ProcessMapFigure::createFigure(const TrajectoryComparison* trajectories,
                                      const ClipPredictions* predictions) const
{
    if (m_map.points.empty())
        return {tr("Process map"), m_map.unavailableReason};
    if (isTrackingRequired() && trajectories->results.empty())
        return {tr("Process map"), trajectories->unavailableReason};
    if (isPredictionRequired() && predictions->classes.isEmpty())
        return {tr("Process map"), tr("Train a model to map its predictions.")};

    Figure figure{tr("Process map"), {}, {createBackground()}};
    const GroupLayout layout(m_comparison);
    std::vector<Chart::Series> markers;
    for (int groupIndex = 0; const ProcessMap::Point& point : m_map.points) {
        Chart::Series& marker = markers.emplace_back(layout.createSeries(groupIndex++, Chart::Style::Disc));
        marker.color = {};
        marker.x = {point.speedMmPerS};
        marker.y = {point.powerW};
    }
    if (isPredictionRequired())
        applyPredictions(markers, *predictions, figure);
    else
        applyValues(markers, trajectories, figure);
    figure.panels[0].series.append_range(markers);
    figure.caption += ' ' + formatWindowCaption();
    if (m_comparison.tests)
        figure.legend.emplace_back(tr("Reference"), getWindowColor(true));
    if (std::ranges::count(m_map.points, true, &ProcessMap::Point::isInWindow) > 1)
        figure.legend.emplace_back(tr("Process window"), getWindowColor(false));
    figure.dashLegend << (m_map.crossSectionMm2 ? ComparisonFormatter::formatColumnTitle(column::energyDensity)
                                                : tr("Line energy (J/mm)"));
    return figure;
}

} // namespace spatter
