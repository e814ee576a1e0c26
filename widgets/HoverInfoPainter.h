#pragma once

#include <QRect>
#include <QStringList>

class QPainter;

namespace spatter {

/// Paints `lines` as a small table beside `anchor` and within `bounds`. The first line is the heading; in the others, a
/// tab separates name and value. Unlike a tool tip, it updates with every video frame.
void paintHoverInfo(QPainter& painter, const QStringList& lines, QPoint anchor, QRect bounds);

} // namespace spatter
