#include "app/common/FileDialogs.h"

#include "engine/anomaly/ReferenceModel.h"
#include "engine/ml/TrainedModel.h"
#include "engine/project/Project.h"
#include "engine/video/VideoSource.h"

#include <QFileDialog>
#include <QSettings>

namespace spatter::dialogs {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

QStringList runFileDialog(QFileDialog& dialog, const QString& suggestedName = {}, const QString& initialDirectory = {})
{
    QSettings settings;
    dialog.setDirectory(initialDirectory.isEmpty() ? settings.value("lastFolder", QDir::homePath()).toString()
                                                   : initialDirectory);
    dialog.selectFile(suggestedName);
    dialog.setWindowTitle(dialog.windowTitle().remove(u'…')); // titles are the texts of actions
    if (dialog.exec() != QDialog::Accepted)
        return {};
    settings.setValue("lastFolder", QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList selectFiles(QWidget* parent, const QString& title, const QString& filter, SelectionMode selectionMode)
{
    QFileDialog dialog(parent, title, {}, filter + ";;" + Text::tr("All files (*)"));
    dialog.setOption(QFileDialog::HideNameFilterDetails,
                     filter == getVideoFilter()); // Its patterns exceed any dialog's width.
    dialog.setFileMode(selectionMode == SelectionMode::Single ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    return runFileDialog(dialog);
}

QStringList selectDirectory(QWidget* parent, const QString& title, const QString& initialDirectory)
{
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog, {}, initialDirectory);
}

QStringList selectOutputFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                             OverwritePolicy overwritePolicy)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, overwritePolicy == OverwritePolicy::Reject);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return runFileDialog(dialog, suggestedName);
}

QString getProjectFilter()
{
    return Text::tr("Projects (*%1)").arg(Project::fileSuffix);
}

QString getVideoFilter()
{
    const QStringList patterns =
        getRecordingPatterns() + getImagePatterns() + getArrayPatterns() + QStringList{"*.mraw", "*.mat"};
    return Text::tr("Videos and images (%1)").arg(patterns.join(' '));
}

QString getModelFilter()
{
    return Text::tr("Models (*%1)").arg(TrainedModel::fileSuffix);
}

QString getReferenceFilter()
{
    return Text::tr("References (*%1)").arg(ReferenceModel::fileSuffix);
}

} // namespace spatter::dialogs
