#pragma once

#include "engine/project/Labels.h"

#include <QFrame>

class QMenu;
class QTreeWidget;

namespace spatter {

class ProjectActions;
class ProjectDocument;

/// Lists the project's recordings with their classes and measurement status.
class RecordingListPanel : public QFrame {
    Q_OBJECT

public:
    RecordingListPanel(ProjectDocument& document, const ProjectActions& actions);

    [[nodiscard]] std::optional<Id> getCurrentRecording() const;
    void setCurrentRecording(Id recording);
    void moveSelection(int rowOffset);

signals:
    void currentRecordingChanged();
    void rigEditRequested();

private:
    void refreshContents();
    void removeSelectedRecordings();
    void populateRigMenu(QMenu& menu);
    void moveSelectedRecordings(const QString& rigName);

    ProjectDocument& m_document;
    QTreeWidget* m_tree;
    QWidget* m_resumeButton;
    QWidget* m_relinkButton;
};

} // namespace spatter
