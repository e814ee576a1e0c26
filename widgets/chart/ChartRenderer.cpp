#include "widgets/chart/ChartRenderer.h"

#include "engine/core/SequentialPalette.h"
#include "widgets/video/PolarShapes.h"

#include <qcustomplot.h>

namespace spatter {
namespace {

QVector<double> toQVector(const std::vector<double>& values)
{
    return {values.begin(), values.end()};
}

QFont createChartFont()
{
    return createInterfaceFont(11);
}

/// Breaks `title` at the space nearest to its middle if it is longer than `maxLength` pixels.
QString wrapAxisTitle(QString title, int maxLength)
{
    if (QFontMetrics(createChartFont()).horizontalAdvance(title) <= maxLength)
        return title;
    const qsizetype middle = title.size() / 2;
    const qsizetype before = title.lastIndexOf(' ', middle);
    const qsizetype after = title.indexOf(' ', middle);
    if (const qsizetype index = after < 0 || (before >= 0 && middle - before <= after - middle) ? before : after;
        index >= 0)
        title[index] = '\n';
    return title;
}

void applyAxisStyle(QCPAxis& axis, const QString& title, const Theme& theme)
{
    axis.setLabel(title);
    axis.setLabelFont(createChartFont());
    axis.setTickLabelFont(createChartFont());
    axis.setLabelColor(theme.muted);
    axis.setTickLabelColor(theme.muted);
    axis.setBasePen(theme.faint);
    axis.setTickPen(theme.faint);
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setNumberFormat("g");
    axis.setNumberPrecision(7);
    axis.setLabelPadding(3);
    axis.setTickLabelPadding(3);
    axis.setPadding(0);
    axis.grid()->setPen(applyAlpha(theme.border, 0.55));
    axis.grid()->setZeroLinePen(theme.faint);
}

/// Rotates the category labels of the horizontal `axis` as far as they need to fit into `length` pixels.
void rotateCategoryLabels(QCPAxis& axis, const QStringList& categories, int length)
{
    const QFontMetrics metrics(createChartFont());
    const int spacing = length / std::max(static_cast<int>(categories.size()), 1);
    const bool isCrowded = std::ranges::any_of(
        categories, [&](const QString& label) { return metrics.horizontalAdvance(label) + 3 > spacing; });
    const int angle = 2 * spacing < 3 * metrics.height() ? -90 : -45;
    axis.setTickLabelRotation(isCrowded ? angle : 0);
}

/// Returns about the width that the y axis of `chart` and its color bar take from the x axis.
int estimateSideWidth(const Chart& chart)
{
    int labelWidth = 30;
    for (const QString& label : chart.y.categories)
        labelWidth = std::max(labelWidth, QFontMetrics(createChartFont()).horizontalAdvance(label));
    return labelWidth + (chart.colorScale ? 100 : 25);
}

/// `reservedLength` is the part of the viewport, in pixels, that is not available to `axis`.
void configureAxis(QCPAxis& axis, const Chart::Axis& axisSpec, int reservedLength, const Theme& theme)
{
    axis.rescale();
    QCPRange range = axis.range();
    const double margin = 0.06 * range.size();
    range = {axisSpec.minimum.value_or(range.lower - margin), axisSpec.maximum.value_or(range.upper + margin)};
    if (axisSpec.categories.isEmpty()) {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
    } else {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int index = 0; index < axisSpec.categories.size(); ++index)
            ticker->addTick(index, axisSpec.categories[index]);
        axis.setTicker(ticker);
        range = {-0.5, static_cast<double>(axisSpec.categories.size()) - 0.5};
    }
    axis.setRange(range);
    axis.setRangeReversed(axisSpec.isReversed);
    const bool isHorizontal = axis.orientation() == Qt::Horizontal;
    const QRect viewport = axis.parentPlot()->viewport();
    axis.ticker()->setTickCount(
        std::clamp((isHorizontal ? viewport.width() / 2 : viewport.height() * 3 / 4) / 36, 3, 6));
    const int length = (isHorizontal ? viewport.width() : viewport.height()) - reservedLength;
    applyAxisStyle(axis, wrapAxisTitle(axisSpec.title, length + 20), theme);
    if (isHorizontal)
        rotateCategoryLabels(axis, axisSpec.categories, length);
    if (!axisSpec.categories.isEmpty())
        axis.grid()->setZeroLinePen(Qt::NoPen);
}

QCPGraph* addBand(QCustomPlot& plot, const Chart::Series& series)
{
    QCPGraph* low = plot.addGraph();
    QCPGraph* high = plot.addGraph();
    low->setData(toQVector(series.x), toQVector(series.low), true);
    high->setData(toQVector(series.x), toQVector(series.high), true);
    low->setLayer("bands");
    high->setLayer("bands");
    low->setPen(Qt::NoPen);
    high->setPen(Qt::NoPen);
    high->setBrush(applyAlpha(series.color, 0.22));
    high->setChannelFillGraph(low);
    low->setSelectable(QCP::stNone);
    high->setSelectable(QCP::stNone);
    return high;
}

void addErrorBars(QCustomPlot& plot, QCPGraph* dots, const Chart::Series& series)
{
    auto* bars = new QCPErrorBars(plot.xAxis, plot.yAxis);
    bars->setDataPlottable(dots);
    bars->setPen(QPen(series.color, 1.5));
    bars->setSymbolGap(0);
    bars->setSelectable(QCP::stNone);
    for (std::size_t point = 0; point < series.y.size(); ++point)
        bars->addData(series.y[point] - series.low[point], series.high[point] - series.y[point]);
}

QCPGraph* addLineOrDots(QCustomPlot& plot, const Chart::Series& series, const Theme& theme)
{
    using Style = Chart::Style;
    QCPGraph* graph = plot.addGraph();
    graph->setData(toQVector(series.x), toQVector(series.y),
                   std::ranges::is_sorted(series.x)); // keeps the order of equal x
    const bool isThin = series.style == Style::ThinLine || series.style == Style::Dashes;
    graph->setPen(QPen(series.color, isThin ? 1 : 1.8,
                       series.style == Style::Dashes ? Qt::DashLine : getDashStyle(series.dashIndex)));
    graph->setAdaptiveSampling(false);
    const bool isScatter = series.style == Style::Dots || series.style == Style::SmallDots;
    if (isScatter || series.style >= Style::Marker)
        graph->setLineStyle(QCPGraph::lsNone);
    if (isScatter)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(Qt::transparent), series.color,
                                               series.style == Style::Dots ? 4.5 : 2.2));
    if (series.style == Style::LineWithDots || series.style == Style::Marker)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(theme.panel), series.color, 8));
    if (series.style == Style::OpenMarker)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(series.color, 1.4), theme.panel, 6));
    if (series.style == Style::Disc)
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(theme.text, 0.6), series.color, 15));
    if (series.source)
        graph->setProperty(sourceProperty, QVariant::fromValue(*series.source));
    graph->setSelectable(series.source ? QCP::stWhole : QCP::stNone);
    return graph;
}

