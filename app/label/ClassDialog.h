#pragma once

#include "engine/project/Labels.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace spatter {

class ProjectDocument;

/// Edits or adds a class. The dialog stays open until the input is valid and saved.
class ClassDialog : public QDialog {
    Q_OBJECT

public:
    ClassDialog(ProjectDocument& document, std::optional<Id> id, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] QLayout* createParameterFields();
    /// Throws if a non-empty field does not contain a positive number.
    [[nodiscard]] ProcessParameters parseParameters() const;
    void showEnergyDensity();

    ProjectDocument& m_document;
    std::optional<Id> m_id;
    LabelClass m_class;
    QLineEdit* m_nameField;
    QCheckBox* m_goodCheckBox;
    QLineEdit* m_qualityField;
    std::vector<QLineEdit*> m_parameterFields; ///< in the order of processParameterColumns
    QLabel* m_statusLabel;
};

} // namespace spatter
