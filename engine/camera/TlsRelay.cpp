#include "engine/camera/TlsRelay.h"

#include "engine/core/Error.h"

#include <QFile>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <vector>

namespace spatter {
namespace {

/// Copies in both directions until either side closes. `server` is non-blocking, and has no descriptor to poll.
void forwardBytes(AVIOContext& server, int clientSocket, const std::stop_token& stopToken)
{
    constexpr int pollIntervalMs = 2;
    constexpr timeval sendTimeout{.tv_sec = 5};
    setsockopt(clientSocket, SOL_SOCKET, SO_SNDTIMEO, &sendTimeout, sizeof sendTimeout);
    std::vector<std::uint8_t> buffer(1 << 16);
    while (!stopToken.stop_requested()) {
        const int responseSize = avio_read_partial(&server, buffer.data(), static_cast<int>(buffer.size()));
        if (responseSize > 0 ? send(clientSocket, buffer.data(), responseSize, MSG_NOSIGNAL) != responseSize
                             : responseSize != AVERROR(EAGAIN))
            return;
        if (pollfd request{clientSocket, POLLIN}; poll(&request, 1, responseSize > 0 ? 0 : pollIntervalMs) <= 0)
            continue;
        const ssize_t requestSize = recv(clientSocket, buffer.data(), buffer.size(), 0);
        if (requestSize <= 0)
            return;
        avio_write(&server, buffer.data(), static_cast<int>(requestSize));
        avio_flush(&server);
    }
}

} // namespace

void addTlsVerification(AVDictionary** options, const QString& caFile)
{
    av_dict_set(options, "tls_verify", "1", 0);
    if (!caFile.isEmpty())
        av_dict_set(options, "ca_file", QFile::encodeName(caFile).constData(), 0);
}

TlsRelay::TlsRelay(QString serverUrl, QString caFile)
    : m_serverUrl(std::move(serverUrl)), m_caFile(std::move(caFile)),
      m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t addressSize = sizeof address;
    auto* genericAddress = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_listener.get(), genericAddress, addressSize) != 0 || listen(m_listener.get(), 1) != 0 ||
        getsockname(m_listener.get(), genericAddress, &addressSize) != 0)
        throw Error(qt_error_string() + '.');
    m_port = ntohs(address.sin_port);
    m_thread = std::jthread([this](const std::stop_token& stopToken) {
        while (!stopToken.stop_requested()) {
            const FileDescriptor client(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
            if (client.isOpen())
                relayConnection(client.get(), stopToken);
            else if (errno != EINTR)
                return;
        }
    });
}

void TlsRelay::stopListening()
{
    shutdown(m_listener.get(), SHUT_RDWR); // also interrupts accept4()
}

void TlsRelay::relayConnection(int clientSocket, std::stop_token stopToken)
{
    const AVIOInterruptCB interrupt{
        [](void* token) { return static_cast<int>(static_cast<std::stop_token*>(token)->stop_requested()); },
        &stopToken};
    AVDictionary* options = nullptr;
    addTlsVerification(&options, m_caFile);
    AVIOContext* server = nullptr;
    m_connectError = avio_open2(&server, m_serverUrl.toUtf8().constData(), AVIO_FLAG_READ_WRITE | AVIO_FLAG_NONBLOCK,
                                &interrupt, &options);
    av_dict_free(&options);
    if (server != nullptr)
        forwardBytes(*server, clientSocket, stopToken);
    avio_closep(&server);
}

} // namespace spatter