QCPColorGradient createGradient(Chart::ColorScale::Palette palette, const Theme& theme)
{
    using Palette = Chart::ColorScale::Palette;
    QCPColorGradient gradient;
    if (palette == Palette::Diverging)
        gradient.setColorStops({{0, theme.accent}, {0.5, theme.raised}, {1, theme.secondaryAccent}});
    if (palette == Palette::Intensity)
        gradient.setColorStops({{0, theme.raised}, {0.55, theme.accent}, {1, theme.text}});
    constexpr int stopCount = 6;
    for (int stop = 0; palette == Palette::Sequential && stop < stopCount; ++stop)
        gradient.setColorStopAt(stop / (stopCount - 1.0), computeSequentialRgb(stop, stopCount));
    return gradient;
}

using ValueToColor = std::function<QColor(double)>;

void addRectangle(QCustomPlot& plot, const QRectF& bounds, const QColor& color)
{
    auto* rectangle = new QCPItemRect(&plot);
    rectangle->setLayer("bands");
    rectangle->topLeft->setCoords(bounds.topLeft());
    rectangle->bottomRight->setCoords(bounds.bottomRight());
    rectangle->setBrush(color);
    rectangle->setPen(color.alpha() == 255 ? QPen(color, 0.5) : QPen(Qt::NoPen)); // covers the seams between tiles
}

