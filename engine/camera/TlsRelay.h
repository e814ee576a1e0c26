#pragma once

#include "engine/camera/FileDescriptor.h"
#include "engine/video/ffmpeg/FfmpegHandles.h"

#include <QString>

#include <atomic>
#include <thread>

namespace spatter {

/// Adds the FFmpeg options that verify a server's certificate chain and host name. An empty `caFile` selects the
/// system's certificates.
void addTlsVerification(AVDictionary** options, const QString& caFile);

/// Forwards connections from a loopback port to a verified TLS server, one at a time. FFmpeg's RTSP client passes no
/// options to its own TLS connection, and its RTMP client drops them when it reconnects to log in.
class TlsRelay {
public:
    /// `serverUrl` is tls://HOST:PORT.
    TlsRelay(QString serverUrl, QString caFile);
    ~TlsRelay() { stopListening(); }
    Q_DISABLE_COPY_MOVE(TlsRelay)

    [[nodiscard]] int getPort() const { return m_port; }
    /// Returns FFmpeg's error code for the last connection to the server, or 0.
    [[nodiscard]] int getConnectError() const { return m_connectError; }
    /// The current connection continues.
    void stopListening();

private:
    void relayConnection(int clientSocket, std::stop_token stopToken);

    QString m_serverUrl;
    QString m_caFile;
    FileDescriptor m_listener;
    int m_port = 0;
    std::atomic<int> m_connectError = 0;
    std::jthread m_thread;
};

} // namespace spatter
