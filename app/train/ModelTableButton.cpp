#include "app/train/ModelTableButton.h"

#include "app/common/FileDialogs.h"
#include "app/project/ProjectDocument.h"
#include "engine/training/StudyTables.h"

#include <QMenu>

namespace spatter {

ModelTableButton::ModelTableButton(ProjectDocument& document, std::function<ModelReport()> getReport)
    : QPushButton(tr("Export table")), m_document(document), m_getReport(std::move(getReport))
{
    document.getErrorRegistry().trackErrors(m_taskRunner);
    setMenu(new QMenu(this));
    menu()->addAction(tr("Features of each window…"), this, [this] {
        exportTable("features.csv", [](const ModelReport& report, const std::vector<Clip>& clips,
                                       const TaskContext& task) {
            if (std::ranges::contains(clips, QString(), &Clip::videoPath))
                throw Error(
                    tr("A recording of this model is no longer in the project. Train again to export the features."));
            return formatFeatureTable({clips, report.profile}, report.features, task);
        });
    });
    menu()->addAction(tr("Held-out predictions…"), this, [this] {
        exportTable("predictions.csv",
                    [](const ModelReport& report, const std::vector<Clip>& clips, const TaskContext&) {
                        return formatPredictionTable(report.validation, clips);
                    });
    });
}

void ModelTableButton::exportTable(const QString& fileName, TableFormatter formatTable)
{
    const ModelReport report = m_getReport();
    for (const QString& path : dialogs::selectOutputFile(this, text(), "CSV (*.csv)", fileName)) {
        m_taskRunner.enqueueTask(m_document.createOutputTask(
            path, OutputKind::Csv, [formatTable, report, labels = m_document.getLabels()](const TaskContext& task) {
                return formatTable(report, restoreClipDetails(report, labels), task);
            }));
    }
}

} // namespace spatter
