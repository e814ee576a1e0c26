#pragma once

#include <QWidget>

namespace spatter {

/// One page of the main window.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// Returns true while a background task of the workspace is running.
    [[nodiscard]] virtual bool isBusy() const = 0;
};

} // namespace spatter
