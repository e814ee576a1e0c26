#pragma once

#include "engine/core/MonitorState.h"

#include <QIcon>

class QPainter;

namespace spatter {

/// Returns the color of `state`, which is the same in both themes and in print.
[[nodiscard]] QColor getStateColor(MonitorState state);

/// Paints the symbol of `state` in `box`. Each state has a distinct shape: a ring, a check mark in a disk, a diamond, a
/// question mark in a square, or a triangle.
void paintStateSymbol(QPainter& painter, const QRectF& box, MonitorState state, const QColor& color,
                      const QColor& glyphColor);
[[nodiscard]] QIcon createStateIcon(MonitorState state);

} // namespace spatter
