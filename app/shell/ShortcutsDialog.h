#pragma once

#include <QDialog>

namespace spatter {

/// Lists the shortcuts of all visible widgets in `window`. It reads them from the actions, so it is never out of date.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(QWidget* window);
};

} // namespace spatter
