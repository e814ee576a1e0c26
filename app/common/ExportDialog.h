#pragma once

#include "widgets/TaskRunner.h"
#include "widgets/chart/Figure.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace spatter {

class FigureOptionsForm;

/// Saves a figure at a selected physical size, or its data as CSV.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog refuses to overwrite any of `inputPaths`.
    ExportDialog(Figure figure, QStringList inputPaths, QWidget* parent);

    /// Writes the file in the background, and closes the dialog when it is saved.
    void accept() override;
    [[nodiscard]] bool isBusy() const { return m_previewRunner.isBusy() || m_saveRunner.isBusy(); }

private:
    [[nodiscard]] QSizeF getSizeMm() const;
    void applyPreferredHeight();
    void showPreview();
    void showMessage(const QString& message);

    QStringList m_inputPaths;
    FigureOptionsForm* m_optionsForm;
    QSpinBox* m_widthBox;
    QSpinBox* m_heightBox;
    QComboBox* m_formatBox;
    QLabel* m_preview;
    QLabel* m_message;
    TaskRunner m_previewRunner{TaskRunner::Priority::Interactive};
    TaskRunner m_saveRunner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
