#include "app/quality/QualityExportMenu.h"

#include "app/common/FileDialogs.h"
#include "app/quality/QualityDocument.h"
#include "app/report/PartReport.h"
#include "engine/core/CsvWriter.h"
#include "engine/core/EnglishTextScope.h"
#include "engine/quality/QualityExport.h"

#include <QInputDialog>

namespace spatter {

QualityExportMenu::QualityExportMenu(QualityDocument& document, QWidget* page)
    : QMenu(page), partReportAction(new QAction(tr("Part report…"), this)), m_document(document)
{
    addTableAction(tr("Findings as CSV…"), "findings.csv",
                   [](const BuildQuality& quality) { return formatFindingsCsv(quality); });
    addTableAction(tr("Parts as CSV…"), "parts.csv", formatVerdictsCsv);
    m_volumeAction = addAction(tr("Volume of the build…"), this, [this] { saveVolume(*m_volumeAction, {}); });
    addSeparator();
    m_partVolumeAction =
        addAction(tr("Volume of the selected part…"), this, [this] { saveVolume(*m_partVolumeAction, m_part); });
    addAction(partReportAction);
    partReportAction->setToolTip(tr("A report on the selected part that shows nothing of the others"));
    connect(partReportAction, &QAction::triggered, this, &QualityExportMenu::savePartReport);
    setSelectedPart({});
}

void QualityExportMenu::setSelectedPart(const QString& part)
{
    m_part = part;
    const bool hasMap = m_document.getSnapshot() && !m_document.getSnapshot()->quality.map.isEmpty();
    m_volumeAction->setEnabled(hasMap);
    m_partVolumeAction->setEnabled(hasMap && !part.isEmpty());
    partReportAction->setEnabled(!part.isEmpty());
}

QStringList QualityExportMenu::selectPath(const QAction& action, const QString& filter, QString suffix) const
{
    return dialogs::selectOutputFile(parentWidget(), action.iconText(), filter,
                                     m_document.getSnapshot()->metadata.name + '-' + suffix.replace('/', '-'));
}

void QualityExportMenu::addTableAction(const QString& text, const QString& suffix,
                                       QString (*formatTable)(const BuildQuality&))
{
    QAction* action = addAction(text);
    connect(action, &QAction::triggered, this, [=, this] {
        for (const QString& selectedPath : selectPath(*action, tr("Tables (*.csv)"), suffix))
            m_document.exportFile(selectedPath, [formatTable](const QualitySnapshot& snapshot, const QString& path,
                                                              const TaskContext&) {
                const EnglishTextScope englishScope;
                OutputFile(path, OutputKind::Csv).writeContent(byteOrderMark + formatTable(snapshot.quality).toUtf8());
            });
    });
}

void QualityExportMenu::saveVolume(const QAction& action, const QString& part)
{
    VolumeOptions options{part};
    if (const BuildMap map = m_document.getSnapshot()->quality.map;
        map.getGrid().isMetric() && !map.findHeights(map.getLayers())) {
        bool isAccepted = false;
        options.layerThicknessMm = QInputDialog::getDouble(parentWidget(), action.iconText(),
                                                           tr("No job states the layer thickness. Enter it in mm:"),
                                                           0.04, 0.001, 10, 3, &isAccepted);
        if (!isAccepted)
            return;
    }
    const QString suffix = (options.part.isEmpty() ? "map" : options.part) + VolumeOptions::fileSuffix;
    for (const QString& selectedPath : selectPath(action, tr("NRRD volumes (*.nrrd)"), suffix))
        m_document.exportFile(selectedPath,
                              [options](const QualitySnapshot& snapshot, const QString& path, const TaskContext& task) {
                                  exportVolume(snapshot.quality.map, path, options, task);
                              });
}

void QualityExportMenu::savePartReport()
{
    const QString part = m_part; // A live build may change the selection while the dialog is open.
    for (const QString& selectedPath : selectPath(*partReportAction, tr("Reports (*.pdf *.html)"), part + ".pdf"))
        m_document.exportFile(
            selectedPath, [part](const QualitySnapshot& snapshot, const QString& path, const TaskContext& task) {
                // Read again, so that a decision that was just recorded is included.
                createPartReport(QualitySnapshot::loadBuild(snapshot.directory), part, task.createSubtask(0, 0.7))
                    .saveReport(path, task.createSubtask(0.7, 1));
            });
}

} // namespace spatter
