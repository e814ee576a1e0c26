#include "widgets/chart/HorizontalBarChart.h"

#include "widgets/Theme.h"

#include <QPainter>

namespace spatter {

HorizontalBarChart::HorizontalBarChart(const QString& name, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(name);
    setMinimumSize(240, 70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HorizontalBarChart::setBars(std::vector<Bar> bars, const QString& axisTitle, double minSpan)
{
    m_bars = std::move(bars);
    m_axisTitle = axisTitle;
    m_minSpan = minSpan;
    QStringList lines{axisTitle};
    for (const Bar& bar : m_bars)
        lines << bar.name + ' ' + bar.text;
    setAccessibleDescription(lines.join('\n'));
    update();
}

void HorizontalBarChart::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int spacing = 8;
    const Theme& theme = Theme::getCurrent();
    QPainter painter(this);
    painter.setFont(createInterfaceFont(11));
    painter.setPen(theme.muted);
    if (m_bars.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_axisTitle);
        return;
    }
    const QFontMetrics metrics = painter.fontMetrics();

    // If not all bars fit, only the first ones are drawn.
    const int availableHeight = height() - metrics.height() - spacing / 2;
    const int visibleBarCount = std::min(static_cast<int>(m_bars.size()), availableHeight / metrics.height());
    const double rowHeight = std::min(static_cast<double>(availableHeight) / std::max(visibleBarCount, 1), 34.0);
    int nameWidth = 0;
    double minValue = 0;
    double maxValue = std::max(m_minSpan, 1e-9);
    for (const Bar& bar : m_bars) {
        nameWidth = std::clamp(metrics.horizontalAdvance(bar.name) + 1, nameWidth, width() / 2);
        minValue = std::min(minValue, bar.value);
        maxValue = std::max(maxValue, bar.value);
    }
    const double pixelsPerUnit =
        (width() - nameWidth - metrics.horizontalAdvance("−00.0%") - 2 * spacing) / (maxValue - minValue);
    const double zeroX = nameWidth + spacing - minValue * pixelsPerUnit;
    for (int index = 0; index < visibleBarCount; ++index) {
        const Bar& bar = m_bars[index];
        const QRectF row(0, index * rowHeight, width(), rowHeight);
        painter.setPen(theme.text);
        painter.drawText(row, Qt::AlignVCenter, metrics.elidedText(bar.name, Qt::ElideRight, nameWidth));
        painter.setPen(theme.muted);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.text);
        painter.fillRect(
            QRectF(zeroX, row.top() + 0.22 * rowHeight, bar.value * pixelsPerUnit, 0.56 * rowHeight).normalized(),
            bar.value < 0 ? theme.secondaryAccent : theme.accent);
    }
    painter.fillRect(QRectF(zeroX - 0.5, 0, 1, visibleBarCount * rowHeight), theme.faint);
    painter.drawText(QRectF(0, visibleBarCount * rowHeight, width(), height() - availableHeight),
                     Qt::AlignBottom | Qt::AlignHCenter, metrics.elidedText(m_axisTitle, Qt::ElideMiddle, width()));
}

} // namespace spatter
