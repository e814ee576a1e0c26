#include "app/shell/NavigationBar.h"

#include "widgets/WidgetFactory.h"

#include <QToolButton>

namespace spatter {
namespace {

QToolButton* createNavigationButton(QAction* action)
{
    QToolButton* button = ui::createToolButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return button;
}

} // namespace

NavigationBar::NavigationBar() : m_topLayout(ui::createColumn({}, 4)), m_bottomLayout(ui::createColumn({}, 4))
{
    ui::setRole(this, "rail");
    setLayout(ui::createColumn({m_topLayout, ui::Stretch(), m_bottomLayout}));
    layout()->setContentsMargins(5, ui::defaultSpacing, 5, ui::defaultSpacing);
}

void NavigationBar::addWorkspace(QAction* action)
{
    m_topLayout->addWidget(createNavigationButton(action));
}

void NavigationBar::addBottomAction(QAction* action)
{
    m_bottomLayout->addWidget(createNavigationButton(action));
}

} // namespace spatter
