#pragma once

#include "widgets/timeline/Lane.h"

#include <QColor>

#include <vector>

namespace spatter {

struct Span {
    FrameRange frames;
    QString text;
    QColor color;
    qint64 id = 0;
};

/// Displays named, colored frame ranges.
class SpanLane : public Lane {
    Q_OBJECT

public:
    using Lane::Lane;

    /// `spans` must be sorted and must not overlap.
    void setSpans(std::vector<Span> spans);
    /// Extends the last span to `frame` if it is adjacent and has the same `text`; otherwise appends a new span.
    void appendFrame(FrameIndex frame, const QString& text, const QColor& color);
    [[nodiscard]] const std::vector<Span>& getSpans() const { return m_spans; }

    void paintLane(QPainter& painter, const FrameAxis& axis, QRectF area) const override;

protected:
    [[nodiscard]] static QRectF computeSpanRect(FrameRange frames, const FrameAxis& axis, QRectF area);
    /// Returns the first span that ends at or after `frame`, or the end iterator.
    [[nodiscard]] std::vector<Span>::const_iterator findFirstSpanFrom(FrameIndex frame) const;

private:
    std::vector<Span> m_spans;
};

} // namespace spatter
