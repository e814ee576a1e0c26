#pragma once

#include "widgets/TaskRunner.h"

#include <QWidget>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace spatter {

class ErrorRegistry;
class Job;
struct DetectionSettings;

/// Selects the job files of a build, and loads them in the background.
class JobSettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit JobSettingsForm(ErrorRegistry& errorRegistry);

    /// Only a resumed build keeps the job of `settings`.
    void setSettings(const DetectionSettings& settings, bool isResuming);
    /// Sets the job and the first layer of `settings`. Throws if the selected files are not loaded.
    void applySettings(DetectionSettings& settings) const;
    [[nodiscard]] bool isBusy() const { return m_runner.isBusy(); }

private:
    void selectFiles();
    void clearJob();
    void startLoading();
    void updateControls();
    [[nodiscard]] QString formatSummary() const;

    ErrorRegistry& m_errorRegistry;
    QFormLayout* m_form;
    QLineEdit* m_filesField;
    QAction* m_removeAction;
    QLabel* m_summaryLabel;
    QDoubleSpinBox* m_thicknessSpinBox;
    QSpinBox* m_firstLayerSpinBox;
    QStringList m_paths; ///< Empty for the stored job of a resumed build.
    std::shared_ptr<const Job> m_job;
    bool m_isResuming = false;
    TaskRunner m_runner;
};

} // namespace spatter
