#pragma once

#include <QFrame>

class QBoxLayout;

namespace spatter {

/// The vertical bar at the left edge of the main window, with workspaces at the top and other actions at the bottom.
class NavigationBar : public QFrame {
public:
    NavigationBar();

    void addWorkspace(QAction* action);
    void addBottomAction(QAction* action);

private:
    QBoxLayout* m_topLayout;
    QBoxLayout* m_bottomLayout;
};

} // namespace spatter
