#include "widgets/StateStyle.h"

#include "widgets/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace spatter {

QColor getStateColor(MonitorState state)
{
    constexpr std::array<QRgb, 5> colors{0x7d8794, 0x1fa97a, 0xe9b428, 0x8f7ae5, 0xc42b1c};
    return colors.at(static_cast<std::size_t>(state));
}

void paintStateSymbol(QPainter& painter, const QRectF& box, MonitorState state, const QColor& color,
                      const QColor& glyphColor)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(box.width() / 24, box.height() / 24);
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(state == MonitorState::LaserOff ? QBrush() : QBrush(color));
    QPainterPath glyph;
    const auto addDot = [&glyph](double y) { glyph.addPolygon(QList<QPointF>{{0, y}, {0, y + 0.1}}); };
    switch (state) {
    case MonitorState::LaserOff:
        painter.drawEllipse(QPointF(), 10, 10);
        break;
    case MonitorState::Ok:
        painter.drawEllipse(QPointF(), 10, 10);
        glyph.addPolygon(QPolygonF({{-5, 0.5}, {-1.5, 4}, {5, -3.5}}));
        break;
    case MonitorState::Warning:
        painter.drawPolygon(QPolygonF({{0, -11}, {11, 0}, {0, 11}, {-11, 0}}));
        glyph.addEllipse(QPointF(), 2.5, 2.5);
        break;
    case MonitorState::NotMonitored:
        painter.drawRoundedRect(QRectF(-9.5, -9.5, 19, 19), 2, 2);
        glyph.moveTo(-3.5, -3);
        glyph.cubicTo(-3.5, -7.5, 3.5, -7.5, 3.5, -3);
        glyph.cubicTo(3.5, -0.5, 0, -0.5, 0, 2);
        addDot(6);
        break;
    case MonitorState::Alarm:
        painter.drawPolygon(QPolygonF({{0, -10}, {11, 9.5}, {-11, 9.5}}));
        glyph.addPolygon(QList<QPointF>{{0, -3}, {0, 2}});
        addDot(6.2);
        break;
    }
    painter.strokePath(glyph, QPen(glyphColor, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon createStateIcon(MonitorState state)
{
    QPixmap image(64, 64);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintStateSymbol(painter, image.rect(), state, getStateColor(state), getContrastingColor(getStateColor(state)));
    painter.end();
    return image;
}

} // namespace spatter
