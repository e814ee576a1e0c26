#include "engine/camera/CameraVideoSource.h"
#include "engine/camera/FrameTimeline.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/LoopbackServer.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

enum class Timestamps { None, Consecutive, True };

/// Feeds a timeline for 100 fps in simulated time.
struct SimulatedStream {
    /// Frames are captured at `fps`, and delivered in bursts every `burstIntervalS`.
    void addFrames(double fps, double durationS, double burstIntervalS = 1e-6)
    {
        for (int index = 0; index < std::lround(durationS * fps); ++index) {
            nowS += 1 / fps;
            const std::array<std::optional<double>, 3> timestampsS{std::nullopt, ++frameCount / 100.0, nowS};
            const FrameTimeline::Entry entry = timeline.addFrame(timestampsS.at(std::to_underlying(timestamps)),
                                                                 std::ceil(nowS / burstIntervalS) * burstIntervalS);
            timeS = entry.timeS;
            missedCount += entry.missedCount;
        }
    }

    Timestamps timestamps = Timestamps::None;
    FrameTimeline timeline{100};
    double nowS = 0;
    double timeS = 0;
    int frameCount = 0;
    FrameIndex missedCount = 0;
};

/// Returns 250 frames of a moving texture.
std::vector<cv::Mat> createTextureFrames()
{
    cv::Mat texture(96, 400, CV_8U);
    cv::RNG(1).fill(texture, cv::RNG::UNIFORM, 0, 256);
    cv::GaussianBlur(texture, texture, {}, 1.5);
    std::vector<cv::Mat> frames;
    for (int index = 0; index < 250; ++index) {
        cv::Mat noise(96, 128, CV_8U);
        cv::RNG(index + 1).fill(noise, cv::RNG::UNIFORM, 0, 20);
        frames.emplace_back(texture.colRange(index, index + noise.cols) + noise);
    }
    return frames;
}

class MissedFramesTest : public QObject {
    Q_OBJECT

private slots:
    void countsFramesMissedAtLowerRate()
    {
        for (const Timestamps timestamps : {Timestamps::None, Timestamps::Consecutive, Timestamps::True})
            for (const double fps : {70, 10, 2}) {
                SimulatedStream stream{timestamps};
                stream.addFrames(100, 5);
                stream.addFrames(fps, 60);
                stream.addFrames(100, 5);
                VERIFY_NEAR(stream.missedCount, (100 - fps) * 60, 330);
                VERIFY_NEAR(stream.timeS, stream.nowS, 1.1);
            }
    }

    void countsNoFramesForBurstsOrClockDrift()
    {
        for (const auto& [timestamps, fps, burstIntervalS] : {std::tuple{Timestamps::None, 98.0, 0.2},
                                                              {Timestamps::None, 103.0, 0.2},
                                                              {Timestamps::Consecutive, 99.98, 0.9},
                                                              {Timestamps::True, 97.0, 0.9}}) {
            SimulatedStream stream{timestamps};
            stream.addFrames(fps, 3600, burstIntervalS);
            QCOMPARE(stream.missedCount, 0);
            VERIFY_NEAR(stream.timeS, stream.nowS, 1);
        }
    }

    void keepsClockThroughRepeatedLongBursts()
    {
        SimulatedStream stream{Timestamps::True};
        stream.addFrames(100, 600, 2);
        VERIFY_NEAR(stream.timeS, stream.nowS, 3);
    }

    void reportsRiseOfFrameRate()
    {
        SimulatedStream stream;
        const QString error = captureErrorMessage([&] { stream.addFrames(200, 11); });
        VERIFY_CONTAINS(error, "risen from 100.0 to 200.0 fps");
    }

