#pragma once

#include "engine/mqtt/MqttBrokerSettings.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace spatter {

/// Edits whether and where to publish over MQTT.
class MqttSettingsForm : public QWidget {
    Q_OBJECT

public:
    MqttSettingsForm();

    void setBroker(const std::optional<MqttBrokerSettings>& broker);
    /// Returns `std::nullopt` if publishing is disabled. Throws if the address is invalid.
    [[nodiscard]] std::optional<MqttBrokerSettings> getBroker() const;

private:
    QCheckBox* m_publishCheckBox;
    QLineEdit* m_addressField;
    QLineEdit* m_userField;
    QLineEdit* m_passwordField;
    QLineEdit* m_caFileField;
    QLineEdit* m_machineNameField;
};

} // namespace spatter
