#pragma once

#include "engine/training/ModelReport.h"
#include "widgets/TaskRunner.h"

#include <QPushButton>

namespace spatter {

class ProjectDocument;

/// A menu button that exports the features or the held-out predictions of a model version.
class ModelTableButton : public QPushButton {
    Q_OBJECT

public:
    /// `getReport` returns the report of the selected version.
    ModelTableButton(ProjectDocument& document, std::function<ModelReport()> getReport);

    [[nodiscard]] TaskRunner& getTaskRunner() { return m_taskRunner; }

private:
    using TableFormatter = QByteArray (*)(const ModelReport&, const std::vector<Clip>&, const TaskContext&);

    void exportTable(const QString& fileName, TableFormatter formatTable);

    ProjectDocument& m_document;
    std::function<ModelReport()> m_getReport;
    TaskRunner m_taskRunner;
};

} // namespace spatter
