#include "widgets/chart/ChartPlot.h"

#include "widgets/chart/ChartRenderer.h"
#include "widgets/chart/PlotRecording.h"

namespace spatter {

void ChartPlot::showChart(const Chart& chart, RefreshPriority priority)
{
    constexpr std::size_t maxSmallPointCount = 1000;
    std::size_t pointCount = 0;
    for (const Chart::Series& series : chart.series)
        pointCount += series.x.size();
    m_isLarge = pointCount > maxSmallPointCount;
    drawChart(*this, chart, Theme::getCurrent());
    if (m_isLarge) {
        startRasterizing();
    } else {
        discardImage();
        replot(priority);
    }
}

void ChartPlot::startRasterizing()
{
    if (!m_rasterizer)
        m_rasterizer.emplace(TaskRunner::Priority::Interactive);
    m_rasterizer->startTask([this, picture = recordPlot(*this, QCPPainter::pmDefault), size = viewport().size(),
                             pixelRatio = devicePixelRatio()](const TaskContext&) {
        QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        playPicture(painter, {}, picture);
        painter.end();
        return [this, image] {
            m_image = image;
            update();
        };
    });
}

void ChartPlot::discardImage()
{
    if (m_rasterizer)
        m_rasterizer->cancelTasks();
    m_image = {};
}

void ChartPlot::hideEvent(QHideEvent* /*event*/)
{
    discardImage();
}

void ChartPlot::paintEvent(QPaintEvent* event)
{
    if (!m_isLarge) {
        QCustomPlot::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.fillRect(rect(), Theme::getCurrent().panel);
    painter.drawImage(0, 0, m_image);
}

void ChartPlot::resizeEvent(QResizeEvent* /*event*/)
{
    setViewport(rect()); // The base class would also draw, but the owner calls `showChart()` for the new size.
}

} // namespace spatter
