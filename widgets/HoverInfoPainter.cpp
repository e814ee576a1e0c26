#include "widgets/HoverInfoPainter.h"

#include "widgets/Theme.h"

#include <QPainter>

namespace spatter {

void paintHoverInfo(QPainter& painter, const QStringList& lines, QPoint anchor, QRect bounds)
{
    constexpr int padding = 8;
    constexpr int offset = 16;
    const Theme& theme = Theme::getCurrent();
    const QFontMetrics metrics = painter.fontMetrics();
    int width = 170;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(QString(line).replace('\t', "    ")));
    QRect box(anchor + QPoint(offset, offset),
              QSize(width + 2 * padding, static_cast<int>(lines.size()) * metrics.lineSpacing() + 2 * padding));
    if (box.right() > bounds.right())
        box.moveRight(std::max(anchor.x() - offset, bounds.left() + box.width()));
    box.moveBottom(std::min(box.bottom(), bounds.bottom() - 2));

    painter.setPen(theme.border);
    painter.setBrush(applyAlpha(theme.raised, 0.96));
    painter.drawRoundedRect(box, 6, 6);
    QRect row(box.topLeft() + QPoint(padding, padding), QSize(width, metrics.lineSpacing()));
    for (const QString& line : lines) {
        painter.setPen(line.contains('\t') ? theme.muted : theme.text);
        painter.drawText(row, Qt::AlignLeft, line.section('\t', 0, 0));
        painter.setPen(theme.text);
        painter.drawText(row, Qt::AlignRight, line.section('\t', 1));
        row.translate(0, row.height());
    }
}

} // namespace spatter
