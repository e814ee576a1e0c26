#pragma once

#include "app/project/ModelManager.h"
#include "app/project/ProjectActions.h"
#include "engine/anomaly/MonitorStatus.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace spatter {

class MonitorWorkspace;
class MessageBar;
class NavigationBar;
class Workspace;

/// The main window: menus, the navigation bar, the workspaces and the message bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void openFiles(const QStringList& paths);
    void openDemo();
    /// Restores the project and workspace of the previous session.
    void restoreSession();

    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] MonitorWorkspace& getMonitorWorkspace() const { return *m_monitorWorkspace; }
    [[nodiscard]] ProjectDocument& getDocument() { return m_document; }
    [[nodiscard]] ModelManager& getModelManager() { return m_modelManager; }
    [[nodiscard]] const MessageBar& getMessageBar() const { return *m_messageBar; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addWorkspace(Workspace* workspace, const QString& name, const QString& iconName);
    void addMenus();
    void addEditMenu();
    void showHelp();
    void showWorkspace(Workspace* workspace);
    void showLiveState(std::optional<MonitorState> state);
    void removeAlarmMessage();

    ProjectDocument m_document;
    ModelManager m_modelManager{m_document};
    ProjectActions m_actions{m_document, this};
    NavigationBar* m_navigationBar;
    MessageBar* m_messageBar;
    QStackedWidget* m_workspaces;
    QActionGroup* m_workspaceActions;
    MonitorWorkspace* m_monitorWorkspace;
    Workspace* m_labelWorkspace;
    Workspace* m_trainWorkspace;
};

/// Applies the theme that is stored in the user's settings.
void applySavedTheme();

} // namespace spatter
