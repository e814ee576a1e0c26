#include "engine/video/CaptureRate.h"
#include "engine/video/VideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"
#include "tests/video/MovingSpatters.h"

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int frameCount = 60;
const QString lossy = "-c:v libx264 -preset veryfast -crf 20 -pix_fmt yuv420p";

/// Returns the index of the most similar of `originals`.
int findOriginalIndex(const Frame& frame, const std::vector<cv::Mat>& originals)
{
    const auto computeDistance = [&](const cv::Mat& original) { return cv::norm(frame.pixels, original); };
    return static_cast<int>(std::ranges::min_element(originals, {}, computeDistance) - originals.begin());
}

class RecordingTimeTest : public QObject {
    Q_OBJECT

private slots:
    void undoesRateConversion_data()
    {
        QTest::addColumn<int>("originalFps");
        QTest::addColumn<QString>("options");
        QTest::newRow("doubled.mov") << 1000 << "-vf fps=2000 -c:v png";
        QTest::newRow("every-sixth.avi") << 500 << "-vf fps=600 -c:v rawvideo";
        QTest::newRow("coarse-ticks.mkv") << 1000 << "-vf fps=1200 -c:v ffv1";
        QTest::newRow("motion-jpeg.avi") << 25 << "-vf fps=30 -c:v mjpeg -q:v 3";
        QTest::newRow("h264.mp4") << 50 << "-vf fps=60 -g 12 " + lossy;
        QTest::newRow("pulldown.mp4") << 24 << "-vf fps=60 " + lossy;
        QTest::newRow("fourfold.mp4") << 30 << "-vf fps=120 " + lossy;
        QTest::newRow("hevc.mp4") << 30 << "-vf fps=50 -c:v libx265 -preset ultrafast -x265-params log-level=none";
    }

    void undoesRateConversion()
    {
        QFETCH(int, originalFps);
        QFETCH(QString, options);
        const std::vector<cv::Mat> originals = createMovingSpatters(frameCount);
        const QString path = encodeVideo(QTest::currentDataTag(), originals, options, originalFps);
        const auto source = openVideo(path, {}, openVideo(path)->serializeIndex());
        QCOMPARE(source->getInfo().frameCount, frameCount);
        VERIFY_NEAR(*source->getInfo().fps, originalFps, 0.01 * originalFps);
        VERIFY_CONTAINS(source->getInfo().warnings.join(' '), "repeat");
        for (int step = 0; step < 2 * frameCount; ++step) {
            const int index = step < frameCount ? step : step * 7 % frameCount;
            const Frame frame = source->readFrame(index);
            QCOMPARE(findOriginalIndex(frame, originals), index);
            VERIFY_NEAR(*frame.timeS * *source->getInfo().fps, index, 1e-6);
        }
    }

    void keepsTimeAcrossStaticIntervalOfConvertedVideo()
    {
        std::vector<cv::Mat> originals = createMovingSpatters(100);
        std::fill_n(originals.begin() + 30, 40, cv::Mat::zeros(originals.front().size(), CV_8U));
        const auto source = openVideo(encodeVideo("paused.mp4", originals, "-vf fps=60 " + lossy, 50));
        QCOMPARE(source->getInfo().frameCount, 100);
        QCOMPARE(findOriginalIndex(source->readFrame(85), originals), 85);
        VERIFY_NEAR(*source->readFrame(85).timeS, 1.7, 1e-6);
    }

    void turnsFillerFramesIntoGaps()
    {
        std::vector<cv::Mat> frames = createMovingSpatters(frameCount);
        for (const int dropped : {7, 20, 21, 45})
            frames[dropped] = frames[dropped - 1];
        const auto source = openVideo(encodeVideo("filled.avi", frames));
        QCOMPARE(source->getInfo().frameCount, frameCount - 4);
        QCOMPARE(source->getInfo().fps, 50);
        QVERIFY(isSameImage(source->readFrame(19).pixels, frames[22]));
        VERIFY_NEAR(*source->readFrame(19).timeS, 22 / 50.0, 1e-9);
    }

