#include "engine/pipeline/MeasurementPipeline.h"
#include "engine/core/Clip.h"
#include "engine/features/SlidingFeatureWindow.h"
#include "engine/inspection/FrameInspector.h"
#include "engine/pipeline/CachedMeasurements.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/storage/DiskCache.h"
#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QDir>

#include <opencv2/core.hpp>

#include <semaphore>

using namespace spatter;
using namespace spatter::test;

namespace {

std::vector<Measurement> measureDirectly(const QString& path, const TaskContext& task)
{
    const auto source = openVideo(path, task);
    const auto [backgroundModel, profile, otsuLevels] = calibrateVideo(*source, task);
    std::vector<Measurement> measurements;
    measureFrames(*source, FrameMeasurer(backgroundModel, profile), source->getInfo().getFrameRange(), task,
                  [&measurements](Measurement measurement) {
                      return [&measurements, measurement = std::move(measurement)] {
                          measurements.push_back(measurement);
                      };
                  });
    return measurements;
}

std::vector<Measurement> measureThroughCache(const QString& path, FrameRange range = {0, Clip::endOfVideo},
                                             const TaskContext& task = {})
{
    CachedMeasurements video(path, task.createSubtask(0, 0));
    std::vector<Measurement> measurements;
    video.forEachMeasurement(video.getSuggestedProfile(), range, task,
                             [&measurements](const Measurement& measurement) { measurements.push_back(measurement); });
    return measurements;
}

QFileInfoList listCacheFiles()
{
    return QDir(cache::getDirectory()).entryInfoList(QDir::Files, QDir::Size);
}

class MeasurementPipelineTest : public QObject {
    Q_OBJECT

private slots:
    void init() { cache::evictEntries(0); }

    void returnsSameResultsForAnyThreadCount()
    {
        const QString path = writeSimulation("streaks", {.framesPerLayer = 16, .gapFrameCount = 4});
        const std::vector<Measurement> serial = measureDirectly(path, {.threadCount = 1});
        QCOMPARE(serial.size(), 20);
        QCOMPARE_GT(serial.front().segments.size(), 50U);
        QVERIFY(measureDirectly(path, {.threadCount = 7}) == serial);
    }

    void boundsPendingResultsBehindSlowFrame()
    {
        // Each of the other two threads stops at its first frame that leads the slow one by 12 + 2 * threadCount.
        constexpr int slowFrame = 10;
        constexpr int expectedStartedCount = slowFrame + 12 + 2 * 3 + 2;
        SimulatedVideoSource simulator(createHighSpeedSimulation({30}, 100));
        std::counting_semaphore<> startedFrames(0);
        int startedBeforeCompletionCount = 0;
        processFrames(simulator, {0, 99}, {.threadCount = 3}, [&](const Frame& frame) {
            startedFrames.release();
            if (frame.index == slowFrame) {
                while (startedBeforeCompletionCount < expectedStartedCount &&
                       startedFrames.try_acquire_for(std::chrono::minutes(1)))
                    ++startedBeforeCompletionCount;
                // During this work, threads without a limit would start about as many frames each.
                SimulatedVideoSource otherSimulator(createHighSpeedSimulation({30}, 50));
                for (FrameIndex index = 0; index < 50; ++index)
                    static_cast<void>(otherSimulator.readFrame(index));
                while (startedFrames.try_acquire())
                    ++startedBeforeCompletionCount;
            }
            return [] {};
        });
        QCOMPARE(startedBeforeCompletionCount, expectedStartedCount);
    }

    void propagatesErrorFromAnyThread()
    {
        SimulatedVideoSource simulator(createHighSpeedSimulation({30}, 300));
        const auto throwAtFrame40 = [](const Frame& frame) -> OrderedCallback {
            if (frame.index == 40)
                throw Error("broken");
            return [] {};
        };
        QCOMPARE(captureErrorMessage([&] { processFrames(simulator, {0, 299}, {.threadCount = 4}, throwAtFrame40); }),
                 "broken");
    }

    void returnsIdenticalMeasurementsFromCache()
    {
        const QString path = writeSimulation("points", createHighSpeedSimulation({80}, 500, 100));
        const std::vector<Measurement> expected = measureDirectly(path, {});
        QVERIFY(measureThroughCache(path, {300, 310}) == std::vector(expected.begin() + 300, expected.begin() + 311));
        QVERIFY(measureThroughCache(path) == expected);
        QVERIFY(measureThroughCache(path) == expected);

        for (const QFileInfo& file : listCacheFiles())
            writeTemporaryFile("cache/" + file.fileName(), readFileContent(file.filePath()).chopped(7));
        QVERIFY(measureThroughCache(path) == expected);
        VERIFY_CONTAINS(captureErrorMessage([&] { measureThroughCache(path, {0, 600}); }), "the last frame is 599");
    }

