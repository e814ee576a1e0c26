#pragma once

#include "engine/anomaly/PartSummary.h"
#include "engine/ml/Prediction.h"
#include "engine/mqtt/MqttClient.h"

namespace spatter {

/// Publishes a build's state and events as the MQTT messages of docs/mqtt.md.
class BuildEventPublisher {
public:
    /// The caller holds the lock of `buildDirectory`, which is empty for a build that is not stored.
    BuildEventPublisher(const MqttBrokerSettings& broker, QString buildName, const QString& buildDirectory);

    void publishState(const MonitorStatus& status);
    /// Publishes the log entries in `update`, and a summary of each layer of its exposures.
    void publishUpdate(const BuildUpdate& update);
    /// Publishes `fields` together with the time, state and detection limit of `status`.
    void publishHeartbeat(const MonitorStatus& status, QJsonObject fields);
    /// Publishes the model's `prediction` for the latest lasing frames.
    void publishPrediction(const MonitorStatus& status, const Prediction& prediction, const QStringList& classNames);
    /// Waits up to a few seconds for the queue to drain.
    void finishPublishing();

    [[nodiscard]] MqttClient::ConnectionStatus getConnectionStatus() const { return m_client.getStatus(); }

private:
    [[nodiscard]] MqttMessage createMessage(const QString& subtopic, QJsonObject json,
                                            MqttMessage::QueuePolicy queuePolicy) const;
    [[nodiscard]] MqttMessage createWillMessage() const;
    void publishLayerSummary(std::span<const ExposureRecord> exposures);

    MqttBrokerSettings m_broker;
    QString m_buildName;
    MqttClient m_client;
};

} // namespace spatter
