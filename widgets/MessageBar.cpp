#include "widgets/MessageBar.h"

#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QToolButton>

namespace spatter {

MessageBar::MessageBar() : m_label(ui::createWrappedLabel())
{
    ui::setRole(this, "notice");
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(100);
    QToolButton* warningIcon = ui::createToolButton(ui::createAction(this, tr("Warning"), {}, "warning"));
    warningIcon->setAttribute(Qt::WA_TransparentForMouseEvents);
    warningIcon->setFocusPolicy(Qt::NoFocus);
    QAction* dismissAction = ui::createAction(this, tr("Dismiss"), {}, "close");
    connect(dismissAction, &QAction::triggered, this, &MessageBar::dismissed);
    setLayout(ui::createRow({warningIcon, ui::StretchItem{m_label}, ui::createToolButton(dismissAction)}, 2));
    layout()->setContentsMargins(4, 4, 4, 4);
    hide();
}

void MessageBar::setMessages(const QStringList& messages)
{
    constexpr qsizetype maxMessageCount = 3;
    m_label->setText(messages.last(std::min(messages.size(), maxMessageCount)).join('\n'));
    setVisible(!messages.isEmpty());
}

QString MessageBar::getText() const
{
    return m_label->text();
}

} // namespace spatter
