#include "app/common/TaskProgressBar.h"

#include "widgets/TaskRunner.h"
#include "widgets/WidgetFactory.h"

#include <QAction>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace spatter {

TaskProgressBar::TaskProgressBar(TaskRunner& runner, const QString& caption, CancelButton cancelButton)

{
    constexpr int stepCount = 1000;
    auto* bar = ui::setAccessibleLabel(new QProgressBar, caption);
    bar->setRange(0, stepCount);
    bar->setTextVisible(false);
    bar->setMinimumWidth(60);
    setLayout(ui::createRow({ui::createLabel(caption, "muted"), ui::StretchItem{bar}}));
    if (cancelButton == CancelButton::Visible) {
        QAction* cancelAction = ui::createAction(this, tr("Cancel"), {}, "close");
        connect(cancelAction, &QAction::triggered, &runner, &TaskRunner::cancelTasks);
        layout()->addWidget(ui::createToolButton(cancelAction));
    }

    auto* showDelayTimer = new QTimer(this);
    showDelayTimer->setSingleShot(true);
    showDelayTimer->setInterval(200);
    connect(showDelayTimer, &QTimer::timeout, this, &QWidget::show);
    connect(&runner, &TaskRunner::progressChanged, bar,
            [bar](double fraction) { bar->setValue(qRound(fraction * stepCount)); });
    connect(&runner, &TaskRunner::busyChanged, this, [this, bar, showDelayTimer](bool isBusy) {
        bar->setValue(0);
        hide();
        isBusy ? showDelayTimer->start() : showDelayTimer->stop();
    });
    hide();
}

} // namespace spatter
