#pragma once

#include "engine/project/Labels.h"

#include <QFrame>

class QPushButton;
class QTreeWidget;

namespace spatter {

class ModelManager;

/// Lists the project's model versions, newest first, with actions to activate, revert, export and delete them.
class ModelVersionPanel : public QFrame {
    Q_OBJECT

public:
    explicit ModelVersionPanel(ModelManager& modelManager);

    [[nodiscard]] std::optional<Id> getCurrentVersion() const;
    void refreshContents();

signals:
    void currentVersionChanged();

private:
    void updateRevertButton();
    void confirmRemoval();

    ModelManager& m_modelManager;
    QTreeWidget* m_list;
    QAction* m_activateAction;
    QPushButton* m_revertButton;
    std::optional<Id> m_lastActiveVersion;
};

} // namespace spatter
