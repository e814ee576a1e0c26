#include "widgets/chart/ChartView.h"

#include "widgets/WidgetFactory.h"
#include "widgets/chart/ChartPlot.h"
#include "widgets/chart/ChartRenderer.h"

namespace spatter {

ChartView::ChartView(const QString& name, QWidget* parent) : QWidget(parent), m_plot(new ChartPlot)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 130);
    setLayout(ui::createRow({m_plot}));
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_plot, &QCustomPlot::plottableClick, this, [this](const QCPAbstractPlottable* plottable) {
        if (const QVariant source = plottable->property(sourceProperty); source.isValid())
            emit sourceClicked(source.value<Chart::Source>());
    });
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    redrawChart();
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        redrawChart();
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    redrawChart(); // the legend wraps to the width
}

void ChartView::showEvent(QShowEvent* /*event*/)
{
    redrawChart(true); // or the previous chart would appear briefly
}

void ChartView::redrawChart(bool isImmediate)
{
    if (!isVisible())
        return;
    m_plot->setBufferDevicePixelRatio(devicePixelRatio());
    m_plot->setViewport(rect());
    m_plot->showChart(m_chart, isImmediate ? QCustomPlot::rpRefreshHint : QCustomPlot::rpQueuedReplot);
}

} // namespace spatter
