#include "engine/mqtt/BrokerSession.h"

#include "engine/core/Error.h"

#include <mosquitto.h>
#include <poll.h>
#include <sys/socket.h>

namespace spatter {
namespace {

constexpr int pollTimeoutMs = 20;

BrokerSession& toSession(void* userData)
{
    return *static_cast<BrokerSession*>(userData);
}

QString formatConnectionError(int errorNumber)
{
    return Error::tr("The connection to the MQTT broker failed: %1.").arg(qt_error_string(errorNumber));
}

} // namespace

BrokerSession::BrokerSession(const MqttBrokerSettings& broker, const QString& clientId, const MqttMessage& will)
    : m_address(broker.formatAddress()), m_client(nullptr, mosquitto_destroy)
{
    constexpr int keepAliveS = 10;
    static const int initResult = mosquitto_lib_init();
    throwIfError(initResult);
    m_client.reset(mosquitto_new(qUtf8Printable(clientId), true, this));
    mosquitto* client = m_client.get();
    throwIfError(client != nullptr ? MOSQ_ERR_SUCCESS : MOSQ_ERR_ERRNO);
    installCallbacks();
    throwIfError(mosquitto_will_set(client, qUtf8Printable(will.topic), static_cast<int>(will.payload.size()),
                                    will.payload.constData(), 1, true));
    if (!broker.user.isEmpty())
        throwIfError(mosquitto_username_pw_set(client, qUtf8Printable(broker.user), qUtf8Printable(broker.password)));
    if (broker.isTlsEnabled)
        throwIfError(broker.caFile.isEmpty() ? mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, 1)
                                             : mosquitto_tls_set(client, qUtf8Printable(broker.caFile), nullptr,
                                                                 nullptr, nullptr, nullptr));
    throwIfError(mosquitto_connect_async(client, qUtf8Printable(broker.host), broker.port, keepAliveS));
    m_connectErrno = errno;
}

void BrokerSession::installCallbacks()
{
    mosquitto* client = m_client.get();
    mosquitto_connect_callback_set(
        client, [](mosquitto*, void* self, int result) { toSession(self).m_connectResult = result; });
    mosquitto_publish_callback_set(client,
                                   [](mosquitto*, void* self, int) { toSession(self).m_isAwaitingAck = false; });
    mosquitto_subscribe_callback_set(client, [](mosquitto*, void* self, int, int, const int*) {
        toSession(self).m_isSubscriptionAcknowledged = true;
    });
    mosquitto_message_callback_set(client, [](mosquitto*, void* self, const mosquitto_message* message) {
        if (!message->retain) // a retained one is older than the subscription
            toSession(self).m_lastPayload = {static_cast<const char*>(message->payload), message->payloadlen};
    });
    mosquitto_log_callback_set(client, [](mosquitto*, void* self, int level, const char* text) {
        if (level == MOSQ_LOG_ERR && toSession(self).m_tlsError.isEmpty())
            toSession(self).m_tlsError = QString(text).section(':', -1).trimmed().remove('.');
    });
}

void BrokerSession::pollEvents()
{
    if (m_connectResult)
        runLoop(pollTimeoutMs);
    else
        pollConnecting();
    if (!isReady() && m_responseDeadline.hasExpired())
        throwIfError(MOSQ_ERR_KEEPALIVE);
}

void BrokerSession::pollConnecting()
{
    // Until a TLS handshake is done, libmosquitto 2.0 ignores socket errors and returns from its loop without waiting.
    pollfd socket{.fd = mosquitto_socket(m_client.get()), .events = POLLIN | POLLRDHUP};
    ::poll(&socket, 1, pollTimeoutMs);
    int socketError = 0;
    socklen_t size = sizeof socketError;
    getsockopt(socket.fd, SOL_SOCKET, SO_ERROR, &socketError, &size);
    // The handshake's first write may have consumed the error already.
    if (socketError == 0 && (socket.revents & POLLHUP) != 0 && m_connectErrno == ECONNREFUSED)
        socketError = ECONNREFUSED;
    if (socketError != 0 && socketError != ECONNRESET && socketError != EPIPE)
        throw Error(m_address, formatConnectionError(socketError));
    runLoop(0); // a broker that has closed the connection may have sent its reason first
    if (!m_connectResult && (socket.revents & (POLLHUP | POLLRDHUP)) != 0)
        throwIfError(MOSQ_ERR_CONN_LOST);
}

void BrokerSession::runLoop(int timeoutMs)
{
    const int result = mosquitto_loop(m_client.get(), timeoutMs, 1);
    if (m_connectResult.value_or(0) != 0)
        throw Error(m_address,
                    Error::tr("The MQTT broker refused the login. %1").arg(mosquitto_connack_string(*m_connectResult)));
    throwIfError(result);
}

void BrokerSession::publishMessage(const MqttMessage& message)
{
    m_isAwaitingAck = true;
    m_responseDeadline.setRemainingTime(responseTimeout);
    throwIfError(mosquitto_publish(m_client.get(), nullptr, qUtf8Printable(message.topic),
                                   static_cast<int>(message.payload.size()), message.payload.constData(), 1,
                                   message.isRetained));
}

void BrokerSession::subscribeToTopic(const QString& topic)
{
    throwIfError(mosquitto_subscribe(m_client.get(), nullptr, qUtf8Printable(topic), 0));
}

void BrokerSession::disconnectBroker()
{
    mosquitto_disconnect(m_client.get());
}

void BrokerSession::throwIfError(int result) const
{
    const int errorNumber = errno;
    if (result == MOSQ_ERR_SUCCESS)
        return;
    if (!m_tlsError.isEmpty() && (result == MOSQ_ERR_TLS || result == MOSQ_ERR_ERRNO))
        throw Error(m_address, Error::tr("The TLS connection to the MQTT broker failed: %1.").arg(m_tlsError));
    switch (result) {
    case MOSQ_ERR_KEEPALIVE:
        throw Error(
            m_address,
            Error::tr("The MQTT broker did not respond within the timeout of %1 s.").arg(responseTimeout.count()));
    case MOSQ_ERR_EAI:
        throw Error(m_address, Error::tr("The host name of the MQTT broker cannot be resolved."));
    case MOSQ_ERR_CONN_LOST:
    case MOSQ_ERR_NO_CONN:
        throw Error(m_address, Error::tr("The MQTT broker closed the connection."));
    case MOSQ_ERR_ERRNO:
        throw Error(m_address, formatConnectionError(errorNumber));
    default:
        throw Error(m_address, mosquitto_strerror(result));
    }
}

} // namespace spatter
