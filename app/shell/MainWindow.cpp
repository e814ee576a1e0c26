#include "app/shell/MainWindow.h"

#include "app/common/ExportDialog.h"
#include "app/common/TaskProgressBar.h"
#include "app/compare/CompareWorkspace.h"
#include "app/label/LabelWorkspace.h"
#include "app/monitor/LiveMonitorStack.h"
#include "app/monitor/MonitorWorkspace.h"
#include "app/shell/HelpDialog.h"
#include "app/shell/Language.h"
#include "app/shell/NavigationBar.h"
#include "app/shell/ShortcutOverrideFilter.h"
#include "app/shell/ShortcutsDialog.h"
#include "app/train/TrainWorkspace.h"
#include "engine/core/FileIo.h"
#include "engine/project/DemoProject.h"
#include "engine/project/RecordingImport.h"
#include "widgets/Icon.h"
#include "widgets/MessageBar.h"
#include "widgets/StateStyle.h"
#include "widgets/WidgetFactory.h"

#include <QActionGroup>
#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QUndoGroup>

namespace spatter {
namespace {

QStringList extractLocalPaths(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

void switchTheme()
{
    QSettings().setValue("lightTheme", &Theme::getCurrent() == &Theme::getDark());
    applySavedTheme();
}

} // namespace

void applySavedTheme()
{
    (QSettings().value("lightTheme").toBool() ? Theme::getLight() : Theme::getDark()).applyTheme();
}

MainWindow::MainWindow()
    : m_navigationBar(new NavigationBar), m_messageBar(new MessageBar), m_workspaces(new QStackedWidget),
      m_workspaceActions(new QActionGroup(this)),
      m_monitorWorkspace(new MonitorWorkspace(m_document, m_actions, m_modelManager.getTrainingRunner())),
      m_labelWorkspace(new LabelWorkspace(m_document, m_modelManager, m_actions)),
      m_trainWorkspace(new TrainWorkspace(m_document, m_modelManager, m_actions))
{
    setWindowTitle("Spatterscope");
    setWindowIcon(QIcon(":/icons/spatterscope.svg"));
    setAcceptDrops(true);
    qApp->installEventFilter(new ShortcutOverrideFilter(this));
    QWidget* content =
        ui::createContainer(ui::createColumn({m_messageBar,
                                              new TaskProgressBar(m_document.getOpenRunner(), tr("Opening the project"),
                                                                  TaskProgressBar::CancelButton::Visible),
                                              new TaskProgressBar(m_document.getExportRunner(), tr("Writing the file"),
                                                                  TaskProgressBar::CancelButton::Visible),
                                              ui::StretchItem{m_workspaces}}),
                            ui::defaultSpacing);
    setCentralWidget(ui::createContainer(ui::createRow({m_navigationBar, ui::StretchItem{content}}, 0)));
    addWorkspace(m_monitorWorkspace, tr("Monitor"), "monitor");
    addWorkspace(m_labelWorkspace, tr("Label"), "label");
    addWorkspace(m_trainWorkspace, tr("Train"), "train");
    auto* compareWorkspace = new CompareWorkspace(m_document, m_actions);
    addWorkspace(compareWorkspace, tr("Compare"), "compare");
    connect(&m_actions, &ProjectActions::factorialDemoOpened, this,
            [this, compareWorkspace] { showWorkspace(compareWorkspace); });
    addMenus();

    connect(m_actions.openDemoAction, &QAction::triggered, this, &MainWindow::openDemo);
    connect(&m_document.getErrorRegistry(), &ErrorRegistry::changed, m_messageBar, &MessageBar::setMessages);
    connect(m_messageBar, &MessageBar::dismissed, &m_document.getErrorRegistry(), &ErrorRegistry::clear);
    connect(&m_document, &ProjectDocument::confusionClipsRequested, this, [this] { showWorkspace(m_labelWorkspace); });
    connect(&m_document, &ProjectDocument::framesRequested, this, [this] { showWorkspace(m_labelWorkspace); });
    connect(&m_modelManager, &ModelManager::activeModelChanged, this,
            [this] { m_monitorWorkspace->setModel(m_modelManager.getActiveModel()); });
    connect(&m_monitorWorkspace->getLiveStack(), &LiveMonitorStack::showRequested, this, [this] {
        showWorkspace(m_monitorWorkspace);
        removeAlarmMessage();
    });
    connect(&m_monitorWorkspace->getLiveStack(), &LiveMonitorStack::stateChanged, this,
            [this](std::optional<MonitorState> state) {
                // Deferred, so that a build that starts in the alarm state is already visible.
                QTimer::singleShot(0, this, [this, state] { showLiveState(state); });
            });
    connect(&m_monitorWorkspace->getLiveStack(), &LiveMonitorStack::projectRequired, &m_actions,
            &ProjectActions::ensureProjectOpen);
    for (const QAction* action : m_monitorWorkspace->getFileActions())
        connect(action, &QAction::triggered, this, [this] { showWorkspace(m_monitorWorkspace); });
    for (const QAction* action : {m_actions.newProjectAction, m_actions.addFilesAction, m_actions.addDirectoryAction,
                                  m_actions.importTableAction})
        connect(action, &QAction::triggered, this,
                [this] { showWorkspace(m_document.isOpen() ? m_labelWorkspace : nullptr); });

    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(2, 26)));
}

