#include "widgets/chart/FigureExport.h"

#include "engine/core/CsvWriter.h"
#include "engine/core/EnglishTextScope.h"
#include "widgets/chart/ChartRenderer.h"
#include "widgets/chart/FigureLegend.h"
#include "widgets/chart/PlotRecording.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QThread>

#include <condition_variable>
#include <mutex>
#include <qcustomplot.h>

namespace spatter {
namespace {

void paintFigureOnDevice(QPaintDevice& device, const Figure& figure, QSizeF sizeMm, double devicePixelsPerMm,
                         const TaskContext& task)
{
    const FigurePainter figurePainter(device, task);
    figurePainter.getPainter().scale(devicePixelsPerMm / pixelsPerMm, devicePixelsPerMm / pixelsPerMm);
    figurePainter.getPainter().fillRect(QRectF({}, sizeMm * pixelsPerMm), Qt::white);
    figurePainter.drawFigure(figure, {{}, sizeMm * pixelsPerMm});
}

QString formatValueAt(const std::vector<double>& values, std::size_t index)
{
    return index < values.size() ? QString::number(values[index], 'g', 10) : QString();
}

Figure::Arrangement arrangeExportedPanels(const Figure& figure, QSizeF size)
{
    return figure.arrangePanels(layOutLegendAndTitles(nullptr, figure, {{}, size}, Theme::getPrint()).size(),
                                Figure::minZoom);
}

/// Returns the category at the coordinate with `index` in `values`, or the number if `axis` has none.
QString formatCoordinate(const Chart::Axis& axis, const std::vector<double>& values, std::size_t index)
{
    return axis.categories.isEmpty() || index >= values.size() ? formatValueAt(values, index)
                                                               : axis.categories.value(qRound(values[index]));
}

QByteArray renderFigurePdf(const Figure& figure, QSizeF sizeMm, const TaskContext& task)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    configurePdfWriter(
        pdf, figure.title,
        {QPageSize(sizeMm, QPageSize::Millimeter, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    paintFigureOnDevice(pdf, figure, sizeMm, pixelsPerMm, task);
    return buffer.data();
}

QByteArray renderFigureSvg(const Figure& figure, QSizeF sizeMm, const TaskContext& task)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle(figure.title.toHtmlEscaped());
    svg.setDescription(figure.caption.toHtmlEscaped());
    svg.setResolution(96);
    svg.setSize((sizeMm * pixelsPerMm).toSize());
    svg.setViewBox(QRectF({}, sizeMm * pixelsPerMm));
    paintFigureOnDevice(svg, figure, sizeMm, pixelsPerMm, task);
    return buffer.data();
}

QByteArray renderFigurePng(const Figure& figure, QSizeF sizeMm, const TaskContext& task)
{
    constexpr double dotsPerMm = 600 / 25.4;
    QImage image((sizeMm * dotsPerMm).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    paintFigureOnDevice(image, figure, sizeMm, dotsPerMm, task);
    image.setDotsPerMeterX(qRound(1000 * dotsPerMm));
    image.setDotsPerMeterY(qRound(1000 * dotsPerMm));
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QPicture recordPanel(const Chart& chart, QSize size)
{
    const EnglishTextScope englishScope;
    QCustomPlot plot;
    plot.setViewport({{}, size});
    drawChart(plot, chart, Theme::getPrint());
    plot.setPlottingHint(QCP::phFastPolylines, false);
    plot.setAntialiasedElements(QCP::aeAll);
    return recordPlot(plot, QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
}

/// Calls `recordPanel()` on the GUI thread, and waits for it unless `task` is canceled.
QPicture recordPanelOnGuiThread(Chart chart, QSize size, const TaskContext& task)
{
    if (QThread::currentThread() == QCoreApplication::instance()->thread())
        return recordPanel(chart, size);
    // The mutex also orders the captures for the thread sanitizer, which does not see the lock of Qt's event queue.
    static std::mutex mutex;
    static std::condition_variable_any recordedCondition;
    const auto picture = std::make_shared<std::optional<QPicture>>();
    std::unique_lock lock(mutex);
    QMetaObject::invokeMethod(QCoreApplication::instance(), [picture, chart = std::move(chart), size] {
        const std::scoped_lock guiLock(mutex);
        *picture = recordPanel(chart, size);
        recordedCondition.notify_all();
    });
    recordedCondition.wait(lock, task.stopToken, [&picture] { return picture->has_value(); });
    task.throwIfCancelled();
    return std::exchange(*picture, std::nullopt).value_or(QPicture());
}

} // namespace

void configurePdfWriter(QPdfWriter& writer, const QString& title, const QPageLayout& pageLayout)
{
    writer.setTitle(title);
    writer.setCreator("Spatterscope");
    writer.setResolution(96);
    writer.setPageLayout(pageLayout);
}

FigurePainter::FigurePainter(QPaintDevice& device, TaskContext task)
    : m_painter(std::make_unique<QPainter>(&device)), m_task(std::move(task))
{
    m_painter->setFont(createInterfaceFont(11));
}

FigurePainter::~FigurePainter() = default;

QPainter& FigurePainter::getPainter() const
{
    return *m_painter;
}

void FigurePainter::drawFigure(const Figure& figure, QRectF area) const
{
    const Figure::Arrangement arrangement = arrangeExportedPanels(figure, area.size());
    const double zoom = std::clamp(arrangement.fitFactor, Figure::minZoom, 1.0);
    m_painter->save();
    m_painter->translate(area.topLeft());
    m_painter->scale(zoom, zoom);
    const QRectF panelArea =
        layOutLegendAndTitles(m_painter.get(), figure, {{}, area.size() / zoom}, Theme::getPrint());
    for (int index = 0; index < std::ssize(figure.panels); ++index) {
        const QRectF bounds = figure.computePanelBounds(panelArea, arrangement.columnCount, index);
        const QSize size = bounds.size().toSize().expandedTo({1, 1});
        playPicture(*m_painter, bounds.topLeft(),
                    recordPanelOnGuiThread(figure.createDisplayedPanel(index), size, m_task));
    }
    m_painter->restore();
}

bool isFigureLegible(const Figure& figure, QSizeF sizeMm)
{
    constexpr double tolerance = 0.9; // for the legend, which shrinks too
    return arrangeExportedPanels(figure, sizeMm * pixelsPerMm).fitFactor >= tolerance * Figure::minZoom;
}

double computePreferredHeightMm(const Figure& figure, double widthMm)
{
    const QRectF page(0, 0, widthMm * pixelsPerMm, 1e4);
    const QRectF panelArea = layOutLegendAndTitles(nullptr, figure, page, Theme::getPrint());
    const int columnCount = figure.computeColumnCount(panelArea.width());
    const double panelWidth = panelArea.width() / columnCount;
    const QSizeF minSize = figure.computeMinPanelSize();
    const int rowCount = figure.computeRowCount(columnCount);
    const double maxHeight = (rowCount > 2 ? 45 : 85) * pixelsPerMm;
    const double panelHeight =
        std::max(std::min(0.9 * panelWidth, maxHeight), minSize.height() * std::min(panelWidth / minSize.width(), 1.0));
    return std::ceil((rowCount * panelHeight + page.height() - panelArea.height()) / pixelsPerMm);
}

QByteArray renderFigure(const Figure& figure, QSizeF sizeMm, OutputKind kind, const TaskContext& task)
{
    const EnglishTextScope englishScope;
    if (kind == OutputKind::Csv)
        return byteOrderMark + formatFigureCsv(figure);
    if (kind == OutputKind::Pdf)
        return renderFigurePdf(figure, sizeMm, task);
    return kind == OutputKind::Svg ? renderFigureSvg(figure, sizeMm, task) : renderFigurePng(figure, sizeMm, task);
}

std::optional<OutputKind> findFigureKind(const QString& suffix)
{
    const auto index = QStringList{"pdf", "svg", "png", "csv"}.indexOf(suffix.toLower());
    constexpr std::array kinds{OutputKind::Pdf, OutputKind::Svg, OutputKind::Png, OutputKind::Csv};
    return index < 0 ? std::nullopt : std::optional(kinds.at(index));
}

QByteArray formatFigureCsv(const Figure& figure)
{
    QString text = formatCsvRow(
        {"panel", "series", "x_title", "x", "y_title", "y", "low", "high", "value_title", "value", "label"});
    for (const Chart& chart : figure.panels) {
        for (const Chart::Series& series : chart.series) {
            for (std::size_t point = 0; point < series.x.size(); ++point) {
                text += formatCsvRow({chart.title, series.dataName.isEmpty() ? series.name : series.dataName,
                                      chart.x.title, formatCoordinate(chart.x, series.x, point), chart.y.title,
                                      formatCoordinate(chart.y, series.y, point), formatValueAt(series.low, point),
                                      formatValueAt(series.high, point),
                                      chart.colorScale && !series.values.empty() ? chart.colorScale->title : QString(),
                                      formatValueAt(series.values, point),
                                      series.labels.value(static_cast<qsizetype>(point))});
            }
        }
        for (std::size_t cell = 0; chart.cells && cell < chart.cells->values.size(); ++cell)
            text += formatCsvRow({chart.title,
                                  QString("ring %1").arg(cell / chart.cells->sectorCount + 1),
                                  "Sector's middle (°)",
                                  QString::number((static_cast<double>(cell % chart.cells->sectorCount) + 0.5) * 360 /
                                                  chart.cells->sectorCount),
                                  chart.cells->title,
                                  formatValueAt(chart.cells->values, cell),
                                  {},
                                  {},
                                  {},
                                  {},
                                  {}});
    }
    return text.toUtf8();
}

} // namespace spatter
