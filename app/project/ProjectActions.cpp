#include "app/project/ProjectActions.h"

#include "app/common/FileDialogs.h"
#include "app/project/ProjectDocument.h"
#include "engine/project/DemoProject.h"
#include "engine/project/FactorialDemo.h"
#include "widgets/EmptyState.h"
#include "widgets/WidgetFactory.h"

#include <QDir>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace spatter {
namespace {

QStringList readRecentProjects()
{
    return QSettings().value("recentProjects").toStringList();
}

} // namespace

ProjectActions::ProjectActions(ProjectDocument& document, QWidget* mainWindow)
    : newProjectAction(ui::createAction(mainWindow, tr("&New project…"), QKeySequence::New)),
      openProjectAction(ui::createAction(mainWindow, tr("&Open project…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O)),
      recentProjectsMenu(new QMenu(tr("&Recent projects"), mainWindow)),
      openDemoAction(ui::createAction(mainWindow, tr("Open the &demo"))),
      openFactorialDemoAction(ui::createAction(mainWindow, tr("Open the factorial demo"))),
      addFilesAction(ui::createAction(mainWindow, tr("&Add recordings…"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, "add")),
      addDirectoryAction(ui::createAction(mainWindow, tr("Add a fo&lder…"))),
      importTableAction(ui::createAction(mainWindow, tr("&Import clip table…"), Qt::CTRL | Qt::Key_I)),
      exportTableAction(ui::createAction(mainWindow, tr("&Export clip table…"))),
      relinkAction(ui::createAction(mainWindow, tr("Relin&k missing recordings…"))),
      monitorRecordingAction(ui::createAction(mainWindow, tr("Open from the &project…"))), m_document(document),
      m_mainWindow(mainWindow)
{
    const auto connectAction = [this](QAction* action, const auto& handler) {
        connect(action, &QAction::triggered, this, [action, handler] { handler(action->iconText()); });
    };
    const QString tableFilter = tr("Tables (*.csv *.tsv *.txt)");
    connectAction(monitorRecordingAction, [this](const QString&) { promptForRecording(); });
    connect(openFactorialDemoAction, &QAction::triggered, this, &ProjectActions::openFactorialDemo);
    connectAction(newProjectAction, [this](const QString&) { promptForNewProject(); });
    connectAction(openProjectAction, [this](const QString& title) {
        for (const QString& path : dialogs::selectFiles(m_mainWindow, title, dialogs::getProjectFilter()))
            m_document.startOpeningProject(path);
    });
    connectAction(addFilesAction, [this](const QString& title) {
        m_document.importFiles(
            dialogs::selectFiles(m_mainWindow, title, dialogs::getVideoFilter(), dialogs::SelectionMode::Multiple));
    });
    connectAction(addDirectoryAction, [this](const QString& title) {
        m_document.importFiles(dialogs::selectDirectory(m_mainWindow, title));
    });
    connectAction(importTableAction, [this, tableFilter](const QString& title) {
        m_document.importFiles(dialogs::selectFiles(m_mainWindow, title, tableFilter));
    });
    connectAction(exportTableAction, [this, tableFilter](const QString& title) {
        for (const QString& path : dialogs::selectOutputFile(m_mainWindow, title, tableFilter, "clips.csv"))
            m_document.exportClips(path);
    });
    connectAction(relinkAction, [this](const QString& title) {
        for (const QString& directory : dialogs::selectDirectory(m_mainWindow, title))
            m_document.relinkRecordings(directory);
    });
    for (QAction* action : {addFilesAction, addDirectoryAction, importTableAction, exportTableAction, relinkAction,
                            monitorRecordingAction}) {
        action->setEnabled(false);
        connect(&document, &ProjectDocument::opened, action, [action] { action->setEnabled(true); });
    }
    connect(&document, &ProjectDocument::opened, this, &ProjectActions::handleProjectOpened);
    connect(recentProjectsMenu, &QMenu::aboutToShow, this, &ProjectActions::populateRecentMenu);
    populateRecentMenu();
}

void ProjectActions::openFactorialDemo()
{
    m_document.getErrorRegistry().removeErrors(this);
    try {
        if (m_document.openProject(createFactorialDemo(DemoProject::getDefaultDirectory())))
            emit factorialDemoOpened();
    } catch (const Error& error) {
        m_document.getErrorRegistry().reportError(this, error.what());
    }
}

void ProjectActions::promptForNewProject()
{
    for (const QString& path :
         dialogs::selectOutputFile(m_mainWindow, newProjectAction->iconText(), dialogs::getProjectFilter(),
                                   tr("Project") + Project::fileSuffix, dialogs::OverwritePolicy::Reject))
        m_document.openProject(path, Project::Access::Create);
}

void ProjectActions::promptForRecording()
{
    const QDir directory = QFileInfo(m_document.getPath()).dir();
    QStringList paths;
    for (const auto& [id, entry] : m_document.getLabels().recordings)
        paths << directory.relativeFilePath(entry.path);
    QInputDialog dialog(m_mainWindow);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setWindowTitle(monitorRecordingAction->iconText());
    dialog.setLabelText(tr("Recording"));
    dialog.setComboBoxItems(paths);
    if (dialog.exec() == QDialog::Accepted && !paths.isEmpty())
        emit recordingSelected(directory.absoluteFilePath(dialog.textValue()));
}

bool ProjectActions::ensureProjectOpen()
{
    if (!m_document.isOpen())
        promptForNewProject();
    return m_document.isOpen();
}

void ProjectActions::reopenLastProject()
{
    if (const QString lastPath = readRecentProjects().value(0); QFileInfo::exists(lastPath))
        m_document.startOpeningProject(lastPath);
}

QWidget* ProjectActions::createEmptyState(const QString& title) const
{
    return new EmptyState(
        title, tr("A project keeps your recordings' labels and models, and saves each change as you make it."),
        {newProjectAction, openProjectAction, openDemoAction, openFactorialDemoAction});
}

void ProjectActions::handleProjectOpened()
{
    constexpr int maxRecentProjectCount = 8;
    QStringList paths = QStringList{m_document.getPath()} + readRecentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recentProjects", paths.mid(0, maxRecentProjectCount));
    recentProjectsMenu->setEnabled(true);
    m_mainWindow->setWindowTitle(QFileInfo(m_document.getPath()).completeBaseName() + " – Spatterscope");
}

void ProjectActions::populateRecentMenu()
{
    recentProjectsMenu->clear();
    for (const QString& path : readRecentProjects())
        recentProjectsMenu->addAction(QString(path).replace('&', "&&"), this,
                                      [this, path] { m_document.startOpeningProject(path); });
    recentProjectsMenu->setEnabled(!recentProjectsMenu->isEmpty());
}

} // namespace spatter