MainWindow::~MainWindow()
{
    delete takeCentralWidget(); // destroy the workspaces before the project that they reference
}

void MainWindow::showWorkspace(Workspace* workspace)
{
    if (workspace != nullptr)
        m_workspaceActions->actions().at(m_workspaces->indexOf(workspace))->setChecked(true);
}

void MainWindow::showLiveState(std::optional<MonitorState> state)
{
    m_workspaceActions->actions().first()->setIcon(state > MonitorState::LaserOff ? createStateIcon(*state)
                                                                                  : createThemedIcon("monitor"));
    // An alarm must be noticeable while another workspace, a recording or another application is in front.
    if (state == MonitorState::Alarm) {
        QApplication::alert(this);
        if (!m_monitorWorkspace->getLiveStack().isMonitoringPageVisible())
            m_document.getErrorRegistry().reportError(m_navigationBar,
                                                      tr("The live build has an alarm. Ctrl+L shows it."));
    }
}

void MainWindow::removeAlarmMessage()
{
    if (m_monitorWorkspace->getLiveStack().isMonitoringPageVisible())
        m_document.getErrorRegistry().removeErrors(m_navigationBar);
}

void MainWindow::addWorkspace(Workspace* workspace, const QString& name, const QString& iconName)
{
    const int index = m_workspaces->addWidget(workspace);
    QAction* action = m_workspaceActions->addAction(
        ui::createAction(this, name, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), iconName));
    action->setCheckable(true);
    action->setChecked(index == 0);
    connect(action, &QAction::toggled, workspace, [this, workspace](bool isChecked) {
        if (isChecked) {
            m_workspaces->setCurrentWidget(workspace);
            workspace->setFocus();
            removeAlarmMessage();
        }
    });
    m_navigationBar->addWorkspace(action);
}

