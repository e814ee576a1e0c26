#include "engine/camera/Camera.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QtEndian>

using namespace spatter;
using namespace spatter::test;

namespace {

const QByteArray encodedLogin = QByteArray("me:hunter2").toBase64();

/// A camera that serves MPEG-TS over HTTP and RTSP. The request's path selects the response: `/video.ts` needs the
/// login, `/public.ts` does not, and `/redirect`, `/list.m3u8` and `/list.mpd` refer to the URL in their query.
class CameraServer {
public:
    explicit CameraServer(QByteArray video) : m_video(std::move(video)) {}

    [[nodiscard]] const QString& getAuthority() const { return m_server.getAuthority(); }
    /// Returns all bytes that have arrived since the last call.
    QByteArray takeRequests()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_requests, {});
    }

private:
    void serveClient(const Connection& connection)
    {
        for (QByteArray request; !(request = connection.readRequest()).isEmpty();) {
            // The end of a session, or an RTCP report, may arrive after the next test has begun.
            if (request.startsWith("TEARDOWN") || request.startsWith('$'))
                return;
            {
                const std::scoped_lock lock(m_mutex);
                m_requests += request;
            }
            const bool isRtsp = request.contains("RTSP/1.0");
            const QByteArray sequence = QRegularExpression("CSeq: \\d+\r\n").match(request).captured().toUtf8();
            const auto [status, body] = createResponse(request, isRtsp);
            connection.write((isRtsp ? "RTSP/1.0 " : "HTTP/1.0 ") + status + "\r\n" + sequence +
                             "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
            if (!isRtsp)
                return;
            if (request.startsWith("PLAY"))
                sendRtpPackets(connection);
        }
    }

    /// Returns the status with any further headers, and the body.
    [[nodiscard]] std::pair<QByteArray, QByteArray> createResponse(const QByteArray& request, bool isRtsp) const
    {
        const QByteArray url = request.split(' ').value(1);
        const QByteArray path = url.left(url.indexOf('?') < 0 ? url.size() : url.indexOf('?'));
        const QByteArray target = QByteArray::fromPercentEncoding(url.mid(path.size() + 1));
        if (path.endsWith("/redirect"))
            return {"302 Found\r\nLocation: " + target, {}};
        if (path.endsWith("/list.m3u8"))
            return {"200 OK", "#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\n" + target + "\n#EXT-X-ENDLIST\n"};
        if (path.endsWith("/list.mpd"))
            return {"200 OK", R"(<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011" type="static" )"
                              R"(mediaPresentationDuration="PT4S"><Period><AdaptationSet contentType="video">)"
                              R"(<Representation id="0"><BaseURL>)" +
                                  target + "</BaseURL></Representation></AdaptationSet></Period></MPD>"};
        if (path.endsWith("/video.ts") && !request.contains(encodedLogin))
            return {"401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"camera\"", {}};
        if (!isRtsp)
            return {"200 OK", m_video};
        if (request.startsWith("DESCRIBE"))
            return {"200 OK", "v=0\r\ns=camera\r\nm=video 0 RTP/AVP 33\r\n"};
        return {"200 OK\r\nSession: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1", {}};
    }

    /// RFC 2250 payloads, interleaved as in RFC 2326, section 10.12.
    void sendRtpPackets(const Connection& connection) const
    {
        constexpr qsizetype payloadSize = 7 * 188;
        for (qsizetype index = 0; index * payloadSize < m_video.size(); ++index) {
            QByteArray packet = QByteArray::fromHex("24000000 80210000 00000000 00000001") +
                                m_video.mid(index * payloadSize, payloadSize);
            qToBigEndian(static_cast<quint16>(packet.size() - 4), packet.data() + 2);
            qToBigEndian(static_cast<quint16>(index), packet.data() + 6);
            connection.write(packet);
        }
    }

    QByteArray m_video;
    std::mutex m_mutex;
    QByteArray m_requests;
    LoopbackServer m_server{[this](const Connection& connection) { serveClient(connection); }};
};

class StreamSecurityTest : public QObject {
    Q_OBJECT

    QByteArray m_video = readFileContent(encodeVideo("video.ts", std::vector<cv::Mat>(200, cv::Mat(48, 64, CV_8U, 90)),
                                                     "-c:v libx264 -preset ultrafast -pix_fmt yuv420p"));
    CameraServer m_plainServer{m_video};
    CameraServer m_tlsServer{m_video}; ///< behind `m_tlsProxy`
    QString m_tlsPort = QString::number(findFreePort());
    QString m_certificate = getTemporaryPath("certificate.pem"); ///< self-signed, for 127.0.0.1
    std::optional<ChildProcess> m_tlsProxy;

