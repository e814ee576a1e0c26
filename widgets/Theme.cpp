#include "widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>

namespace spatter {

const Theme& Theme::getDark()
{
    static const Theme theme{0x121519, 0x1b2027, 0x252b34, 0x323a45, 0xe6e9ee, 0x9ba5b2,
                             0x636d7a, 0x3f9be0, 0x08121b, 0xffb454, 0xf0b84a};
    return theme;
}

const Theme& Theme::getLight()
{
    static const Theme theme{0xeef0f3, 0xffffff, 0xf5f6f8, 0xd5dae1, 0x1b2129, 0x596370,
                             0x9aa3af, 0x0f6cbd, 0xffffff, 0xc9680a, 0x946200};
    return theme;
}

const Theme& Theme::getPrint()
{
    static const Theme theme{0xffffff, 0xffffff, 0xf5f6f8, 0xdddddd, 0x0a0a0a, 0x0a0a0a,
                             0x444444, 0x0f6cbd, 0xffffff, 0xc9680a, 0x946200};
    return theme;
}

const Theme& Theme::getCurrent()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? getDark() : getLight();
}

void Theme::applyTheme() const
{
    QPalette palette(text, raised, raised, border, border, text, text, panel, window);
    palette.setColor(QPalette::AlternateBase, raised);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Link, accent);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, faint);

    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString styleSheet = file.readAll();
    const std::initializer_list<std::pair<QString, QColor>> colors{{"panel", panel},
                                                                   {"raised", raised},
                                                                   {"border", border},
                                                                   {"text", text},
                                                                   {"muted", muted},
                                                                   {"faint", faint},
                                                                   {"accent", accent},
                                                                   {"onAccent", onAccent},
                                                                   {"warning", warning},
                                                                   {"hover", applyAlpha(text, 0.1)},
                                                                   {"selected", applyAlpha(accent, 0.22)},
                                                                   {"warningFill", applyAlpha(warning, 0.12)}};
    for (const auto& [name, color] : colors)
        styleSheet.replace(QRegularExpression('@' + name + "\\b"), color.name(QColor::HexArgb));

    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(createInterfaceFont(13));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheet);
}

QFont createInterfaceFont(int pixelSize)
{
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixelSize);
    return font;
}

QColor applyAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QColor getContrastingColor(const QColor& background)
{
    return qGray(background.rgb()) > 105 ? QColor(0x0b0d10) : QColor(Qt::white);
}

} // namespace spatter
