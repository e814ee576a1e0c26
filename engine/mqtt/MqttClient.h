#pragma once

#include "engine/mqtt/MqttBrokerSettings.h"
#include "engine/mqtt/MqttMessageQueue.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace spatter {

class BrokerSession;

/// Delivers messages to an MQTT broker, each at least once, and retries while the broker is unreachable.
class MqttClient {
public:
    struct ConnectionStatus {
        bool isConnected = false;
        QString errorMessage;
        std::size_t pendingCount = 0;
        qint64 discardedCount = 0;
    };

    using PayloadPredicate = bool (*)(const QByteArray& payload);

    /// The broker retains `will` if the connection is lost. When another session's will, which `isWill` recognizes,
    /// replaces the retained message on that topic, the message is sent again.
    MqttClient(MqttBrokerSettings broker, QString clientId, MqttMessage will, PayloadPredicate isWill);
    ~MqttClient() = default;
    Q_DISABLE_COPY_MOVE(MqttClient)

    void publishMessage(MqttMessage message);
    [[nodiscard]] ConnectionStatus getStatus() const;
    /// Waits up to a few seconds for the queue to drain, and disconnects.
    void finishDelivery() { m_thread = {}; }

private:
    void runConnectionLoop(const std::stop_token& stopToken);
    void deliverMessages(BrokerSession& session, const std::stop_token& stopToken);

    MqttBrokerSettings m_broker;
    QString m_clientId;
    MqttMessage m_will;
    PayloadPredicate m_isWill;
    /// false once the broker has closed a connection instead of acknowledging a subscription
    bool m_canSubscribe = true;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_retryCondition;
    MqttMessageQueue m_queue;
    std::optional<MqttMessage> m_inFlightMessage;
    std::optional<MqttMessage> m_retainedMessage; ///< sent again on each connection, since the will has replaced it
    bool m_isConnected = false;
    QString m_errorMessage;
    std::jthread m_thread;
};

} // namespace spatter
