#pragma once

#include "engine/camera/ReadDeadline.h"
#include "engine/camera/TlsRelay.h"

#include <optional>

namespace spatter {

/// An open network stream. Every TLS connection that it makes is verified, including those of redirects and playlist
/// entries, and no redirect gets the login for another host or without the original's encryption.
class StreamInput {
public:
    /// `deadline` limits all I/O, and must outlive this object.
    StreamInput(const QString& url, QString caFile, const ReadDeadline& deadline);
    ~StreamInput() = default;
    Q_DISABLE_COPY_MOVE(StreamInput)

    [[nodiscard]] AVFormatContext& getContainer() const { return *m_container; }
    /// Throws the cause if `result`, of a call on the container, is an error code.
    void throwIfError(int result) const;

private:
    struct Url;

    /// Returns FFmpeg's result. An RTSP redirect is not followed, but stored in `m_redirectUrl`.
    [[nodiscard]] int openContainer(const Url& url);
    [[nodiscard]] Url resolveRedirect(const Url& origin) const;
    [[nodiscard]] static int checkInterrupt(void* self);
    [[nodiscard]] static int openVerified(AVFormatContext* container, AVIOContext** input, const char* url, int flags,
                                          AVDictionary** options);

    QString m_caFile;
    const ReadDeadline& m_deadline;
    decltype(AVFormatContext::io_open) m_defaultOpen = nullptr;
    const AVFormatContext* m_openingContainer = nullptr;
    QByteArray m_requestedUrl;
    QByteArray m_redirectUrl;
    bool m_hasTlsFailed = false;
    std::optional<TlsRelay> m_relay;
    ffmpeg::FormatContextPtr m_container;
};

} // namespace spatter