void addTilesOrBars(QCustomPlot& plot, const Chart::Series& series, const ValueToColor& getColor)
{
    const double width = series.x.size() > 1 ? series.x[1] - series.x[0] : 1;
    for (std::size_t point = 0; point < series.x.size(); ++point) {
        if (series.style == Chart::Style::Bars)
            addRectangle(plot, {0, series.y[point] - 0.3, series.x[point], 0.6}, series.color);
        else
            addRectangle(plot, {series.x[point] - width / 2, series.y[point] - 0.5, width, 1},
                         getColor(series.values[point]));
    }
}

void addPointLabels(QCustomPlot& plot, const Chart::Series& series, const ValueToColor& getColor, const Theme& theme)
{
    using Style = Chart::Style;
    for (int point = 0; point < series.labels.size(); ++point) {
        if (series.labels[point].isEmpty())
            continue;
        auto* text = new QCPItemText(&plot);
        text->position->setCoords(series.x[point], series.y[point]);
        text->setText(series.labels[point]);
        text->setFont(createInterfaceFont(10));
        text->setColor(series.style == Style::Tiles ? getContrastingColor(getColor(series.values[point])) : theme.text);
        if (series.style == Style::Disc) {
            text->setPositionAlignment(Qt::AlignHCenter | Qt::AlignTop);
            text->setPadding({0, 8, 0, 0});
            text->setLayer("bands"); // below the markers, which receive the clicks
        } else if (series.style == Style::Bars) {
            text->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            text->setPadding({4, 0, 0, 0});
        } else if (series.style != Style::Tiles) {
            text->setColor(theme.muted);
            text->setBrush(theme.panel);
            text->setPadding({1, 0, 1, 0});
        }
    }
}

void addSeries(QCustomPlot& plot, Chart::Series series, const ValueToColor& getColor, const Theme& theme)
{
    using Style = Chart::Style;
    if (series.style == Style::Disc && !series.values.empty())
        series.color = getColor(series.values.front());
    if (!series.color.isValid())
        series.color = theme.text;
    if (series.style == Style::Tiles || series.style == Style::Bars) {
        addTilesOrBars(plot, series, getColor);
        addPointLabels(plot, series, getColor, theme);
        return;
    }
    const bool hasErrorBars =
        series.style == Style::Marker || series.style == Style::OpenMarker || series.style == Style::LineWithDots;
    const bool hasLimits = !series.low.empty() && !series.isBandHidden;
    QCPGraph* graph = hasLimits && !hasErrorBars ? addBand(plot, series) : nullptr;
    if (!series.y.empty())
        graph = addLineOrDots(plot, series, theme);
    if (hasLimits && hasErrorBars)
        addErrorBars(plot, graph, series);
    addPointLabels(plot, series, getColor, theme);
    if (graph != nullptr && !series.name.isEmpty()) {
        graph->setName(series.name);
        graph->addToLegend();
    }
}

