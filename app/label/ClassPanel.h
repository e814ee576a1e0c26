#pragma once

#include "engine/project/Labels.h"

#include <QFrame>

class QScrollArea;

namespace spatter {

class ProjectDocument;

/// A button for each class with its key, and one to exclude frames.
class ClassPanel : public QFrame {
    Q_OBJECT

public:
    explicit ClassPanel(ProjectDocument& document);

signals:
    /// `std::nullopt` means that the frames are to be excluded.
    void classSelected(std::optional<spatter::Id> labelClass);

private:
    void rebuildRows();
    void editClass(std::optional<Id> id);
    [[nodiscard]] QLayout* createClassRow(std::optional<Id> id, int key);

    ProjectDocument& m_document;
    std::optional<std::map<Id, LabelClass>> m_displayedClasses;
    QScrollArea* m_scrollArea;
    QAction* m_recolorAction;
};

} // namespace spatter
