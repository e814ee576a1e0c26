#pragma once

#include "app/shell/MainWindow.h"
#include "tests/support/Testing.h"

#include <QAbstractButton>

/// Helpers that operate a window with simulated mouse and key events.
namespace spatter::test {

/// Returns a new main window that is visible and active.
[[nodiscard]] std::unique_ptr<MainWindow> showMainWindow();
/// Waits until `window` has no background task, and its pending events are processed.
void waitUntilIdle(const MainWindow& window);

/// Returns the visible child of `parent` with this `type` whose accessible name or text is `name`. An empty `name`
/// matches any. Throws if there is none.
[[nodiscard]] QWidget* findWidgetByName(const QWidget& parent, const QString& name, const QMetaObject& type);

template <typename Widget>
Widget* findWidget(const QWidget& parent, const QString& name = {})
{
    return static_cast<Widget*>(findWidgetByName(parent, name, Widget::staticMetaObject));
}

void clickButton(const QWidget& parent, const QString& buttonText);
void clickTab(const QWidget& parent, const QString& tabBarName, int index);
void pressKey(MainWindow& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Presses each of `combinations`, and waits until `window` is idle after each.
void pressKeys(MainWindow& window, std::initializer_list<QKeyCombination> combinations);
void clickRow(MainWindow& window, const QString& viewName, int row, int column = 0);
void selectMenuItem(const QWidget& parent, const QString& buttonText, const QString& itemText);
/// Replaces the content of `field` with `text`, and presses Return.
void enterText(QWidget* field, const QString& text);
void moveMouse(QWidget* widget, QPointF position);
void dragMouse(QWidget* widget, QPointF from, QPointF to);
void scrollWheel(QWidget* widget, QPointF position, int notchCount);
void dropFiles(MainWindow& window, const QStringList& paths);
/// Selects `itemText` with the arrow keys.
void selectComboBoxItem(const QWidget& parent, const QString& comboBoxName, const QString& itemText);
/// Clicks Yes in the next message box that opens.
void acceptNextMessageBox();
/// Enters `path` in the next file dialog that opens.
void acceptNextFileDialog(const QString& path);

/// Returns the text of all visible labels in `parent`, joined by newlines.
[[nodiscard]] QString getVisibleText(const QWidget& parent);

} // namespace spatter::test
