#include "engine/video/VideoSource.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QDir>

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 60;

/// Returns frames with a gray ramp that encode their index as six white or black blocks, which any codec preserves.
std::vector<cv::Mat> createNumberedFrames()
{
    std::vector<cv::Mat> frames;
    for (int number = 0; number < frameCount; ++number) {
        cv::Mat frame(64, 96, CV_8U);
        for (int x = 0; x < frame.cols; ++x)
            frame.col(x).setTo(x * 255.0 / (frame.cols - 1));
        for (int bit = 0; bit < 6; ++bit)
            frame(cv::Rect(16 * bit, 0, 16, 16)).setTo((number >> bit & 1) * 255);
        frames.push_back(frame);
    }
    return frames;
}

int decodeFrameNumber(const Frame& frame)
{
    int number = 0;
    for (int bit = 0; bit < 6; ++bit)
        number |= (toEightBits(frame.pixels, frame.bitDepth).at<std::uint8_t>(8, 16 * bit + 8) > 128 ? 1 : 0) << bit;
    return number;
}

QString captureOpenError(const QString& path)
{
    return captureErrorMessage([&] { static_cast<void>(openVideo(path)); });
}

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void seeksToExactFrame_data()
    {
        QTest::addColumn<QString>("options");
        const QString reordered = "-c:v libx264 -g 12 -bf 3 -b_strategy 0 -sc_threshold 0 -pix_fmt yuv420p";
        for (const char* name : {"b-frames.mp4", "b-frames.mkv", "b-frames.avi", "b-frames.ts", "bare.h264"})
            QTest::newRow(name) << reordered;
        QTest::newRow("open-gop.mp4") << reordered + " -x264-params open-gop=1";
        QTest::newRow("one-keyframe.mp4") << reordered + " -g 250";
        QTest::newRow("hevc.mov") << "-c:v libx265 -g 12 -pix_fmt yuv420p -x265-params log-level=none";
        QTest::newRow("hevc.mkv") << "-c:v libx265 -g 12 -pix_fmt yuv420p -x265-params log-level=none";
        QTest::newRow("intra-refresh.mp4") << "-c:v libx264 -g 12 -intra-refresh 1 -pix_fmt yuv420p";
        QTest::newRow("open-gop.mpg") << "-c:v mpeg2video -q:v 2 -g 12 -bf 2 -f vob";
        QTest::newRow("mpeg4.avi") << "-c:v mpeg4 -q:v 2 -g 12 -bf 2";
        QTest::newRow("motion-jpeg.avi") << "-c:v mjpeg -q:v 2";
        QTest::newRow("raw.avi") << "-c:v rawvideo";
        QTest::newRow("Schweißen [1] 5%d.mkv") << "-c:v ffv1 -g 7";
    }

    void seeksToExactFrame()
    {
        QFETCH(QString, options);
        const auto source = openVideo(encodeVideo(QTest::currentDataTag(), createNumberedFrames(), options));
        QCOMPARE(source->getInfo().frameCount, frameCount);
        std::vector<cv::Mat> sequentialFrames;
        for (int index = 0; index < frameCount; ++index) {
            QCOMPARE(decodeFrameNumber(source->readFrame(index)), index);
            sequentialFrames.push_back(source->readFrame(index).pixels.clone());
        }
        const QByteArray savedIndex = source->serializeIndex();
        int progressCallCount = 0;
        const auto reopened =
            openVideo(source->getInfo().path, {.onProgress = [&](double) { ++progressCallCount; }}, savedIndex);
        QCOMPARE(progressCallCount, 0);
        QCOMPARE(reopened->getInfo().fps, source->getInfo().fps);
        QCOMPARE(openVideo(source->getInfo().path, {}, savedIndex.chopped(5))->serializeIndex(), savedIndex);
        cv::RNG random(1);
        for (int seek = 0; seek < 80; ++seek) {
            const int index = random.uniform(0, frameCount);
            QVERIFY(isSameImage(reopened->readFrame(index).pixels, sequentialFrames[index]));
            QCOMPARE(decodeFrameNumber(source->readFrame(index)), index);
            QCOMPARE(reopened->readFrame(index).timeS, source->readFrame(index).timeS);
        }
    }

    void decodesFetchedFramesConcurrently_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("raw.avi") << "-c:v rawvideo";
        QTest::newRow("palette.avi") << "-c:v rawvideo -pix_fmt pal8";
        QTest::newRow("changing-palette.avi")
            << "-vf "
               "eq=brightness=n/300:eval=frame,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 "
               "-c:v rawvideo";
        QTest::newRow("motion-jpeg.mov") << "-c:v mjpeg -q:v 2";
        QTest::newRow("with-sound.avi") << "-f lavfi -i sine -shortest -c:v mjpeg -c:a pcm_s16le";
        QTest::newRow("h264.mp4") << "-c:v libx264 -pix_fmt yuv420p";
    }

    void decodesFetchedFramesConcurrently()
    {
        QFETCH(QString, options);
        const QString path = encodeVideo(QTest::currentDataTag(), createNumberedFrames(), options);
        const auto source = openVideo(path);
        std::vector<PendingFrame> pending(frameCount);
        for (int index = 0; index < frameCount; ++index)
            pending[index] = source->fetchFrame(index);
        std::vector<Frame> frames(frameCount);
        runParallelFor(frameCount, {.threadCount = 6}, [&](std::size_t taskIndex) {
            const std::size_t index = taskIndex * 7 % frameCount;
            frames[index] = pending[index]();
        });

        const auto singleThreadedSource = openVideo(path, {.threadCount = 1});
        for (int index = 0; index < frameCount; ++index) {
            QCOMPARE(decodeFrameNumber(frames[index]), index);
            QVERIFY(isSameImage(frames[index].pixels, singleThreadedSource->readFrame(index).pixels));
        }
    }

    void preservesBitDepthAndRange_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("bitDepth");
        QTest::newRow("limited.mkv") << "-vf scale=in_range=pc:out_range=tv -c:v ffv1 -pix_fmt yuv420p -color_range tv"
                                     << 8;
        QTest::newRow("full.mkv") << "-vf scale=in_range=pc:out_range=pc -c:v ffv1 -pix_fmt yuv420p -color_range pc"
                                  << 8;
        QTest::newRow("packed.avi") << "-c:v rawvideo -pix_fmt yuyv422" << 8;
        QTest::newRow("bottom-up.avi") << "-vf vflip -c:v rawvideo -pix_fmt bgr24 -flipped_raw_rgb 1" << 8;
        QTest::newRow("limited10.mkv") << "-c:v ffv1 -pix_fmt yuv420p10le" << 10;
        QTest::newRow("grey12.mkv") << "-vf scale=in_range=pc:out_range=pc -c:v ffv1 -pix_fmt gray12le" << 12;
        QTest::newRow("grey16.png") << "-frames:v 1 -pix_fmt gray16be" << 16;
        QTest::newRow("colour16.png") << "-frames:v 1 -pix_fmt rgb48be" << 16;
        QTest::newRow("alpha.png") << "-frames:v 1 -pix_fmt rgba" << 8;
    }

    void preservesBitDepthAndRange()
    {
        QFETCH(QString, options);
        QFETCH(int, bitDepth);
        const Frame frame =
            openVideo(encodeVideo(QTest::currentDataTag(), createNumberedFrames(), options))->readFrame(0);
        QCOMPARE(frame.bitDepth, bitDepth);
        VERIFY_NEAR(cv::norm(toEightBits(frame.pixels, bitDepth), createNumberedFrames().front(), cv::NORM_INF), 0, 1);
    }

    void preservesTimestampsAcrossDroppedFrames()
    {
        const auto source =
            openVideo(encodeVideo("dropped.avi", createNumberedFrames(),
                                  "-vf select='not(between(n,20,24))' -fps_mode passthrough -c:v rawvideo"));
        QCOMPARE(source->getInfo().frameCount, frameCount - 5);
        QCOMPARE(source->getInfo().fps, 50);
        QCOMPARE(decodeFrameNumber(source->readFrame(20)), 25);
        VERIFY_NEAR(*source->readFrame(20).timeS, 0.5, 1e-9);
    }

    void overridesFileRateWithCaptureRate()
    {
        const QString path = encodeVideo("slow.mkv", createNumberedFrames(), "-c:v ffv1", 25);
        QCOMPARE(runCli({"rate", path, "1000"}).exitCode, 0);
        QCOMPARE(openVideo(path)->getInfo().fps, 1000);
        VERIFY_NEAR(*openVideo(path)->readFrame(30).timeS, 0.03, 1e-9);
        runCli({"rate", path, "auto"});
        QCOMPARE(openVideo(path)->getInfo().fps, 25);
    }

    void readsFirstFieldOfInterlacedFrame()
    {
        const auto source =
            openVideo(encodeVideo("interlaced.ts", createNumberedFrames(),
                                  "-vf interlace=lowpass=off -c:v libx264 -crf 5 -pix_fmt yuv420p -flags +ildct+ilme"));
        QCOMPARE(source->getInfo().frameCount, frameCount / 2);
        VERIFY_NEAR(cv::norm(source->readFrame(7).pixels.rowRange(0, 14), createNumberedFrames()[14].rowRange(0, 14),
                             cv::NORM_INF),
                    0, 20);
    }

    void readsConcatenatedStreamsInOrder()
    {
        const QByteArray part =
            readFileContent(encodeVideo("part.ts", createNumberedFrames(), "-c:v libx264 -g 12 -pix_fmt yuv420p"));
        const auto source = openVideo(writeTemporaryFile("joined.ts", part + part));
        QCOMPARE(source->getInfo().frameCount, 2 * frameCount);
        QCOMPARE(decodeFrameNumber(source->readFrame(frameCount + 7)), 7);
        QCOMPARE(decodeFrameNumber(source->readFrame(frameCount - 1)), frameCount - 1);
    }

    void appliesRotationTag()
    {
        const QString rotatedPath =
            encodeVideo("turned.mp4", createNumberedFrames(), "-vf transpose=clock -c:v libx264 -pix_fmt yuv420p");
        runProcess("ffmpeg",
                   {"-i", rotatedPath, "-c", "copy", "-metadata:s:v:0", "rotate=90", getTemporaryPath("tagged.mp4")});
        QCOMPARE(decodeFrameNumber(openVideo(getTemporaryPath("tagged.mp4"))->readFrame(37)), 37);
    }

    void readsCompleteFramesOfTruncatedRecordingAndWarns()
    {
        const QByteArray completeContent = readFileContent(encodeVideo("whole.avi", createNumberedFrames()));
        QString warning;
        const auto source = openVideo(writeTemporaryFile("short.avi", completeContent.left(completeContent.size() / 2)),
                                      {.onWarning = [&](const QString& text) { warning = text; }});
        VERIFY_NEAR(source->getInfo().frameCount, frameCount / 2.0, 1);
        QVERIFY(isSameImage(source->readFrame(source->getInfo().frameCount - 1).pixels,
                            createNumberedFrames()[source->getInfo().frameCount - 1]));
        VERIFY_CONTAINS(warning, "truncated");
    }

    void readsDirectoryInNaturalOrderWithoutRate()
    {
        QDir().mkpath(getTemporaryPath("folder"));
        encodeVideo("folder/frame%d.png", createNumberedFrames(), "-frames:v 12");
        const auto source = openVideo(getTemporaryPath("folder"));
        QCOMPARE(source->getInfo().frameCount, 12);
        QVERIFY(!source->getInfo().fps && !source->readFrame(1).timeS);
        for (int index = 0; index < 12; ++index)
            QCOMPARE(decodeFrameNumber(source->readFrame(index)), index);

        encodeVideo("folder/frame13.png", {cv::Mat::zeros(8, 8, CV_8U)}, "");
        VERIFY_CONTAINS(
            captureErrorMessage([] { static_cast<void>(openVideo(getTemporaryPath("folder"))->readFrame(12)); }),
            "Frame 12 has 8 × 8 px");
    }

    void reportsPathAndCauseForInvalidFiles()
    {
        VERIFY_CONTAINS(captureOpenError(getTemporaryPath("none.mp4")), "none.mp4: There is no such file");
        VERIFY_CONTAINS(captureOpenError(writeTemporaryFile("empty.mp4", {})), "empty.mp4: The file is empty");
        VERIFY_CONTAINS(captureOpenError(writeTemporaryFile("words.mp4", "not a supported video")),
                        "words.mp4: The file is not a supported video");
        VERIFY_CONTAINS(captureOpenError(writeTemporaryFile("notes.txt", QByteArray("line of text\n").repeated(200))),
                        "notes.txt: The file contains no video");
        VERIFY_CONTAINS(captureOpenError(writeTemporaryFile("words.png", "not a picture")), "words.png: ");
        VERIFY_CONTAINS(captureOpenError(QFileInfo(writeTemporaryFile("bare/readme", "x")).path()), "contains no PNG");
        VERIFY_CONTAINS(captureErrorMessage([] {
                            static_cast<void>(
                                openVideo(encodeVideo("raw.avi", createNumberedFrames()))->readFrame(frameCount));
                        }),
                        "expected 0 to 59");
    }

    void readsCamcorderFieldPairsAsFrames()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const auto source = openVideo(getExternalDataPath("camera-files/consumer/Sony_ILCE-7M3.mts"));
        QCOMPARE(source->getInfo().frameCount, 13);
        QCOMPARE(source->getInfo().fps, 25);
        std::vector<cv::Mat> sequentialFrames(13);
        for (int index = 0; index < 13; ++index)
            sequentialFrames[index] = source->readFrame(index).pixels.clone();
        for (const int index : {7, 0, 12, 1})
            QVERIFY(isSameImage(source->readFrame(index).pixels, sequentialFrames[index]));
    }
};

} // namespace

SPATTER_TEST_MAIN(RecordingTest)
#include "RecordingTest.moc"
