#include "widgets/chart/FigureView.h"

#include "widgets/chart/ChartView.h"
#include "widgets/chart/FigureLegend.h"

#include <QDeadlineTimer>
#include <QPainter>

#include <span>

namespace spatter {

FigureView::FigureView()
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_showTimer.setSingleShot(true);
    connect(&m_showTimer, &QTimer::timeout, this, &FigureView::showNextViews);
}

void FigureView::setFigure(Figure figure)
{
    m_figure = std::move(figure);
    while (m_views.size() < m_figure.panels.size()) {
        ChartView* view = m_views.emplace_back(new ChartView(tr("Panel %1").arg(m_views.size() + 1), this));
        view->setMinimumSize(60, 40);
        connect(view, &ChartView::sourceClicked, this, &FigureView::sourceClicked);
    }
    for (int index = 0; index < std::ssize(m_views); ++index) {
        const bool isUsed = index < std::ssize(m_figure.panels);
        m_views[index]->hide(); // so that it is drawn once, at its final size
        m_views[index]->setChart(isUsed ? m_figure.createDisplayedPanel(index) : Chart());
    }
    arrangeViews();
    showNextViews();
}

void FigureView::showNextViews()
{
    if (!isVisible())
        return;
    const QDeadlineTimer deadline(std::chrono::milliseconds(10));
    for (ChartView* view : std::span(m_views).first(m_figure.panels.size())) {
        if (!view->isHidden())
            continue;
        view->show();
        if (deadline.hasExpired()) {
            m_showTimer.start(0);
            return;
        }
    }
}

void FigureView::showEvent(QShowEvent* /*event*/)
{
    showNextViews();
}

void FigureView::hideEvent(QHideEvent* /*event*/)
{
    for (ChartView* view : m_views) // Otherwise all would be drawn in the turn that shows this again.
        view->hide();
}

void FigureView::arrangeViews()
{
    const QRectF area = layOutLegendAndTitles(nullptr, m_figure, rect(), Theme::getCurrent());
    const int columnCount = m_figure.arrangePanels(area.size(), 1).columnCount;
    for (int index = 0; index < std::ssize(m_figure.panels); ++index)
        m_views[index]->setGeometry(m_figure.computePanelBounds(area, columnCount, index).toRect());
    update();
}

void FigureView::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeViews();
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    layOutLegendAndTitles(&painter, m_figure, rect(), Theme::getCurrent());
}

} // namespace spatter
