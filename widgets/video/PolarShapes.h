#pragma once

#include "engine/measure/PolarGrid.h"

#include <QPainterPath>

class QPainter;

namespace spatter {

// These functions use the grid's pixel coordinates, centered on the origin.

/// Angles are measured counterclockwise on screen from the positive x axis.
[[nodiscard]] QPainterPath createAnnularSectorPath(double fromDeg, double toDeg, double innerRadius,
                                                   double outerRadius);
[[nodiscard]] QPainterPath createCellPath(const PolarGrid& cells, int cell);
void drawGridLines(QPainter& painter, const PolarGrid& cells);

/// Creates a pen whose width is `widthPx` at any zoom.
[[nodiscard]] QPen createCosmeticPen(const QColor& color, double widthPx = 1, Qt::PenStyle style = Qt::SolidLine);

} // namespace spatter
