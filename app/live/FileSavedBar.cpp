#include "app/live/FileSavedBar.h"

#include "engine/anomaly/ReferenceModel.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

namespace spatter {

FileSavedBar::FileSavedBar() : m_messageLabel(ui::createWrappedLabel()), m_openButton(new QPushButton(tr("Open it")))
{
    ui::setRole(this, "card");
    m_messageLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_messageLabel->setMinimumWidth(100);
    auto* showDirectoryButton = new QPushButton(tr("Show its folder"));
    QAction* dismissAction = ui::createAction(this, tr("Dismiss"), {}, "close");
    setLayout(ui::createRow(
        {ui::StretchItem{m_messageLabel}, m_openButton, showDirectoryButton, ui::createToolButton(dismissAction)}));
    layout()->setContentsMargins(14, 4, 4, 4);
    hide();

    connect(m_openButton, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_path)); });
    connect(showDirectoryButton, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_path).absolutePath())); });
    connect(dismissAction, &QAction::triggered, this, &QWidget::hide);
}

void FileSavedBar::showMessage(const QString& message, const QString& path)
{
    m_path = path;
    m_messageLabel->setText(message);
    m_openButton->setVisible(!path.endsWith(ReferenceModel::fileSuffix));
    show();
}

} // namespace spatter
