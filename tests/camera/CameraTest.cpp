#include "engine/camera/CameraAddress.h"
#include "engine/camera/CameraVideoSource.h"
#include "engine/camera/SimulatedMachine.h"
#include "tests/support/ChildProcess.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

#include <opencv2/core.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Writes a video in which all pixels of frame n have the gray level 20 + n, and returns its path.
QString writeCountingVideo(const QString& name, int frameCount, int fps)
{
    std::vector<cv::Mat> images;
    images.reserve(frameCount);
    for (int index = 0; index < frameCount; ++index)
        images.emplace_back(48, 64, CV_8U, 20 + index);
    return encodeVideo(name, images, "-c:v rawvideo", fps);
}

Frame fetchMatchingFrame(CameraVideoSource& source, bool hasPixels)
{
    Frame frame;
    if (!waitUntil([&] { return (frame = source.fetchFrame(0)()).pixels.empty() != hasPixels; }))
        throw Error(QString("No frame %1 pixels arrived within the timeout.").arg(hasPixels ? "with" : "without"));
    return frame;
}

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void redactsSecretsFromAddresses()
    {
        QCOMPARE(redactAddress("rtsp://admin:hunter2@cam:554/main/1"), "rtsp://cam:554/main/1");
        QCOMPARE(redactAddress("http://cam/video.cgi?user=a&pwd=hunter2"), "http://cam/video.cgi");
        QCOMPARE(redactAddress("rtsp://[::1]:554/user=admin&password=hunter2&channel=1"), "rtsp://[::1]:554");
        QCOMPARE(redactAddress("play:/films/a@b=c.mp4"), "play:/films/a@b=c.mp4");
        QCOMPARE(CameraAddress::fromString("RTSP://me:p@ss/w#@cam/x").target, "rtsp://me:p%40ss%2Fw%23@cam/x");
        QCOMPARE(replaceLogin("rtsp://old:one@cam/x", "me", "50%:a"), "rtsp://me:50%25%3Aa@cam/x");

        QRandomGenerator random(3);
        for (int iteration = 0; iteration < 5'000; ++iteration) {
            QString password = "Z";
            for (int length = random.bounded(6); length > 0; --length)
                password += QString(":/@?=&;#%[] 1").at(random.bounded(13)) + QString("Z");
            for (const char* addressTemplate : {"rtsp://me:%1@cam/x", "rtsp://me:%1@cam/x?a=b", "http://cam/x?pwd=%1",
                                                "rtsp://cam/u=me&p=%1", "rtsp:/me:%1@cam/x", "rtsp//me:%1@cam/x",
                                                "me:%1@cam", "://me:%1@cam", "cam/x?pwd=%1", "play:http://me:%1@cam"}) {
                const QString address = QString(addressTemplate).arg(password);
                for (const QString& redactedAddress :
                     {redactAddress(address), redactAddress(CameraAddress::fromString(address).target)})
                    QVERIFY2(!redactedAddress.contains('Z'), qPrintable(address + " shows as " + redactedAddress));
            }
        }
    }

    void reconnectsInterruptedStream()
    {
        const QString port = QString::number(findFreePort());
        const QStringList serverArguments =
            QString("-v error -re -stream_loop -1 -i %1 -c:v ffv1 -f matroska -listen 1 http://127.0.0.1:%2/cam")
                .arg(writeCountingVideo("count.avi", 100, 25), port)
                .split(' ');
        CameraVideoSource source({"http://me:hunter2@127.0.0.1:" + port + "/cam"}, 100);
        QVERIFY(waitUntil([&] { return !source.getStatus().errorMessage.isEmpty(); }));
        QCOMPARE(source.getStatus().errorMessage, "http://127.0.0.1:" + port + "/cam: Connection refused.");
        QVERIFY(!source.getStatus().isFatalError);

        std::optional<ChildProcess> server(std::in_place, "ffmpeg", serverArguments);
        QVERIFY(waitUntil([&] { return source.waitForCamera(); }));
        QCOMPARE(source.getInfo().fps, 25);
        const Frame first = fetchMatchingFrame(source, true);
        const Frame second = fetchMatchingFrame(source, true);
        QCOMPARE(second.pixels.at<std::uint8_t>(0) - first.pixels.at<std::uint8_t>(0), 1);
        QVERIFY(*first.timeS >= 100);

        server.reset();
        const Frame emptyFrame = fetchMatchingFrame(source, false);
        server.emplace("ffmpeg", serverArguments);
        const Frame resumedFrame = fetchMatchingFrame(source, true);
        QVERIFY(second.index < emptyFrame.index && emptyFrame.index < resumedFrame.index &&
                emptyFrame.timeS < resumedFrame.timeS);
        QVERIFY(source.getStatus().errorMessage.isEmpty());
    }

    void dropsAndCountsUnfetchedFrames()
    {
        CameraVideoSource source(
            {.address = "loop:", .playback = {openVideo(writeCountingVideo("loop.avi", 200, 400))}}, 0);
        QVERIFY(waitUntil([&] { return source.waitForCamera() && source.getStatus().droppedCount > 10; }));
        std::vector<Frame> frames{source.fetchFrame(0)()};
        while (frames.size() < 2 || frames.back().index == frames[frames.size() - 2].index + 1)
            frames.push_back(source.fetchFrame(0)());
        const FrameIndex indexStep = frames.back().index - frames[frames.size() - 2].index;
        QVERIFY(indexStep - 1 <= source.getStatus().droppedCount);
        QCOMPARE(frames.back().pixels.at<std::uint8_t>(0) - 20,
                 (frames[frames.size() - 2].pixels.at<std::uint8_t>(0) - 20 + indexStep) % 200);
    }

    void subsamplesUntilRequeuedFramesCanBeProcessed()
    {
        // The queue holds 61 ms of these frames, far less than 60 of them take to encode.
        constexpr int stride = 40;
        const QString path = encodeVideo("large.avi", {cv::Mat(1024, 1280, CV_8U, 20)}, "-c:v rawvideo");
        const std::shared_ptr<VideoSource> video = openVideo(path);
        video->setCaptureRate(2000);
        CameraVideoSource source({.address = "loop:", .playback = {video}}, 0);
        source.startSubsampling(stride);
        QVERIFY(waitUntil([&] { return source.waitForCamera(); }));
        Frame frame = fetchMatchingFrame(source, true);

        const double endS = source.requeueFrames(std::deque(60, frame));
        QVERIFY(endS > *frame.timeS + 0.3);
        while (frame.index % stride == 0)
            frame = fetchMatchingFrame(source, true);
        QVERIFY(*frame.timeS > endS);
    }

    void limitsSimulatedEnergyToSelectedScope()
    {
        using Scope = SimulatorControls::Scope;
        SimulatedProductionMachine machine;
        // At frame 40 each laser scans its first part, the faulty one among them. At frame 200 each scans its second.
        const auto countDimmedZones = [&](FrameIndex index, Scope scope) {
            const cv::Mat nominalPixels = machine.fetchFrame(index, {})().pixels;
            const cv::Mat coldPixels = machine.fetchFrame(index, {.energyDensity = 30, .scope = scope})().pixels;
            const ProductionSimulation simulation({.laserCount = 4, .partCount = 12});
            return std::ranges::count_if(simulation.computeGroundTruth(index).lasers, [&](const LaserTruth& laser) {
                const cv::Rect area(cv::Point(laser.zone.center) - cv::Point(6, 6), cv::Size(13, 13));
                return cv::sum(coldPixels(area))[0] < 0.9 * cv::sum(nominalPixels(area))[0];
            });
        };
        QCOMPARE(countDimmedZones(40, Scope::Build), 4);
        QCOMPARE(countDimmedZones(40, Scope::Part), 1);
        QCOMPARE(countDimmedZones(200, Scope::Part), 0);
        QCOMPARE(countDimmedZones(200, Scope::Laser), 1);
    }

    void opensSimulatedProductionMachine()
    {
        const CameraSettings settings{"simulator:production"};
        const std::unique_ptr<Camera> camera = openCamera(settings, {});
        QCOMPARE(camera->getInfo().fps, 200);
        const cv::Mat firstPixels = camera->grabFrame()->frame().pixels;
        settings.simulatorControls->fault = SimulatorControls::Fault::Frozen;
        QVERIFY(isSameImage(camera->grabFrame()->frame().pixels, firstPixels));
        settings.simulatorControls->fault = SimulatorControls::Fault::CameraShift;
        QVERIFY(!isSameImage(camera->grabFrame()->frame().pixels, firstPixels));
    }

    void rejectsInvalidCameraAddresses()
    {
        VERIFY_CONTAINS(captureErrorMessage([] { static_cast<void>(openCamera({"/dev/video-absent"}, {})); }),
                        "/dev/video-absent: No such file");
        VERIFY_CONTAINS(captureErrorMessage([] { static_cast<void>(openCamera({"simulator:fast"}, {})); }),
                        "not one of consumer, highspeed, production");
        VERIFY_CONTAINS(captureErrorMessage([] {
                            static_cast<void>(openCamera({"file://" + writeCountingVideo("own.avi", 9, 25)}, {}));
                        }),
                        "own.avi: Invalid argument");
    }
};

} // namespace

SPATTER_TEST_MAIN(CameraTest)
#include "CameraTest.moc"
