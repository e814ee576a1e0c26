#pragma once

#include <QIcon>

namespace spatter {

/// Creates a scalable icon from resources/icons/`name`.svg in the text color of the current theme.
[[nodiscard]] QIcon createThemedIcon(const QString& name);

/// Creates a rounded square striped with `colors`, or only its outline if `colors` is empty.
[[nodiscard]] QIcon createSwatchIcon(const QList<QColor>& colors);

} // namespace spatter
