#include "app/shell/ShortcutOverrideFilter.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace spatter {
namespace {

bool isKeyHandledByControl(const QObject& control, const QKeyEvent& keyEvent)
{
    const int key = keyEvent.key();
    if (key >= Qt::Key_A && key <= Qt::Key_Z && keyEvent.modifiers() == Qt::NoModifier) {
        const auto* table = qobject_cast<const QAbstractItemView*>(&control);
        return table != nullptr && table->editTriggers().testFlag(QAbstractItemView::AnyKeyPressed);
    }
    if (key == Qt::Key_Space)
        return control.inherits("QAbstractButton") || control.inherits("QComboBox") ||
               control.property("ticksWithSpace").toBool();
    const bool isNavigationKey =
        key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
    return isNavigationKey &&
           (control.inherits("QSlider") || control.inherits("QTableView") || control.inherits("QTabBar"));
}

} // namespace

bool ShortcutOverrideFilter::eventFilter(QObject* target, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !isKeyHandledByControl(*target, *static_cast<QKeyEvent*>(event)))
        return false;
    event->accept();
    return true;
}

} // namespace spatter
