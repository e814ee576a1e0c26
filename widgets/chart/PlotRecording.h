#pragma once

#include <QPicture>

#include <qcustomplot.h>

namespace spatter {

/// Returns the drawing commands of `plot` at the size of its viewport. This is much faster than executing them, and
/// any thread can play the result.
[[nodiscard]] QPicture recordPlot(QCustomPlot& plot, QCPPainter::PainterModes modes);

/// Draws `picture` at `position` in the units of `painter`, whatever the resolution of its device.
void playPicture(QPainter& painter, QPointF position, const QPicture& picture);

} // namespace spatter
