#pragma once

#include <QColor>
#include <QFont>

namespace spatter {

struct Theme {
    QColor window;
    QColor panel;
    QColor raised;
    QColor border;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor onAccent;
    QColor secondaryAccent; ///< the second data color
    QColor warning;

    [[nodiscard]] static const Theme& getDark();
    [[nodiscard]] static const Theme& getLight();
    /// Returns the theme for exported and printed figures.
    [[nodiscard]] static const Theme& getPrint();
    /// Returns the last applied theme, inferred from the application palette.
    [[nodiscard]] static const Theme& getCurrent();
    /// Sets the palette and style sheet of the application.
    void applyTheme() const;
};

[[nodiscard]] QFont createInterfaceFont(int pixelSize);

[[nodiscard]] QColor applyAlpha(QColor color, double alpha);
/// Returns black or white, whichever has the higher contrast against `background`.
[[nodiscard]] QColor getContrastingColor(const QColor& background);

} // namespace spatter
