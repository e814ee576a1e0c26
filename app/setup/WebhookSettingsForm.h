#pragma once

#include "widgets/TaskRunner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace spatter {

struct MonitorConfig;
struct WebhookSettings;

/// Edits when the operator is called for an unmonitored build, and whether and where notifications are sent.
class WebhookSettingsForm : public QWidget {
    Q_OBJECT

public:
    WebhookSettingsForm();

    /// A stored `config` has no URL, so the user's saved settings supply it.
    void setConfig(const MonitorConfig& config);
    /// Sets the webhook and the timeout of `config`, and saves the webhook for the user. Throws if it is invalid.
    void applyToConfig(MonitorConfig& config) const;

private:
    [[nodiscard]] WebhookSettings getSettings() const;
    void setSettings(const WebhookSettings& settings);
    void showServiceHint();
    void sendTest();
    void showTestResult(const QString& text, bool isError);

    QSpinBox* m_timeoutSpinBox;
    QCheckBox* m_enableCheckBox;
    QComboBox* m_serviceComboBox;
    QLineEdit* m_urlField;
    QLineEdit* m_tokenField;
    QLineEdit* m_caFileField;
    QSpinBox* m_reminderSpinBox;
    QPushButton* m_testButton;
    QLabel* m_resultLabel;
    QLabel* m_errorLabel;
    TaskRunner m_testRunner{TaskRunner::Priority::Interactive};
};

} // namespace spatter
