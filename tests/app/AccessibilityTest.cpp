#include "tests/app/SamplePages.h"

#include <QAccessible>

using namespace spatter;
using namespace spatter::test;

namespace {

bool isControl(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    const bool isSubcontrol =
        parent->inherits("QAbstractSpinBox") || parent->inherits("QAbstractItemView") || widget->inherits("QScrollBar");
    return !isSubcontrol && widget->isVisible() && widget->isEnabled() &&
           std::ranges::any_of(std::array{"QAbstractButton", "QAbstractSlider", "QAbstractSpinBox", "QAbstractItemView",
                                          "QComboBox", "QLineEdit", "QTabBar"},
                               [widget](const char* type) { return widget->inherits(type); });
}

/// Returns the controls in `window` that have no accessible name or do not accept Tab focus.
QStringList findInaccessibleControls(const QWidget& window)
{
    QStringList inaccessibleControls;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isControl(widget))
            continue;
        const QString name = widget->accessibleName().isEmpty()
                                 ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                 : widget->accessibleName();
        if (name.isEmpty() || (widget->focusPolicy() & Qt::TabFocus) == 0)
            inaccessibleControls << QString("%1 \"%2\" in %3")
                                        .arg(widget->metaObject()->className(), name,
                                             widget->parentWidget()->metaObject()->className());
    }
    return inaccessibleControls;
}

/// Tests that the main window works with the keyboard only, and with screen readers.
class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void providesNameAndTabFocusForEveryControl()
    {
        const std::unique_ptr<MainWindow> window = showMainWindow();
        QStringList inaccessibleControls;
        SamplePages().visitAllPages(*window, [&] { inaccessibleControls << findInaccessibleControls(*window); });
        inaccessibleControls.removeDuplicates();
        QCOMPARE(inaccessibleControls.join('\n'), "");
    }
};

} // namespace

SPATTER_TEST_MAIN(AccessibilityTest)
#include "AccessibilityTest.moc"
