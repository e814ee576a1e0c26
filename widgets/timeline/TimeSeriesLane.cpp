#include "widgets/timeline/TimeSeriesLane.h"

#include <QLocale>
#include <QPainter>

namespace spatter {

TimeSeriesLane::TimeSeriesLane(const QString& title, int height, QColor Theme::* color, std::optional<float> maxValue)
    : Lane(title, height), m_color(color), m_maxValue(maxValue)
{
}

void TimeSeriesLane::clear()
{
    m_values = {};
    emit changed();
}

void TimeSeriesLane::setValue(FrameIndex frame, float value)
{
    m_values.setValue(frame, value);
    emit changed();
}

void TimeSeriesLane::paintLane(QPainter& painter, const FrameAxis& axis, QRectF area) const
{
    const QColor color = Theme::getCurrent().*m_color;
    const double maxValue =
        m_maxValue.value_or(1.05F * std::max(m_values.computeRange({0, m_values.getFrameCount()}).maximum, 1.0F));
    const auto mapValueToY = [&](float value) { return area.bottom() - 1 - value / maxValue * (area.height() - 3); };
    const double columnWidth = 1 / painter.device()->devicePixelRatio();
    MinMaxPyramid::ValueRange previousRange;
    for (int column = 0; column * columnWidth < area.width(); ++column) {
        const double x = area.left() + column * columnWidth;
        const FrameIndex first = axis.mapXToFrame(x);
        const MinMaxPyramid::ValueRange range = m_values.computeRange(
            {first, std::max(first, axis.mapXToFrame(x + columnWidth) - (x + columnWidth < area.right() ? 1 : 0))});
        if (!range.isEmpty()) {
            // Extending each column to the range of the previous one produces a continuous line.
            const double topY =
                mapValueToY(previousRange.isEmpty() ? range.maximum : std::max(range.maximum, previousRange.minimum));
            const double bottomY =
                mapValueToY(previousRange.isEmpty() ? range.minimum : std::min(range.minimum, previousRange.maximum));
            painter.fillRect(QRectF(x, bottomY, columnWidth, area.bottom() - bottomY), applyAlpha(color, 0.18));
            painter.fillRect(QRectF(x, topY, columnWidth, bottomY - topY + 1), color);
        }
        previousRange = range;
    }
}

QString TimeSeriesLane::formatValueAt(FrameIndex frame) const
{
    const MinMaxPyramid::ValueRange range = m_values.computeRange({frame, frame});
    return range.isEmpty() ? QString("–") : QLocale().toString(qRound(range.maximum));
}

} // namespace spatter
