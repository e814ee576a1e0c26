#include "app/shell/ShortcutsDialog.h"

#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace spatter {

ShortcutsDialog::ShortcutsDialog(QWidget* window) : QDialog(window)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    QList<QAction*> actions = window->findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        return action->shortcut().isEmpty() || action->text().isEmpty() || owner == nullptr || !owner->isVisible();
    });

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(6);
    const int rowCount = static_cast<int>(actions.size() + 1) / 2;
    for (int index = 0; index < actions.size(); ++index) {
        const QAction* action = actions[index];
        const int column = index / rowCount * 3;
        grid->addWidget(ui::createLabel(action->shortcut().toString(QKeySequence::NativeText), "heading"),
                        index % rowCount, column, Qt::AlignRight);
        grid->addWidget(ui::createLabel(action->iconText()), index % rowCount, column + 1);
    }
    grid->setColumnMinimumWidth(2, 20);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    setLayout(ui::createColumn(
        {grid, ui::defaultSpacing,
         ui::createLabel(tr("The wheel zooms the video and the timeline. Drag the video to pan; Shift and "
                            "the wheel scroll the timeline."),
                         "muted"),
         buttons}));
    layout()->setContentsMargins(18, 16, 18, 12);
}

} // namespace spatter
