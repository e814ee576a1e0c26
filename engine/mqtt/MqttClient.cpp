#include "engine/mqtt/MqttClient.h"

#include "engine/core/Error.h"
#include "engine/mqtt/BrokerSession.h"

namespace spatter {

using namespace std::chrono_literals;

MqttClient::MqttClient(MqttBrokerSettings broker, QString clientId, MqttMessage will, PayloadPredicate isWill)
    : m_broker(std::move(broker)), m_clientId(std::move(clientId)), m_will(std::move(will)), m_isWill(isWill),
      m_thread([this](const std::stop_token& stopToken) { runConnectionLoop(stopToken); })
{
}

void MqttClient::publishMessage(MqttMessage message)
{
    const std::scoped_lock lock(m_mutex);
    if (message.isRetained)
        m_retainedMessage = message;
    m_queue.enqueueMessage(std::move(message));
}

MqttClient::ConnectionStatus MqttClient::getStatus() const
{
    const std::scoped_lock lock(m_mutex);
    return {m_isConnected, m_errorMessage, m_queue.size() + (m_inFlightMessage ? 1 : 0), m_queue.getDiscardedCount()};
}

void MqttClient::runConnectionLoop(const std::stop_token& stopToken)
{
    // A stop request during a connection attempt ends the loop. One during the retry delay allows a final attempt.
    for (bool shouldRetry = true; shouldRetry;) {
        std::unique_lock lock(m_mutex, std::defer_lock);
        try {
            BrokerSession session(m_broker, m_clientId, m_will);
            deliverMessages(session, stopToken);
            return;
        } catch (const Error& error) {
            lock.lock();
            m_isConnected = false;
            m_errorMessage = error.what();
        }
        for (const std::optional<MqttMessage>& message :
             {m_retainedMessage, std::exchange(m_inFlightMessage, std::nullopt)})
            if (message)
                m_queue.requeueMessage(*message);
        shouldRetry = !stopToken.stop_requested();
        m_retryCondition.wait_for(lock, stopToken, 1s, [] { return false; });
    }
}

void MqttClient::deliverMessages(BrokerSession& session, const std::stop_token& stopToken)
{
    bool needsSubscription = m_canSubscribe;
    for (QDeadlineTimer drainDeadline(QDeadlineTimer::Forever); !drainDeadline.hasExpired();) {
        if (stopToken.stop_requested() && drainDeadline.isForever())
            drainDeadline.setRemainingTime(3s);
        session.pollEvents();
        m_canSubscribe = m_canSubscribe || session.isSubscriptionAcknowledged();
        if (!session.isReady())
            continue;
        if (std::exchange(needsSubscription, false)) {
            m_canSubscribe = false;
            session.subscribeToTopic(m_will.topic);
        }
        const std::scoped_lock lock(m_mutex);
        if (m_isWill(session.takeLastPayload()) && m_retainedMessage && !m_isWill(m_retainedMessage->payload))
            m_queue.requeueMessage(*m_retainedMessage);
        m_isConnected = true;
        m_errorMessage.clear();
        m_inFlightMessage = m_queue.dequeueMessage();
        if (m_inFlightMessage) {
            session.publishMessage(*m_inFlightMessage);
        } else if (stopToken.stop_requested()) {
            session.disconnectBroker();
            return;
        }
    }
}

} // namespace spatter
