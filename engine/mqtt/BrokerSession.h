#pragma once

#include "engine/mqtt/MqttBrokerSettings.h"
#include "engine/mqtt/MqttMessageQueue.h"

#include <QDeadlineTimer>

#include <memory>

struct mosquitto;

namespace spatter {

/// One connection to an MQTT broker. Any failure throws an Error that names the broker and the cause.
class BrokerSession {
public:
    BrokerSession(const MqttBrokerSettings& broker, const QString& clientId, const MqttMessage& will);
    ~BrokerSession() = default;
    Q_DISABLE_COPY_MOVE(BrokerSession)

    /// Returns whether the login has been accepted and the last message has been acknowledged.
    [[nodiscard]] bool isReady() const { return m_connectResult == 0 && !m_isAwaitingAck; }
    [[nodiscard]] bool isSubscriptionAcknowledged() const { return m_isSubscriptionAcknowledged; }

    /// Processes network I/O, and waits up to 20 ms for it.
    void pollEvents();
    void publishMessage(const MqttMessage& message);
    void subscribeToTopic(const QString& topic);
    /// Returns the last payload that has been published on the subscribed topic since the last call; empty for none.
    [[nodiscard]] QByteArray takeLastPayload() { return std::exchange(m_lastPayload, {}); }
    /// Disconnects cleanly, so that the broker discards the will message.
    void disconnectBroker();

private:
    static constexpr std::chrono::seconds responseTimeout{10};

    void installCallbacks();
    void pollConnecting();
    void runLoop(int timeoutMs);
    void throwIfError(int result) const;

    QString m_address;
    std::optional<int> m_connectResult;
    int m_connectErrno = 0;
    bool m_isAwaitingAck = false;
    bool m_isSubscriptionAcknowledged = false;
    QByteArray m_lastPayload;
    QString m_tlsError; ///< the first error that the library has logged
    QDeadlineTimer m_responseDeadline{responseTimeout};
    std::unique_ptr<mosquitto, void (*)(mosquitto*)> m_client;
};

} // namespace spatter
