#pragma once

#include "engine/project/Labels.h"
#include "widgets/TaskRunner.h"

namespace spatter {

class ProjectDocument;

/// Splits a recording into a clip for each specimen of each layer, as one undo command.
class ExposureSplitter : public QObject {
    Q_OBJECT

public:
    explicit ExposureSplitter(ProjectDocument& document);

    void splitRecording(Id recording);
    [[nodiscard]] TaskRunner& getTaskRunner() { return m_runner; }
    [[nodiscard]] bool isBusy() const { return m_runner.isBusy(); }

private:
    ProjectDocument& m_document;
    TaskRunner m_runner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
