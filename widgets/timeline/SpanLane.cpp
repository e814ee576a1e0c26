#include "widgets/timeline/SpanLane.h"

#include "widgets/Theme.h"

#include <QPainter>

namespace spatter {

void SpanLane::setSpans(std::vector<Span> spans)
{
    m_spans = std::move(spans);
    emit changed();
}

void SpanLane::appendFrame(FrameIndex frame, const QString& text, const QColor& color)
{
    if (m_spans.empty() || m_spans.back().frames.last + 1 != frame || m_spans.back().text != text)
        m_spans.push_back({{frame, frame}, text, color});
    m_spans.back().frames.last = frame;
    emit changed();
}

QRectF SpanLane::computeSpanRect(FrameRange frames, const FrameAxis& axis, QRectF area)
{
    const double left = std::max(axis.mapFrameToX(frames.first), area.left() - 4);
    const double right = std::min(axis.mapFrameToX(frames.last + 1), area.right() + 4);
    return {left, area.top() + 1, std::max(right - left, 1.0), area.height() - 2};
}

std::vector<Span>::const_iterator SpanLane::findFirstSpanFrom(FrameIndex frame) const
{
    return std::ranges::lower_bound(m_spans, frame, {}, [](const Span& span) { return span.frames.last; });
}

void SpanLane::paintLane(QPainter& painter, const FrameAxis& axis, QRectF area) const
{
    auto span = findFirstSpanFrom(axis.mapXToFrame(area.left()));
    while (span != m_spans.end() && axis.mapFrameToX(span->frames.first) < area.right()) {
        const QRectF box = computeSpanRect(span->frames, axis, area);
        painter.fillRect(box.adjusted(0, 0, box.width() > 8 ? -1 : 0, 0), span->color);
        const QRectF textRect = (box & area).adjusted(5, 0, -3, 0);
        if (textRect.width() > 24) {
            painter.setPen(getContrastingColor(span->color));
            painter.drawText(
                textRect, Qt::AlignVCenter,
                painter.fontMetrics().elidedText(span->text, Qt::ElideRight, static_cast<int>(textRect.width())));
        }
        // Only one span is drawn per pixel column.
        span = std::max(span + 1, findFirstSpanFrom(axis.mapXToFrame(box.right())));
    }
}

} // namespace spatter