void MainWindow::addMenus()
{
    const auto addMenuAction = [this](QMenu* menu, QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
        menu->addAction(action);
        return action;
    };
    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    for (const QList<QAction*>& group :
         {m_monitorWorkspace->getBuildActions(),
          m_monitorWorkspace->getFileActions(),
          {m_actions.newProjectAction, m_actions.openProjectAction, m_actions.recentProjectsMenu->menuAction(),
           m_actions.openDemoAction, m_actions.openFactorialDemoAction},
          {m_actions.addFilesAction, m_actions.addDirectoryAction, m_actions.importTableAction,
           m_actions.exportTableAction, m_actions.relinkAction}}) {
        fileMenu->addActions(group);
        fileMenu->addSeparator();
    }
    addMenuAction(fileMenu, ui::createAction(this, tr("&Quit"), Qt::CTRL | Qt::Key_Q), [this] { close(); });

    addEditMenu();

    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    viewMenu->addActions(m_workspaceActions->actions());
    viewMenu->addSeparator();
    QAction* themeAction = addMenuAction(
        viewMenu, ui::createAction(this, tr("Switch &theme"), Qt::CTRL | Qt::Key_T, "theme"), switchTheme);
    themeAction->setIconText(tr("Theme"));
    m_navigationBar->addBottomAction(themeAction);
    viewMenu->addMenu(language::createMenu(this, [this] {
        m_document.getErrorRegistry().reportError(menuBar(), tr("The language changes at the next start."));
    }));

    QMenu* helpMenu = menuBar()->addMenu(tr("&Help"));
    addMenuAction(helpMenu, ui::createAction(this, tr("&Manual"), QKeySequence::HelpContents), &MainWindow::showHelp);
    addMenuAction(helpMenu, ui::createAction(this, tr("&Keyboard shortcuts"), Qt::Key_Question),
                  [this] { (new ShortcutsDialog(this))->show(); });
    addMenuAction(helpMenu, ui::createAction(this, tr("&About")), [this] {
        QMessageBox::about(this, tr("About Spatterscope"),
                           tr("Spatterscope %1 monitors laser powder bed fusion by its spatter.\n\nIt is free software "
                              "under the GNU GPL, version 3 or later, and comes with no warranty.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::addEditMenu()
{
    // In the Train workspace, undo applies to changes of the active model. Elsewhere it applies to label edits.
    auto* undoGroup = new QUndoGroup(this);
    undoGroup->addStack(&m_document.getUndoStack());
    undoGroup->addStack(&m_modelManager.getUndoStack());
    undoGroup->setActiveStack(&m_document.getUndoStack());
    connect(m_workspaces, &QStackedWidget::currentChanged, undoGroup, [this, undoGroup](int index) {
        undoGroup->setActiveStack(m_workspaces->widget(index) == m_trainWorkspace ? &m_modelManager.getUndoStack()
                                                                                  : &m_document.getUndoStack());
    });
    QAction* undo = undoGroup->createUndoAction(this);
    QAction* redo = undoGroup->createRedoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Show the affected workspace, so that no label changes unnoticed.
    for (const QAction* action : {undo, redo})
        connect(action, &QAction::triggered, this,
                [this] { showWorkspace(m_trainWorkspace->isVisible() ? m_trainWorkspace : m_labelWorkspace); });
    menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});
}

void MainWindow::showHelp()
{
    delete findChild<HelpDialog*>();
    const std::array pages{m_monitorWorkspace->getLiveStack().isVisible() ? "monitoring" : "playback", "training",
                           "training", "comparing"};
    (new HelpDialog(pages.at(m_workspaces->currentIndex()), this))->show();
}

void MainWindow::openFiles(const QStringList& paths)
{
    const auto isProject = [](const QString& path) {
        return Project::isProjectFile(path) || path.endsWith(Project::fileSuffix);
    };
    if (paths.size() == 1 && isProject(paths.first())) {
        m_document.startOpeningProject(paths.first());
        showWorkspace(m_labelWorkspace);
        return;
    }
    QStringList importPaths;
    for (const QString& path : paths) {
        if (isProject(path)) // The other files may belong in it, so it must be open before them.
            showWorkspace(m_document.openProject(path) ? m_labelWorkspace : nullptr);
        else if (BuildDatabase::hasBuild(path))
            m_monitorWorkspace->getLiveStack().openBuild(path);
        else if (TrainedModel::isModelFile(path))
            m_monitorWorkspace->openModel(path);
        else
            importPaths << path;
    }
    if (importPaths.isEmpty())
        return;
    // The Monitor workspace displays one video, so several files or a table are imported into a project.
    if (m_workspaces->currentWidget() == m_monitorWorkspace && importPaths.size() == 1 &&
        !hasTableSuffix(importPaths.first())) {
        m_monitorWorkspace->openVideo(importPaths.first());
    } else if (m_actions.ensureProjectOpen()) {
        m_document.importFiles(importPaths);
        showWorkspace(m_labelWorkspace);
    }
}

void MainWindow::openDemo()
{
    m_document.getErrorRegistry().removeErrors(m_actions.openDemoAction);
    try {
        const DemoProject demo = DemoProject::createInDirectory(DemoProject::getDefaultDirectory());
        if (m_document.openProject(demo.projectPath) && m_modelManager.getVersions().empty())
            m_modelManager.startTraining();
        m_monitorWorkspace->getLiveStack().openDemoBuild(DemoProject::getDefaultDirectory());
    } catch (const Error& error) {
        m_document.getErrorRegistry().reportError(m_actions.openDemoAction, error.what());
    }
}

void MainWindow::restoreSession()
{
    m_actions.reopenLastProject();
    showWorkspace(qobject_cast<Workspace*>(m_workspaces->widget(QSettings().value("workspace").toInt())));
    m_monitorWorkspace->getLiveStack().resumeInterruptedBuild();
}

bool MainWindow::isBusy() const
{
    return m_document.isBusy() || std::ranges::any_of(findChildren<Workspace*>(), &Workspace::isBusy) ||
           std::ranges::any_of(findChildren<ExportDialog*>(), &ExportDialog::isBusy);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // On desktop logout or shutdown, the build stays open and is resumed at the next start.
    if (BuildDocument& build = m_monitorWorkspace->getLiveStack().getBuild();
        build.getWorker() != nullptr && !qApp->isSavingSession()) {
        event->ignore();
        if (ui::requestConfirmation(
                this, tr("A build is being monitored. End the monitoring and quit? The machine is not stopped."))) {
            connect(&build, &BuildDocument::buildReset, this, &QWidget::close, Qt::QueuedConnection);
            build.stopMonitoring();
        }
        return;
    }
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("workspace", m_workspaces->currentIndex());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!extractLocalPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(extractLocalPaths(*event));
}

} // namespace spatter