    void keepsEqualFramesOfStaticScene_data()
    {
        QTest::addColumn<int>("onCount");
        QTest::addColumn<int>("offCount");
        QTest::addColumn<QString>("options");
        QTest::newRow("pulsed.avi") << 4 << 2 << "-c:v rawvideo";
        QTest::newRow("pulsed.mp4") << 3 << 3 << lossy;
        QTest::newRow("mostly-dark.mp4") << 5 << 50 << lossy;
        QTest::newRow("continuous.mp4") << 1 << 0 << lossy;
    }

    void keepsEqualFramesOfStaticScene()
    {
        QFETCH(int, onCount);
        QFETCH(int, offCount);
        QFETCH(QString, options);
        std::vector<cv::Mat> frames = createMovingSpatters(frameCount);
        for (int index = 0; index < frameCount; ++index)
            if (index % (onCount + offCount) >= onCount)
                frames[index].setTo(20);
        const auto source = openVideo(encodeVideo(QTest::currentDataTag(), frames, options));
        QCOMPARE(source->getInfo().frameCount, frameCount);
        QCOMPARE(source->getInfo().fps, 50);
        QCOMPARE(source->getInfo().warnings, QStringList());
    }

    void restoresTimesRoundedToMilliseconds()
    {
        const auto source = openVideo(encodeVideo("800fps.mkv", createMovingSpatters(frameCount), "-c:v ffv1", 800));
        QCOMPARE(source->getInfo().fps, 800);
        VERIFY_NEAR(*source->readFrame(22).timeS, 22 / 800.0, 1e-9);
    }

    void usesCaptureRateTag()
    {
        const QString tag = " -movflags use_metadata_tags -metadata com.android.capture.fps=240.000000";
        const QString path = encodeVideo("slow-motion.mp4", createMovingSpatters(12), lossy + tag, 30);
        QCOMPARE(openVideo(path)->getInfo().fps, 240);
        VERIFY_NEAR(*openVideo(path)->readFrame(6).timeS, 6 / 240.0, 1e-9);
        captureRate::writeOverride(path, 1000);
        VERIFY_NEAR(*openVideo(path)->readFrame(6).timeS, 0.006, 1e-9);
        VERIFY_NEAR(*openVideo(encodeVideo("real-time.mp4", createMovingSpatters(12), lossy + tag, 239))->getInfo().fps,
                    239, 1e-6);
    }

    void readsBareStreamWithoutRate_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("bare.mjpeg") << "-c:v mjpeg -q:v 2 -f mjpeg";
        QTest::newRow("unnamed.bin") << "-c:v mjpeg -q:v 2 -f mjpeg";
        QTest::newRow("multipart.mjpg") << "-c:v mjpeg -q:v 2 -f mpjpeg";
        QTest::newRow("concatenated-png.bin") << "-c:v png -f image2pipe";
        QTest::newRow("concatenated.pgm") << "-c:v pgm -f image2pipe";
        QTest::newRow("bare.hevc") << "-c:v libx265 -preset ultrafast -x265-params log-level=none";
    }

    void readsBareStreamWithoutRate()
    {
        QFETCH(QString, options);
        const std::vector<cv::Mat> originals = createMovingSpatters(20);
        const auto source = openVideo(encodeVideo(QTest::currentDataTag(), originals, options));
        QCOMPARE(source->getInfo().frameCount, 20);
        QVERIFY(!source->getInfo().fps && !source->readFrame(1).timeS);
        for (const int index : {19, 3, 4, 0, 11})
            QCOMPARE(findOriginalIndex(source->readFrame(index), originals), index);
    }
};

} // namespace

SPATTER_TEST_MAIN(RecordingTimeTest)
#include "RecordingTimeTest.moc"
