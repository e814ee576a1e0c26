#include "widgets/video/PolarShapes.h"

#include <QPainter>

namespace spatter {
namespace {

QRectF computeCircleBounds(double radius)
{
    return {-radius, -radius, 2 * radius, 2 * radius};
}

} // namespace

QPainterPath createAnnularSectorPath(double fromDeg, double toDeg, double innerRadius, double outerRadius)
{
    QPainterPath path;
    path.arcMoveTo(computeCircleBounds(outerRadius), fromDeg);
    path.arcTo(computeCircleBounds(outerRadius), fromDeg, toDeg - fromDeg);
    if (innerRadius == 0)
        path.lineTo(0, 0);
    else
        path.arcTo(computeCircleBounds(innerRadius), toDeg, fromDeg - toDeg);
    path.closeSubpath();
    return path;
}

QPainterPath createCellPath(const PolarGrid& cells, int cell)
{
    const double sectorAngleDeg = 360.0 / cells.getSectorCount();
    const auto [ring, sector] = std::div(cell, cells.getSectorCount());
    return createAnnularSectorPath(sector * sectorAngleDeg, (sector + 1) * sectorAngleDeg,
                                   ring * cells.getRingWidthPx(), (ring + 1) * cells.getRingWidthPx());
}

void drawGridLines(QPainter& painter, const PolarGrid& cells)
{
    painter.setBrush(Qt::NoBrush);
    for (int ring = 1; ring <= cells.getRingCount(); ++ring)
        painter.drawEllipse(computeCircleBounds(ring * cells.getRingWidthPx()));
    for (int sector = 0; sector < cells.getSectorCount(); ++sector)
        painter.drawLine(
            QLineF::fromPolar(cells.getRingCount() * cells.getRingWidthPx(), 360.0 * sector / cells.getSectorCount()));
}

QPen createCosmeticPen(const QColor& color, double widthPx, Qt::PenStyle style)
{
    QPen pen(color, widthPx, style);
    pen.setCosmetic(true);
    return pen;
}

} // namespace spatter
