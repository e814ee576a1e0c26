#pragma once

#include <QWidget>

namespace spatter {

class TaskRunner;

/// A caption and a progress bar that appear once `runner` has been busy for 200 ms.
class TaskProgressBar : public QWidget {
    Q_OBJECT

public:
    enum class CancelButton { Hidden, Visible };

    TaskProgressBar(TaskRunner& runner, const QString& caption, CancelButton cancelButton = CancelButton::Hidden);
};

} // namespace spatter
