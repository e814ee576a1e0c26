#include "widgets/chart/FeaturePlot.h"

#include "widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace spatter {
namespace {

constexpr int axisHeight = 30;
constexpr int captionHeight = 14;

} // namespace

FeaturePlot::FeaturePlot(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Feature vector"));
    setMouseTracking(true);
    setMinimumSize(240, axisHeight + valuesPerCell * (captionHeight + 5));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FeaturePlot::setCells(CellValues cells)
{
    m_cells = std::move(cells);
    highlightCell(m_highlightedCell);
}

void FeaturePlot::highlightCell(std::optional<int> cell)
{
    m_highlightedCell = cell && *cell < m_cells.getCellCount() ? cell : std::nullopt;
    update();
}

double FeaturePlot::computeStripHeight() const
{
    return static_cast<double>(height() - axisHeight) / valuesPerCell;
}

void FeaturePlot::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::getCurrent();
    QPainter painter(this);
    QFont smallFont = font();
    smallFont.setPixelSize(11);
    painter.setFont(smallFont);
    for (const CellValue value : allCellValues)
        paintStrip(painter, value,
                   QRectF(0, static_cast<int>(value) * computeStripHeight(), width(), computeStripHeight() - 2));

    painter.setPen(theme.muted);
    const double ringWidth = static_cast<double>(width()) / std::max(m_cells.ringCount, 1);
    for (int ring = 0; ring < m_cells.ringCount; ring += 1 + static_cast<int>(18 / ringWidth))
        painter.drawText(QRectF((ring + 0.5) * ringWidth - 20, height() - axisHeight, 40, 14), Qt::AlignCenter,
                         QString::number(ring + 1));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter,
                     m_highlightedCell ? m_cells.formatCell(*m_highlightedCell).first()
                                       : tr("Ring, each from 0° to 360°"));
}

void FeaturePlot::paintStrip(QPainter& painter, CellValue value, QRectF area) const
{
    const Theme& theme = Theme::getCurrent();
    const double peak = m_cells.computeMaxMagnitude(value);
    painter.setPen(theme.muted);
    painter.drawText(area, Qt::AlignTop | Qt::AlignLeft, CellValues::getName(value));
    painter.setPen(m_highlightedCell ? theme.text : theme.muted);
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight,
                     m_highlightedCell ? CellValues::formatValue(value, m_cells.getValue(*m_highlightedCell, value))
                                       : tr("up to %1").arg(CellValues::formatValue(value, peak)));

    area.setTop(area.top() + captionHeight);
    for (int ring = 0; ring < m_cells.ringCount; ++ring)
        painter.fillRect(QRectF(area.width() * ring / m_cells.ringCount, area.top(), area.width() / m_cells.ringCount,
                                area.height()),
                         applyAlpha(theme.text, ring % 2 == 0 ? 0.06 : 0.025));
    const bool isSigned = value == CellValue::MeanOrientation;
    const double zeroY = isSigned ? area.center().y() : area.bottom();
    const double barWidth = area.width() / m_cells.getCellCount();
    for (int cell = 0; peak > 0 && cell < m_cells.getCellCount(); ++cell) {
        const double barHeight = m_cells.getValue(cell, value) / peak * (zeroY - area.top());
        painter.fillRect(
            QRectF(cell * barWidth, zeroY - barHeight, std::max(barWidth - (barWidth > 4 ? 1 : 0), 1.0), barHeight)
                .normalized(),
            barHeight < 0 ? theme.secondaryAccent : theme.accent);
    }
    if (m_highlightedCell)
        painter.fillRect(QRectF(*m_highlightedCell * barWidth, area.top(), std::max(barWidth, 1.0), area.height()),
                         applyAlpha(theme.text, barWidth > 4 ? 0.3 : 0.9));
}

void FeaturePlot::mouseMoveEvent(QMouseEvent* event)
{
    highlightCell(std::max(static_cast<int>(event->position().x() / width() * m_cells.getCellCount()), 0));
    emit cellHovered(m_highlightedCell);
}

void FeaturePlot::mousePressEvent(QMouseEvent* event)
{
    emit valueClicked(allCellValues.at(
        std::clamp(static_cast<int>(event->position().y() / computeStripHeight()), 0, valuesPerCell - 1)));
}

void FeaturePlot::leaveEvent(QEvent* /*event*/)
{
    highlightCell(std::nullopt);
    emit cellHovered(std::nullopt);
}

} // namespace spatter