    void countsFramesMissedBySlowedStreams()
    {
        const QByteArray jpeg = readFileContent(encodeVideo("frame.jpg", {cv::Mat(48, 64, CV_8U, 20)}, "-c:v mjpeg"));
        std::array<std::atomic<double>, 2> ratesFps{100, 100};
        const LoopbackServer mjpegServer([&](const Connection& connection) {
            serveFrames(connection, "HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=b\r\n\r\n",
                        "--b\r\nContent-Type: image/jpeg\r\nContent-Length: " + QByteArray::number(jpeg.size()) +
                            "\r\n\r\n" + jpeg + "\r\n",
                        [&] { return ratesFps[0].load(); });
        });
        const LoopbackServer y4mServer(
            [&](const Connection& connection) { serveY4mFrames(connection, 64, [&] { return ratesFps[1].load(); }); });
        CameraVideoSource mjpegSource({"http://" + mjpegServer.getAuthority()}, 0);
        CameraVideoSource y4mSource({"http://" + y4mServer.getAuthority()}, 0);
        QVERIFY(waitUntil([&] { return y4mSource.waitForCamera(); }));
        ratesFps[1] = 2;
        QVERIFY(waitUntil([&] { return mjpegSource.waitForCamera(); }));
        ratesFps[0] = 10;

        for (CameraVideoSource* source : {&mjpegSource, &y4mSource}) {
            const double slowdownS = source == &mjpegSource ? source->getCurrentTimeS() : 0;
            Frame frame;
            FrameIndex lastStep = 0;
            // The index step between two frames reveals the missed ones. Frames that were already queued are returned
            // first.
            const QDeadlineTimer deadline(10'000);
            while (!deadline.hasExpired() &&
                   (lastStep < 5 || *frame.timeS < std::max(slowdownS, source->getCurrentTimeS() - 1.7))) {
                const FrameIndex lastIndex = std::exchange(frame, source->fetchFrame(0)()).index;
                lastStep = lastIndex == 0 ? 0 : frame.index - lastIndex;
            }
            QVERIFY2(!deadline.hasExpired(), qPrintable(source->getInfo().path));
            QCOMPARE_GE(source->getStatus().droppedCount, 4);
        }
    }

    void dropsFramesThatDependOnLostPacket_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("H.264") << "-c:v libx264 -preset ultrafast -g 50 -qp 20";
        QTest::newRow("HEVC") << "-c:v libx265 -preset ultrafast -x265-params "
                                 "log-level=none:keyint=50:bframes=0:scenecut=0:open-gop=0:qp=20";
    }

    void dropsFramesThatDependOnLostPacket()
    {
        QFETCH(QString, options);
        const QString path = encodeVideo("intact.ts", createTextureFrames(), options + " -pix_fmt yuv420p", 100);
        const std::unique_ptr<VideoSource> intact = openVideo(path);
        QSet<QByteArray> intactFrames;
        const auto toBytes = [](const Frame& frame) {
            return QByteArray(frame.pixels.clone().ptr<char>(), static_cast<qsizetype>(frame.pixels.total()));
        };
        for (FrameIndex index = 0; index < intact->getInfo().frameCount; ++index)
            intactFrames << toBytes(intact->readFrame(index));

        // Remove the second transport packet of frame 110. The next key frame is 150.
        const QString probe = "-v error -show_entries packet=pos -of default=nw=1:nk=1";
        const qsizetype offset =
            runProcess("ffprobe", probe.split(' ') << path).standardOutput.split('\n').at(110).toLongLong();
        const QByteArray damaged = readFileContent(path).remove(offset + 188, 188);
        const LoopbackServer server([&](const Connection& connection) {
            static_cast<void>(connection.readRequest());
            connection.write("HTTP/1.0 200 OK\r\n\r\n" + damaged);
            static_cast<void>(connection.readRequest());
        });

        CameraVideoSource source({"http://" + server.getAuthority()}, 0);
        QVERIFY(waitUntil([&] { return source.waitForCamera(); }));
        int incorrectCount = 0;
        for (int frameCount = 0; frameCount < 160; ++frameCount)
            if (const Frame frame = source.fetchFrame(0)(); !frame.pixels.empty())
                incorrectCount += intactFrames.contains(toBytes(frame)) ? 0 : 1;
        QCOMPARE(incorrectCount, 0);
        VERIFY_NEAR(source.getStatus().droppedCount, 40, 2);
    }
};

} // namespace

SPATTER_TEST_MAIN(MissedFramesTest)
#include "MissedFramesTest.moc"