void addCellMap(QCustomPlot& plot, const Chart::CellMap& map, const ValueToColor& getColor, const Theme& theme)
{
    const PolarGrid cells(map.sectorCount, map.ringCount, map.outerRadius);
    for (int cell = 0; cell < cells.getCellCount(); ++cell) {
        auto* shape = new QCPCurve(plot.xAxis, plot.yAxis);
        // Paths are flattened with a tolerance of about one unit, so scale them up first. Also flip y to point up.
        const double upscaleFactor = 1000 / map.outerRadius;
        for (const QPointF point :
             createCellPath(cells, cell).toFillPolygon(QTransform::fromScale(upscaleFactor, -upscaleFactor)))
            shape->addData(point.x() / upscaleFactor, point.y() / upscaleFactor);
        shape->setBrush(getColor(map.values[cell]));
        shape->setPen(plot.viewport().height() < 200 ? QPen(shape->brush().color(), 0.5) : QPen(theme.panel, 0.5));
        shape->setSelectable(QCP::stNone);
    }
}

std::optional<Chart::ColorScale> findColorScale(const Chart& chart)
{
    using Palette = Chart::ColorScale::Palette;
    if (!chart.cells)
        return chart.colorScale;
    if (const std::optional<double> peak = chart.cells->symmetricPeak)
        return Chart::ColorScale{chart.cells->title, -*peak, *peak, Palette::Diverging};
    return Chart::ColorScale{chart.cells->title, 0, std::max(std::ranges::max(chart.cells->values), 1e-9),
                             Palette::Intensity};
}

void addColorBar(QCustomPlot& plot, const Chart::ColorScale& colorScale, const Theme& theme)
{
    auto* scale = new QCPColorScale(&plot);
    plot.plotLayout()->addElement(1, 1, scale);
    scale->setGradient(createGradient(colorScale.palette, theme));
    scale->setDataRange({colorScale.minimum, colorScale.maximum});
    scale->setBarWidth(10);
    scale->axis()->ticker()->setTickCount(std::clamp(plot.viewport().height() / 50, 2, 5));
    applyAxisStyle(*scale->axis(), wrapAxisTitle(colorScale.title, plot.viewport().height() - 35), theme);
    auto* marginGroup = new QCPMarginGroup(&plot);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, marginGroup);
    plot.axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, marginGroup);
}

void removeColorScale(QCustomPlot& plot)
{
    qDeleteAll(plot.findChildren<QCPMarginGroup*>());
    qDeleteAll(plot.findChildren<QCPColorScale*>());
    plot.plotLayout()->simplify();
}

/// Widens one axis of `plot` after each layout, so that both axes have the same scale.
void lockAspectRatio(QCustomPlot& plot)
{
    QObject::connect(
        &plot, &QCustomPlot::afterLayout, plot.xAxis, [&plot, x = plot.xAxis->range(), y = plot.yAxis->range()] {
            const QSizeF plotSize = plot.axisRect()->size().expandedTo({1, 1});
            const double unitsPerPixel = std::max(x.size() / plotSize.width(), y.size() / plotSize.height());
            plot.xAxis->setRange(x.center(), unitsPerPixel * plotSize.width(), Qt::AlignCenter);
            plot.yAxis->setRange(y.center(), unitsPerPixel * plotSize.height(), Qt::AlignCenter);
            plot.axisRect()->update(QCPLayoutElement::upPreparation);
        });
}