    void skipsDamagedFrameAndMeasuresOthers()
    {
        SimulatedVideoSource simulator(createHighSpeedSimulation({80}, 12));
        std::vector<cv::Mat> frames(12);
        for (int index = 0; index < 12; ++index)
            frames[index] = simulator.readFrame(index).pixels;
        QByteArray bytes = readFileContent(encodeVideo("whole.avi", frames, "-c:v png"));
        bytes.replace(bytes.indexOf("IHDR", bytes.size() / 2) - 12, 40, QByteArray(40, 'x'));
        QString warning;
        const std::vector<Measurement> measurements = measureDirectly(
            writeTemporaryFile("damaged.avi", bytes), {.onWarning = [&](const QString& text) { warning = text; }});
        QCOMPARE(std::ranges::count(measurements, FrameError::DecodeFailed, &Measurement::frameError), 1);
        QCOMPARE(std::ranges::count(measurements, true, &Measurement::isLaserOn), 11);
        VERIFY_CONTAINS(warning, "1 frames are damaged");
    }

    void repeatsWarningForRenamedCachedVideo()
    {
        const QByteArray content =
            readFileContent(encodeVideo("ten.avi", std::vector<cv::Mat>(10, cv::Mat::zeros(64, 64, CV_8U))));
        const CachedMeasurements first(writeTemporaryFile("short.avi", content.left(content.size() * 2 / 3)), {});
        QVERIFY(QFile::rename(getTemporaryPath("short.avi"), getTemporaryPath("moved.avi")));

        QString warning;
        bool isCalibrated = false;
        const CachedMeasurements reopened(getTemporaryPath("moved.avi"),
                                          {.onProgress = [&](double) { isCalibrated = true; },
                                           .onWarning = [&](const QString& text) { warning = text; }});
        QVERIFY(!isCalibrated);
        VERIFY_CONTAINS(warning, "moved.avi: The recording is truncated");
    }

    void returnsExactFramesWhenSteppingInBothDirections()
    {
        // Each frame is brighter than the previous one, and so large that the cache holds only one or two dozen.
        const QString path = getTemporaryPath("large.mp4");
        runProcess("ffmpeg", QString("-f lavfi -i nullsrc=2x2,geq=20+2*N:128:128,scale=3200:1800 -frames:v 90 -c:v "
                                     "libx264 -preset ultrafast -qp 1 -g 70 -bf 2")
                                     .split(' ')
                                 << path);
        FrameCache frameCache(openVideo(path));
        const auto decodeFrameNumber = [&frameCache](int index) {
            const double coded = 16 + cv::mean(frameCache.readFrame(index).pixels)[0] * 219 / 255;
            return qRound((coded - 20) / 2);
        };
        for (int index = 89; index >= 30; --index)
            QCOMPARE(decodeFrameNumber(index), index);
        for (const int index : {31, 60, 59, 58, 5, 4, 89, 88, 86, 70, 69, 50, 0})
            QCOMPARE(decodeFrameNumber(index), index);
    }

    void remeasuresChangedVideo()
    {
        const std::vector<Measurement> originalMeasurements =
            measureThroughCache(writeSimulation("changing", createHighSpeedSimulation({80}, 20)));
        QVERIFY(measureThroughCache(writeSimulation("changing", createHighSpeedSimulation({80}, 20, 0, 2))) !=
                originalMeasurements);
    }

    void retainsCompletedChunksAfterCancellation()
    {
        std::stop_source stopSource;
        const TaskContext task{.stopToken = stopSource.get_token(), .onProgress = [&](double fraction) {
                                   if (fraction > 0.6)
                                       stopSource.request_stop();
                               }};
        QVERIFY_THROWS_EXCEPTION(
            TaskCancelled,
            measureThroughCache(writeSimulation("long", createHighSpeedSimulation({80}, 1024)), {0, 1023}, task));
        QCOMPARE(listCacheFiles().size(), 4); // The video's metadata, its background model and two chunks.
    }

    void matchesSequentialPassUnderRandomAccess()
    {
        // Pauses of 30 ms are scan jumps for the first settings, and gaps for the second.
        const QString path = writeSimulation("jumps", createHighSpeedSimulation({60, 90, 120, 80, 70}, 8, 30));
        const std::vector<Measurement> expected = measureDirectly(path, {});
        const std::shared_ptr<VideoSource> source = openVideo(path);
        const auto [backgroundModel, profile, otsuLevels] = calibrateVideo(*source, {});
        FrameInspector inspector(source, backgroundModel);
        cv::RNG random(1);
        for (int trial = 0; trial < 120; ++trial) {
            const int index = random.uniform(0, static_cast<int>(expected.size()));
            const FeatureSettings features{
                .kind = FeatureKind::Points, .windowFrameCount = 20, .maxJumpS = trial < 60 ? 0.06 : 0.01};
            SlidingFeatureWindow featureWindow(features, profile, 1000);
            for (int frame = 0; frame <= index; ++frame)
                featureWindow.addFrame(expected[frame]);
            const FrameResult result = inspector.inspectFrame(index, {profile, features}, {});
            QVERIFY(result.measurement == expected[index]);
            QCOMPARE(result.windowFrameCount, featureWindow.getFrameCount());
            QVERIFY(result.descriptor == featureWindow.computeFeatures());
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(MeasurementPipelineTest)
#include "MeasurementPipelineTest.moc"
