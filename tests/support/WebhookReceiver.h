#pragma once

#include "tests/support/LoopbackServer.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

#include <mutex>
#include <vector>

namespace spatter::test {

/// An HTTP server on the loopback address that records the requests it receives.
class WebhookReceiver {
public:
    struct Request {
        QByteArray method;
        QByteArray target;
        QMap<QByteArray, QByteArray> headers; ///< Keyed by lowercase name.
        QByteArray body;

        [[nodiscard]] QJsonObject toJson() const { return QJsonDocument::fromJson(body).object(); }
    };

    /// The path of `getUrl()`, which must appear in no output.
    static constexpr const char* secret = "s3cr3t-t0pic";

    /// Answers the first requests with `statusCodes`, and all later ones with the last of them.
    explicit WebhookReceiver(QList<int> statusCodes = {200})
        : m_statusCodes(std::move(statusCodes)), m_server([this](const Connection& connection) { serve(connection); })
    {
        qputenv("no_proxy", "127.0.0.1,localhost");
    }

    [[nodiscard]] const QString& getAuthority() const { return m_server.getAuthority(); }
    [[nodiscard]] QString getUrl() const { return "http://" + getAuthority() + '/' + secret; }
    [[nodiscard]] QList<Request> getRequests() const
    {
        const std::scoped_lock lock(m_mutex);
        return {m_requests.begin(), m_requests.end()};
    }
    /// Returns the key "event" of each request in the JSON format.
    [[nodiscard]] QStringList listEvents() const
    {
        QStringList events;
        for (const Request& request : getRequests())
            events << request.toJson().value("event").toString();
        return events;
    }

private:
    void serve(const Connection& connection)
    {
        QByteArrayList lines = connection.readRequest().trimmed().split('\n');
        const QByteArrayList requestLine = lines.takeFirst().split(' ');
        if (requestLine.size() < 3)
            return;
        Request request{requestLine[0], requestLine[1]};
        for (const QByteArray& line : lines)
            request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
        request.body = connection.readBytes(request.headers.value("content-length").toInt());

        std::unique_lock lock(m_mutex);
        const int statusCode = m_statusCodes.value(std::ssize(m_requests), m_statusCodes.back());
        m_requests.push_back(request);
        lock.unlock();
        // Like some services, it quotes the URL in its response.
        connection.write("HTTP/1.1 " + QByteArray::number(statusCode) +
                         " Status\r\nConnection: close\r\nLocation: /moved\r\nContent-Length: " +
                         QByteArray::number(request.target.size()) + "\r\n\r\n" + request.target);
    }

    QList<int> m_statusCodes;
    mutable std::mutex m_mutex;
    std::vector<Request> m_requests; ///< A `QList` would share its data with copies that are read without the mutex.
    LoopbackServer m_server;
};

} // namespace spatter::test
