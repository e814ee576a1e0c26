#include "engine/camera/StreamInput.h"

#include "engine/camera/LiveDecoder.h"

#include <netdb.h>

namespace spatter {
namespace {

constexpr const char* relayHost = "127.0.0.1";

/// Returns the names of all demuxers except those that open further URLs without the container's `io_open`, and so
/// without verification.
QByteArray listPermittedDemuxers()
{
    const QByteArrayList excludedNames{"dash", "concat", "imf", "image2"};
    QByteArrayList names;
    void* iterator = nullptr;
    while (const AVInputFormat* demuxer = av_demuxer_iterate(&iterator))
        if (!excludedNames.contains(QByteArray(demuxer->name)))
            names << demuxer->name;
    return names.join(',');
}

bool canResolveHost(const QString& host)
{
    addrinfo* addresses = nullptr;
    if (getaddrinfo(host.toUtf8().constData(), nullptr, nullptr, &addresses) != 0)
        return false;
    freeaddrinfo(addresses);
    return true;
}

} // namespace

/// A URL as FFmpeg parses it.
struct StreamInput::Url {
    QString scheme;
    QString login;
    QString host;
    int port = -1;
    QString path; ///< with the query

    [[nodiscard]] static Url fromBytes(const QByteArray& text)
    {
        const int size = static_cast<int>(text.size()) + 1;
        std::array<std::vector<char>, 4> parts;
        parts.fill(std::vector<char>(size));
        int portNumber = -1;
        av_url_split(parts[0].data(), size, parts[1].data(), size, parts[2].data(), size, &portNumber, parts[3].data(),
                     size, text.constData());
        return {parts[0].data(), parts[1].data(), parts[2].data(), portNumber, parts[3].data()};
    }

    [[nodiscard]] QByteArray toBytes() const
    {
        return (scheme + "://" + (login.isEmpty() ? QString() : login + '@') +
                (host.contains(':') ? '[' + host + ']' : host) + (port < 0 ? QString() : ':' + QString::number(port)) +
                path)
            .toUtf8();
    }
};

StreamInput::StreamInput(const QString& url, QString caFile, const ReadDeadline& deadline)
    : m_caFile(std::move(caFile)), m_deadline(deadline)
{
    constexpr int maxRedirectCount = 8;
    av_log_set_level(AV_LOG_QUIET); // its messages may contain the password
    Url currentUrl = Url::fromBytes(url.toUtf8());
    int result = openContainer(currentUrl);
    for (int redirectCount = 0; !m_redirectUrl.isEmpty(); ++redirectCount) {
        if (redirectCount == maxRedirectCount)
            throw Error(Error::tr("The stream redirects more than %1 times.").arg(maxRedirectCount));
        currentUrl = resolveRedirect(currentUrl);
        result = openContainer(currentUrl);
    }
    if (result == AVERROR(EIO) && !canResolveHost(currentUrl.host))
        throw Error(Error::tr("The host name cannot be resolved."));
    throwIfError(result);
    m_hasTlsFailed = false;
}

int StreamInput::openContainer(const Url& url)
{
    static const QByteArray demuxerNames = listPermittedDemuxers();
    m_container.reset();
    m_relay.reset();
    m_redirectUrl.clear();
    m_requestedUrl = url.toBytes();
    const bool isRtsps = url.scheme == "rtsps";
    if (isRtsps || (url.scheme == "rtmps" && !url.login.isEmpty())) {
        const int defaultPort = isRtsps ? 322 : 443;
        m_relay.emplace(Url{"tls", {}, url.host, url.port < 0 ? defaultPort : url.port}.toBytes(), m_caFile);
        m_requestedUrl = Url{url.scheme.chopped(1), url.login, relayHost, m_relay->getPort(), url.path}.toBytes();
    }

    AVDictionary* options = nullptr;
    // A stream may lead to other streams, but to none of this computer's files.
    av_dict_set(&options, "protocol_whitelist", "rtp,srtp,udp,tcp,tls,http,https,rtmp,rtmps,srt,crypto", 0);
    av_dict_set(&options, "format_whitelist", demuxerNames.constData(), 0);
    av_dict_set(&options, "rtsp_flags", "prefer_tcp", 0);
    av_dict_set(&options, "analyzeduration", "500000", 0);
    if (isRtsps) // UDP would bypass the encryption
        av_dict_set(&options, "rtsp_transport", "tcp", 0);

    AVFormatContext* container = avformat_alloc_context();
    container->opaque = this;
    container->interrupt_callback = {checkInterrupt, this};
    m_defaultOpen = std::exchange(container->io_open, openVerified);
    m_openingContainer = container;
    const int result = avformat_open_input(&container, m_requestedUrl.constData(), nullptr, &options);
    m_openingContainer = nullptr;
    m_container.reset(container);
    av_dict_free(&options);
    if (!m_relay)
        return result;
    m_relay->stopListening();
    const int connectError = m_relay->getConnectError();
    m_hasTlsFailed = connectError == AVERROR(EIO);
    return connectError < 0 ? connectError : result;
}

StreamInput::Url StreamInput::resolveRedirect(const Url& origin) const
{
    Url target = Url::fromBytes(m_redirectUrl);
    // The server may derive the location from the request, which names the relay.
    if (m_relay && target.host == relayHost && target.port == m_relay->getPort())
        return {origin.scheme, origin.login, origin.host, origin.port, target.path};
    const bool isDowngrade = origin.scheme == "rtsps" && target.scheme != "rtsps";
    if (target.login.isEmpty() && !isDowngrade && target.host.compare(origin.host, Qt::CaseInsensitive) == 0)
        target.login = origin.login;
    return target;
}

int StreamInput::checkInterrupt(void* self)
{
    auto& input = *static_cast<StreamInput*>(self);
    // For a redirect, the RTSP client replaces the container's URL. It calls this function before it sends anything.
    if (const AVFormatContext* container = input.m_openingContainer;
        container != nullptr && input.m_requestedUrl != container->url)
        input.m_redirectUrl = container->url;
    return static_cast<int>(!input.m_redirectUrl.isEmpty() || input.m_deadline.hasExpired());
}

int StreamInput::openVerified(AVFormatContext* container, AVIOContext** input, const char* url, int flags,
                              AVDictionary** options)
{
    auto& self = *static_cast<StreamInput*>(container->opaque);
    AVDictionary* ownOptions = nullptr;
    AVDictionary** effectiveOptions = options != nullptr ? options : &ownOptions;
    addTlsVerification(effectiveOptions, self.m_caFile);
    const int result = self.m_defaultOpen(container, input, url, flags, effectiveOptions);
    av_dict_free(&ownOptions);
    // FFmpeg reports every TLS failure as EIO. An http URL may have been redirected to https.
    static const QStringList tlsSchemes{"http", "https", "rtmps", "tls"};
    self.m_hasTlsFailed = result == AVERROR(EIO) && tlsSchemes.contains(Url::fromBytes(url).scheme);
    return result;
}

void StreamInput::throwIfError(int result) const
{
    if (result >= 0)
        return;
    m_deadline.throwIfExpired();
    if (m_hasTlsFailed)
        throw Error(Error::tr("The TLS connection failed. The server's certificate must be trusted, unexpired and "
                              "issued for the host in the address. To trust a self-signed certificate, select its "
                              "file under Certificates or with --stream-ca."));
    throwIfFfmpegError(result);
}

} // namespace spatter
