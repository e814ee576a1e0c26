#pragma once

#include <QLocale>

#include <functional>

class QMenu;
class QWidget;

/// The language of the GUI. Files and the command line are always in English.
namespace spatter::language {

/// Returns the locale from the user's setting, or the system locale if there is none.
[[nodiscard]] QLocale getSelectedLocale();
/// Installs the translations and number formats of `locale` for windows created afterward. Falls back to English if
/// there is no translation.
void installTranslations(const QLocale& locale);
/// Creates a menu that changes the language setting and then calls `onChange`.
[[nodiscard]] QMenu* createMenu(QWidget* parent, const std::function<void()>& onChange);

} // namespace spatter::language
