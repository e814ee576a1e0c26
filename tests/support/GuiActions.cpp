#include "tests/support/GuiActions.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>

namespace spatter::test {
namespace {

void sendMouseMove(QWidget* widget, QPointF position, Qt::MouseButtons buttons)
{
    QMouseEvent moveEvent(QEvent::MouseMove, position, widget->mapToGlobal(position), Qt::NoButton, buttons, {});
    QApplication::sendEvent(widget, &moveEvent);
}

} // namespace

std::unique_ptr<MainWindow> showMainWindow()
{
    applySavedTheme();
    auto window = std::make_unique<MainWindow>();
    window->resize(1366, 768);
    window->show();
    if (!QTest::qWaitForWindowActive(window.get()))
        throw Error("The window did not become active.");
    return window;
}

void waitUntilIdle(const MainWindow& window)
{
    constexpr int timeoutMs = 600'000;
    QApplication::processEvents();
    if (!QTest::qWaitFor([&] { return !window.isBusy(); }, timeoutMs))
        throw Error(QString("The window is still busy after the timeout of %1 ms.").arg(timeoutMs));
    QApplication::processEvents();
}

QWidget* findWidgetByName(const QWidget& parent, const QString& name, const QMetaObject& type)
{
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        const bool isMatch = name.isEmpty() || widget->accessibleName() == name ||
                             widget->property("text").toString().remove('&') == name;
        if (widget->isVisible() && type.cast(widget) != nullptr && isMatch)
            return widget;
    }
    throw Error(QString("No visible %1 is named \"%2\".").arg(type.className(), name));
}

void clickButton(const QWidget& parent, const QString& buttonText)
{
    auto* button = findWidget<QAbstractButton>(parent, buttonText);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void clickTab(const QWidget& parent, const QString& tabBarName, int index)
{
    auto* tabs = findWidget<QTabBar>(parent, tabBarName);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void pressKey(MainWindow& window, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (QApplication::activeWindow() != &window) {
        window.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&window));
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void pressKeys(MainWindow& window, std::initializer_list<QKeyCombination> combinations)
{
    for (const QKeyCombination combination : combinations) {
        pressKey(window, combination.key(), combination.keyboardModifiers());
        waitUntilIdle(window);
    }
}

void clickRow(MainWindow& window, const QString& viewName, int row, int column)
{
    auto* view = findWidget<QAbstractItemView>(window, viewName);
    const QModelIndex index = view->model()->index(row, column);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    waitUntilIdle(window);
}

void selectMenuItem(const QWidget& parent, const QString& buttonText, const QString& itemText)
{
    QMenu* menu = findWidget<QPushButton>(parent, buttonText)->menu();
    menu->popup({});
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, itemText, &QAction::text);
    if (action == actions.end())
        throw Error(QString("The menu of the button %1 has no item \"%2\".").arg(buttonText, itemText));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

void enterText(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void moveMouse(QWidget* widget, QPointF position)
{
    sendMouseMove(widget, position, Qt::NoButton);
}

void dragMouse(QWidget* widget, QPointF from, QPointF to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
    sendMouseMove(widget, (from + to) / 2, Qt::LeftButton);
    sendMouseMove(widget, to, Qt::LeftButton);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
}

void scrollWheel(QWidget* widget, QPointF position, int notchCount)
{
    QWheelEvent wheelEvent(position, widget->mapToGlobal(position), {}, {0, 120 * notchCount}, Qt::NoButton, {},
                           Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &wheelEvent);
}

void dropFiles(MainWindow& window, const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enterEvent(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enterEvent);
    QDropEvent dropEvent(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropEvent);
}

void selectComboBoxItem(const QWidget& parent, const QString& comboBoxName, const QString& itemText)
{
    auto* comboBox = findWidget<QComboBox>(parent, comboBoxName);
    const int index = comboBox->findText(itemText);
    if (index < 0)
        throw Error(QString("The combo box %1 has no item \"%2\".").arg(comboBoxName, itemText));
    QTest::mouseClick(comboBox, Qt::LeftButton);
    QTest::keyClick(comboBox->view(), Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(comboBox->view(), Qt::Key_Down);
    QTest::keyClick(comboBox->view(), Qt::Key_Return);
}

void acceptNextMessageBox()
{
    QTimer::singleShot(10, [] {
        if (const auto* messageBox = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            QTest::mouseClick(messageBox->button(QMessageBox::Yes), Qt::LeftButton);
        else
            acceptNextMessageBox();
    });
}

void acceptNextFileDialog(const QString& path)
{
    QTimer::singleShot(10, [path] {
        if (const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            auto* fileNameEdit = dialog->findChild<QLineEdit*>("fileNameEdit");
            fileNameEdit->setText(path);
            QTest::keyClick(fileNameEdit, Qt::Key_Return);
        } else {
            acceptNextFileDialog(path);
        }
    });
}

QString getVisibleText(const QWidget& parent)
{
    QStringList texts;
    for (const QLabel* label : parent.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join('\n');
}

} // namespace spatter::test