/// Places `title` and the legend above `plot`, where they cover no data.
void configureHeading(QCustomPlot& plot, const QString& title, const Theme& theme)
{
    QCPLegend& legend = *plot.legend;
    if (plot.plotLayout()->elementCount() == 1) {
        auto* headerLayout = new QCPLayoutGrid;
        plot.plotLayout()->insertRow(0);
        plot.plotLayout()->addElement(0, 0, headerLayout);
        headerLayout->addElement(0, 0, new QCPTextElement(&plot));
        headerLayout->addElement(0, 1, &legend);
        headerLayout->setColumnStretchFactor(1, 0.001);
        plot.plotLayout()->setRowStretchFactor(0, 0.001);
        plot.plotLayout()->setRowSpacing(0);
    }
    auto* heading = plot.findChild<QCPTextElement*>();
    QFont boldFont = createChartFont();
    boldFont.setWeight(QFont::DemiBold);
    heading->setFont(boldFont);
    heading->setText(title);
    heading->setTextColor(theme.text);
    heading->setMargins({});
    heading->setMinimumSize(0, 16); // with or without a legend, so that panels line up
    legend.setVisible(true);
    legend.setFont(createChartFont());
    legend.setTextColor(theme.text);
    legend.setBrush(Qt::NoBrush);
    legend.setBorderPen(Qt::NoPen);
    legend.setIconSize(16, 12);
    legend.setIconTextPadding(4);
    legend.setColumnSpacing(10);
    legend.setRowSpacing(0);
    legend.setMargins({0, 0, 4, 0});
    int maxEntryWidth = 1;
    for (const QCPLayoutElement* item : legend.elements(false))
        if (item != nullptr) // the last row of a wrapped legend has empty cells
            maxEntryWidth = std::max(maxEntryWidth, item->minimumOuterSizeHint().width() + 10);
    const int maxColumnCount =
        std::max((plot.viewport().width() - static_cast<QCPLayoutElement*>(heading)->minimumOuterSizeHint().width()) /
                     maxEntryWidth,
                 1);
    const int entryCount = static_cast<int>(legend.findChildren<QCPAbstractLegendItem*>().size());
    const int rowCount = std::max((entryCount + maxColumnCount - 1) / maxColumnCount, 1);
    legend.setWrap((entryCount + rowCount - 1) / rowCount);
    legend.setFillOrder(QCPLayoutGrid::foColumnsFirst);
}

} // namespace

void drawChart(QCustomPlot& plot, const Chart& chart, const Theme& theme)
{
    plot.clearPlottables();
    plot.clearItems();
    if (plot.layer("bands") == nullptr)
        plot.addLayer("bands", plot.layer("main"), QCustomPlot::limBelow);
    removeColorScale(plot);
    QObject::disconnect(&plot, &QCustomPlot::afterLayout, plot.xAxis, nullptr);
    plot.setAutoAddPlottableToLegend(false);
    plot.setPlottingHint(QCP::phFastPolylines);
    plot.setLocale(getFigureLocale());
    plot.setBackground(QBrush(theme.panel));
    plot.axisRect()->setMinimumMargins({0, 8, 13, 0}); // for half of the last tick label
    plot.xAxis->setRange(0, 1);
    plot.yAxis->setRange(0, 1);
    const std::optional<Chart::ColorScale> colorScale = findColorScale(chart);
    const Chart::ColorScale scale = colorScale.value_or(Chart::ColorScale());
    QCPColorGradient gradient = createGradient(scale.palette, theme);
    const ValueToColor getColor = [&](double value) {
        return QColor(gradient.color(value, {scale.minimum, scale.maximum}));
    };
    for (const auto& [bounds, color] : chart.regions)
        addRectangle(plot, bounds, color);
    for (const Chart::Series& series : chart.series)
        addSeries(plot, series, getColor, theme);
    configureHeading(plot, chart.title, theme);
    if (chart.cells)
        addCellMap(plot, *chart.cells, getColor, theme);
    if (colorScale && !chart.isColorBarHidden)
        addColorBar(plot, *colorScale, theme);
    configureAxis(*plot.xAxis, chart.x, estimateSideWidth(chart), theme);
    constexpr int headingAndXAxisHeight = 55;
    configureAxis(*plot.yAxis, chart.y, headingAndXAxisHeight, theme);
    if (chart.hasEqualScales)
        lockAspectRatio(plot);

    if (chart.series.empty() && !chart.cells) {
        auto* text = new QCPItemText(&plot);
        text->position->setType(QCPItemPosition::ptAxisRectRatio);
        text->position->setCoords(0.5, 0.5);
        text->setText(chart.emptyText);
        text->setFont(createChartFont());
        text->setColor(theme.muted);
        text->setBrush(theme.panel);
    }
}

} // namespace spatter
