#include "widgets/EmptyState.h"

#include "widgets/WidgetFactory.h"

#include <QPushButton>

namespace spatter {

EmptyState::EmptyState(const QString& title, const QString& instructions, const QList<QAction*>& actions)
{
    QLabel* heading = ui::createLabel(title, "title");
    QLabel* text = ui::createWrappedLabel(instructions, "muted");
    heading->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    text->setFixedWidth(420);
    QBoxLayout* buttons = ui::createRow({ui::Stretch()});
    for (QAction* action : actions)
        buttons->addWidget(ui::createPushButton(action, action == actions.first() ? "primary" : ""));
    buttons->addStretch(1);
    setLayout(ui::createColumn({ui::Stretch(), heading, ui::createRow({ui::Stretch(), text, ui::Stretch()}),
                                ui::defaultSpacing, buttons, ui::Stretch()}));
}

} // namespace spatter