    /// Returns the error, or an empty string if a correct frame arrives. `pattern` names the servers TLS and PLAIN.
    QString tryStream(QString pattern, const QString& caFile)
    {
        m_plainServer.takeRequests();
        m_tlsServer.takeRequests();
        pattern.replace("TLS_PORT", m_tlsPort).replace("TLS", "127.0.0.1:" + m_tlsPort);
        pattern.replace("PLAIN", m_plainServer.getAuthority());
        return captureErrorMessage([&] {
            const cv::Mat pixels = openCamera({.address = pattern, .caFile = caFile}, {})->grabFrame()->frame().pixels;
            if (std::abs(cv::mean(pixels)[0] - 90) > 2)
                throw Error("The frame's gray level is not 90.");
        });
    }

private slots:
    void initTestCase()
    {
        const QString key = getTemporaryPath("key.pem");
        const QString options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=camera "
                                "-addext subjectAltName=IP:127.0.0.1";
        QCOMPARE(runProcess("openssl", options.split(' ') << "-keyout" << key << "-out" << m_certificate).exitCode, 0);
        m_tlsProxy.emplace("socat", QStringList{"-d", "-d",
                                                QString("OPENSSL-LISTEN:%1,bind=127.0.0.1,fork,verify=0,cert=%2,key=%3")
                                                    .arg(m_tlsPort, m_certificate, key),
                                                "TCP:" + m_tlsServer.getAuthority()});
        QVERIFY2(waitUntil([this] { return m_tlsProxy->getStandardError().contains("listening"); }),
                 qPrintable(m_tlsProxy->getStandardError()));
    }

    void sendsRequestsOnlyToTrustedServer_data()
    {
        QTest::addColumn<QString>("address");
        QTest::newRow("https") << "https://me:hunter2@TLS/video.ts";
        QTest::newRow("rtsps") << "rtsps://me:hunter2@TLS/video.ts";
        QTest::newRow("HTTP redirect") << "http://PLAIN/redirect?https://TLS/public.ts";
        QTest::newRow("RTSP redirect") << "rtsp://me:hunter2@PLAIN/redirect?rtsps://TLS/video.ts";
        QTest::newRow("HLS segment") << "http://PLAIN/list.m3u8?https://TLS/public.ts";
    }

    void sendsRequestsOnlyToTrustedServer()
    {
        QFETCH(QString, address);
        const QString error = tryStream(address, {});
        VERIFY_CONTAINS(error, "--stream-ca");
        QVERIFY(!error.contains("hunter2"));
        QCOMPARE(m_tlsServer.takeRequests(), "");
        QCOMPARE(tryStream(address, m_certificate), "");
        QVERIFY(!m_tlsServer.takeRequests().isEmpty());
    }

    void rejectsCertificateOfOtherHost_data()
    {
        QTest::addColumn<QString>("address");
        for (const char* address :
             {"https://me:hunter2@localhost:TLS_PORT/video.ts", "rtsps://me:hunter2@localhost:TLS_PORT/video.ts",
              "rtmps://me:hunter2@localhost:TLS_PORT/live/a", "rtmps://localhost:TLS_PORT/live/a",
              "tls://localhost:TLS_PORT"})
            QTest::newRow(address) << address;
    }

    void rejectsCertificateOfOtherHost()
    {
        QFETCH(QString, address);
        const QString error = tryStream(address, m_certificate);
        VERIFY_CONTAINS(error, "The TLS connection failed");
        QCOMPARE(m_tlsServer.takeRequests(), "");
    }

    void rejectsDemuxerThatCannotVerify()
    {
        QVERIFY(!tryStream("http://PLAIN/list.mpd?https://TLS/public.ts", {}).isEmpty());
        QCOMPARE(m_tlsServer.takeRequests(), "");
    }

    void withholdsLoginFromInsecureRedirect_data()
    {
        QTest::addColumn<QString>("address");
        QTest::newRow("https to http") << "https://me:hunter2@TLS/redirect?http://PLAIN/video.ts";
        QTest::newRow("rtsps to rtsp") << "rtsps://me:hunter2@TLS/redirect?rtsp://PLAIN/video.ts";
        QTest::newRow("other host") << "rtsp://me:hunter2@" +
                                           QString(m_tlsServer.getAuthority()).replace("127.0.0.1", "localhost") +
                                           "/redirect?rtsp://PLAIN/video.ts";
    }

    void withholdsLoginFromInsecureRedirect()
    {
        QFETCH(QString, address);
        const QString error = tryStream(address, m_certificate);
        VERIFY_CONTAINS(error, "401");
        const QByteArray requests = m_plainServer.takeRequests();
        QVERIFY2(requests.contains("/video.ts") && !requests.contains(encodedLogin), requests);
    }

    void rejectsCaFileWithoutCertificate()
    {
        const QString error = captureErrorMessage(
            [] { validateCameraSettings({.address = "https://127.0.0.1:1", .caFile = getTemporaryPath("key.pem")}); });
        VERIFY_CONTAINS(error, "key.pem: The file contains no certificate");
    }
};

} // namespace

SPATTER_TEST_MAIN(StreamSecurityTest)
#include "StreamSecurityTest.moc"
