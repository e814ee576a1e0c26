#include "engine/measure/FrameMeasurer.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

using Painter = std::function<void(cv::Mat& frame, int index)>;

constexpr int frameCount = 40;
constexpr int dotCount = 12;

cv::Point computeZoneCenter(int index)
{
    return {220 + index * 37 % 200, 330 + index % 5 * 8};
}

void paintDots(cv::Mat& frame, int index)
{
    cv::RNG random(index + 1);
    for (int dot = 0; dot < dotCount; ++dot)
        cv::circle(frame, {60 + 44 * dot + random.uniform(0, 30), random.uniform(120, 260)}, 2, 250, cv::FILLED);
}

void paintProcess(cv::Mat& frame, int index)
{
    paintDots(frame, index);
    cv::circle(frame, computeZoneCenter(index), 11 + index % 3, 255, cv::FILLED);
}

std::vector<Measurement> calibrateAndMeasure(const std::vector<Frame>& frames, ProfileOverrides overrides = {})
{
    std::vector<Frame> sample;
    for (std::size_t index = 0; index < frames.size(); index += 2)
        sample.push_back(frames[index]);
    const auto [backgroundModel, profile, otsuLevels] = calibrateFrames(sample, 1000, {});
    const FrameMeasurer measurer(backgroundModel, overrides.applyTo(profile));
    std::vector<Measurement> measurements(frames.size());
    std::ranges::transform(frames, measurements.begin(),
                           [&](const Frame& frame) { return measurer.measureFrame(frame); });
    return measurements;
}

/// Returns 640 x 480 frames drawn by `painters` in order, with added Gaussian `noise`.
std::vector<Frame> renderFrames(const std::vector<Painter>& painters, double noise = 1.5)
{
    std::vector<Frame> frames;
    cv::RNG random(1);
    for (int index = 0; index < frameCount; ++index) {
        cv::Mat pixels(480, 640, CV_8U, 6);
        for (const Painter& paint : painters)
            paint(pixels, index);
        cv::Mat noiseImage(pixels.size(), CV_16S);
        random.fill(noiseImage, cv::RNG::NORMAL, 0, noise);
        cv::add(pixels, noiseImage, pixels, pixels < 255, CV_8U);
        frames.push_back({.pixels = pixels, .index = index});
    }
    return frames;
}

void paintChamber(cv::Mat& frame, int /*index*/)
{
    for (int stripe = 0; stripe < 9; ++stripe)
        cv::line(frame, {80 * stripe, 0}, {80 * stripe - 90, 480}, 40 + 10 * stripe, 25);
}

Measurement measureFirstFrame(const QString& path)
{
    const auto source = openVideo(path);
    const auto [backgroundModel, profile, otsuLevels] = calibrateVideo(*source, {});
    return FrameMeasurer(backgroundModel, profile).measureFrame(source->readFrame(0));
}

class CalibrationTest : public QObject {
    Q_OBJECT

private slots:
    void ignoresStaticFeatures_data()
    {
        QTest::addColumn<Painter>("surroundings");
        QTest::addColumn<double>("noise");
        const auto addRow = [](const char* name, const Painter& painter, double noise = 1.5) {
            QTest::newRow(name) << painter << noise;
        };
        addRow("uniform gray background", [](cv::Mat& frame, int) { frame.setTo(99); });
        addRow("noisy sensor", [](cv::Mat& frame, int) { frame.setTo(40); }, 12);
        addRow("chamber light that comes on", [](cv::Mat& frame, int index) { frame.setTo(index < 28 ? 6 : 120); });
        addRow("lit chamber", paintChamber);
        addRow("bright plate under the zone",
               [](cv::Mat& frame, int) { frame(cv::Rect(180, 290, 290, 110)).setTo(150); });
        addRow("hot pixels, also in the zone's path", [](cv::Mat& frame, int) {
            for (int pixel = 0; pixel < 30; ++pixel)
                frame.at<std::uint8_t>(pixel % 2 == 0 ? 20 + pixel : 346, 30 + 19 * pixel) = 255;
        });
        addRow("reflection larger than the zone",
               [](cv::Mat& frame, int) { cv::circle(frame, {540, 420}, 35, 255, cv::FILLED); });
        addRow("clock", [](cv::Mat& frame, int index) {
            cv::putText(frame, cv::format("12:07:%02d.%03d", index / 7, index * 137 % 1000), {20, 50},
                        cv::FONT_HERSHEY_DUPLEX, 1, 255, 2);
        });
        addRow("gray frame counter", [](cv::Mat& frame, int index) {
            cv::putText(frame, std::to_string(1000 + index * 211), {500, 460}, cv::FONT_HERSHEY_SIMPLEX, 0.7, 200, 2);
        });
    }

    void ignoresStaticFeatures()
    {
        QFETCH(Painter, surroundings);
        QFETCH(double, noise);
        for (const std::optional<double> threshold : {std::optional<double>(), std::optional(0.7)}) {
            for (const Measurement& measurement :
                 calibrateAndMeasure(renderFrames({surroundings, paintProcess}, noise), {.threshold = threshold})) {
                QVERIFY(measurement.isLaserOn());
                VERIFY_NEAR(cv::norm(measurement.getZone().center -
                                     cv::Point2f(computeZoneCenter(static_cast<int>(measurement.frame)))),
                            0, 2);
                QCOMPARE(measurement.spatters.size(), dotCount);
            }
        }
    }

    void ignoresGhostReflection_data()
    {
        QTest::addColumn<double>("strength");
        QTest::newRow("below the threshold") << 0.2;
        QTest::newRow("above the threshold") << 0.7;
        QTest::newRow("as bright as the process") << 0.97;
    }

    void ignoresGhostReflection()
    {
        QFETCH(double, strength);
        const auto paintGhost = [=](cv::Mat& frame, int) {
            cv::Mat ghost;
            cv::warpAffine(frame, ghost, cv::Matx23d(1, 0, -57.4, 0, 1, 71.3), frame.size());
            frame = cv::max(frame, ghost * strength);
        };
        const auto paintStreak = [](cv::Mat& frame, int index) {
            cv::circle(frame, computeZoneCenter(index), 12, 255, cv::FILLED);
            cv::line(frame, {150, 40 + 5 * index}, {350, 60 + 5 * index}, 255, 2);
        };
        std::size_t detectedDotCount = 0;
        for (const Measurement& measurement : calibrateAndMeasure(renderFrames({paintProcess, paintGhost}))) {
            QVERIFY(measurement.isLaserOn());
            VERIFY_NEAR(cv::norm(measurement.getZone().center -
                                 cv::Point2f(computeZoneCenter(static_cast<int>(measurement.frame)))),
                        0, 2);
            QVERIFY(measurement.spatters.size() <= dotCount);
            detectedDotCount += measurement.spatters.size();
        }
        QVERIFY(detectedDotCount >= frameCount * dotCount * 99 / 100); // A dot may coincide with another's ghost.
        for (const Measurement& measurement :
             calibrateAndMeasure(renderFrames({paintStreak, paintGhost}), {MeasurementMethod::Streaks}))
            VERIFY_NEAR(measurement.computeSegmentLengthPx(), 2 * 200 + 40, 70);
    }

    void ignoresGlintLitOnlyDuringLasing()
    {
        for (const int radiusPx : {5, 25}) {
            const auto paintLasing = [=](cv::Mat& frame, int index) {
                if (index >= frameCount / 2)
                    return;
                paintProcess(frame, index);
                cv::circle(frame, {540, 420}, radiusPx, 240, cv::FILLED);
            };
            for (const Measurement& measurement : calibrateAndMeasure(renderFrames({paintLasing}))) {
                const auto index = static_cast<int>(measurement.frame);
                QCOMPARE(measurement.isLaserOn(), index < frameCount / 2);
                QCOMPARE(measurement.spatters.size(), measurement.isLaserOn() ? dotCount : 0);
                VERIFY_NEAR(measurement.isLaserOn()
                                ? cv::norm(measurement.getZone().center - cv::Point2f(computeZoneCenter(index)))
                                : 0,
                            0, 2);
            }
        }
    }

    void detectsDimLasingButNotRecoater()
    {
        const auto paintBuild = [](cv::Mat& frame, int index) {
            paintDots(frame, index);
            if (index < 34)
                cv::circle(frame, computeZoneCenter(index), index < 26 ? 12 : 9, index < 26 ? 255 : 70, cv::FILLED);
            else if (index >= 37)
                frame(cv::Rect(100 * index - 3600, 280, 24, 200)).setTo(70);
        };
        for (const Measurement& measurement : calibrateAndMeasure(renderFrames({paintBuild}))) {
            QCOMPARE(measurement.isLaserOn(), measurement.frame < 34);
            if (measurement.isLaserOn())
                QCOMPARE(measurement.spatters.size(), dotCount);
        }
    }

    void searchesForLasingMissingFromSample()
    {
        // Too dim for the paper's threshold, and on in 5 frames of 600.
        std::vector<cv::Mat> frames(600, cv::Mat(96, 128, CV_8U, 6));
        for (int index = 331; index < 336; ++index) {
            frames[index] = frames.front().clone();
            cv::circle(frames[index], {20 * index - 6600, 50}, 8, 100, cv::FILLED);
        }
        for (const QString codec : {"-c:v rawvideo", "-c:v libx264 -crf 5"}) {
            const auto source = openVideo(encodeVideo("rare.avi", frames, codec));
            const auto [backgroundModel, profile, otsuLevels] = calibrateVideo(*source, {});
            VERIFY_NEAR(profile.levels.threshold, 47.0 / 255, 0.05);
            QVERIFY(FrameMeasurer(backgroundModel, profile).measureFrame(source->readFrame(333)).isLaserOn());
        }
    }

    void roundTripsBackgroundModelAndRejectsCorruptFields()
    {
        const auto paintLamp = [](cv::Mat& frame, int) { cv::circle(frame, {540, 420}, 35, 255, cv::FILLED); };
        BackgroundModel backgroundModel =
            calibrateFrames(renderFrames({paintChamber, paintLamp, paintProcess}), 1000, {}).backgroundModel;
        backgroundModel.ghostOffsetsPx = {{-30, 12}};
        const BackgroundModel restored =
            BackgroundModel::fromCbor(QCborValue::fromCbor(backgroundModel.toCbor().toCborValue().toCbor()).toMap());
        QVERIFY(isSameImage(restored.smoothBackground, backgroundModel.smoothBackground) &&
                isSameImage(restored.background, backgroundModel.background));
        QVERIFY(!restored.ignoredMask.empty() && isSameImage(restored.ignoredMask, backgroundModel.ignoredMask));
        QVERIFY(restored.noise == backgroundModel.noise && restored.ghostOffsetsPx == backgroundModel.ghostOffsetsPx);
        QVERIFY(BackgroundModel::fromCbor(calibrateFrames(renderFrames({paintDots}), 1000, {}).backgroundModel.toCbor())
                    .isFeatureless());

        for (const auto& [key, invalidValue] : QCborMap{{"size", QCborArray{640, 481}},
                                                        {"bit_depth", 40},
                                                        {"noise", qQNaN()},
                                                        {"ignored", QByteArray("\x7f\xff\xff\xff?")},
                                                        {"ghosts", QCborArray{QCborArray{1 << 30, 0}}}}) {
            QCborMap damaged = backgroundModel.toCbor();
            damaged[key.toString()] = invalidValue;
            VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(BackgroundModel::fromCbor(damaged)); }),
                            "damaged");
        }
    }

    void ignoresChamberEdgesInSegmentDetection()
    {
        const auto paintStreak = [](cv::Mat& frame, int index) {
            cv::circle(frame, computeZoneCenter(index), 12, 255, cv::FILLED);
            cv::line(frame, {100, 40 + 5 * index}, {300, 40 + 5 * index}, 255, 2);
        };
        for (const Measurement& measurement :
             calibrateAndMeasure(renderFrames({paintChamber, paintStreak}), {MeasurementMethod::Streaks}))
            VERIFY_NEAR(measurement.computeSegmentLengthPx(), 2 * 200 + 40,
                        70); // both edges, and some of the zone's rim
    }

    void detectsStationaryMeltPool_data()
    {
        QTest::addColumn<int>("flickerPx");
        QTest::addColumn<bool>("withLamp");
        QTest::newRow("steady") << 0 << false;
        QTest::newRow("flickering") << 2 << false;
        QTest::newRow("flickering beside a larger lamp") << 2 << true;
    }

    void detectsStationaryMeltPool()
    {
        QFETCH(int, flickerPx);
        QFETCH(bool, withLamp);
        const auto paintPool = [=](cv::Mat& frame, int index) {
            cv::circle(frame, {320, 350}, 12 + index % 3 * flickerPx, 255, cv::FILLED);
            if (withLamp)
                cv::circle(frame, {560, 420}, 30, 255, cv::FILLED);
        };
        for (const Measurement& measurement : calibrateAndMeasure(renderFrames({paintDots, paintPool}))) {
            QVERIFY(measurement.isLaserOn());
            QVERIFY(measurement.getZone().center == cv::Point2f(320, 350));
            QCOMPARE(measurement.spatters.size(), dotCount);
        }
    }

    void detectsNothingInVideoWithoutProcess()
    {
        const std::vector<Painter> painters{
            [](cv::Mat& frame, int) { frame.setTo(0); }, [](cv::Mat& frame, int) { frame.setTo(255); },
            [](cv::Mat& frame, int) { cv::circle(frame, {300, 300}, 20, 255, cv::FILLED); },
            [](cv::Mat& frame, int index) { cv::RNG(index + 1).fill(frame, cv::RNG::UNIFORM, 0, 256); }};
        for (const Painter& painter : painters)
            for (const Measurement& measurement : calibrateAndMeasure(renderFrames({painter})))
                QVERIFY(!measurement.isLaserOn() && measurement.spatters.empty());
        for (const int side : {1, 2, 5})
            QVERIFY(!calibrateAndMeasure({{cv::Mat(side, side, CV_8U, 200)}}).front().isLaserOn());
    }

    void rejectsLampAsMeltPoolAtAnyNoiseLevel()
    {
        for (const double noise : {1.2, 1.4, 2.4, 3.3})
            QVERIFY(!calibrateAndMeasure(
                         renderFrames({[](cv::Mat& frame, int) { cv::circle(frame, {300, 300}, 20, 255, cv::FILLED); }},
                                      noise))
                         .front()
                         .isLaserOn());
    }

    void ignoresHotPixelsInSingleImage()
    {
        const auto paintHotPixels = [](cv::Mat& frame, int) {
            for (int x = 5; x < 600; x += 9)
                frame.at<std::uint8_t>(30, x) = 255;
        };
        QCOMPARE(calibrateAndMeasure({renderFrames({paintHotPixels, paintProcess}).front()}).front().spatters.size(),
                 dotCount);
    }

    void marksNoiseAboveUserThresholdAsCrowded()
    {
        const Measurement noise =
            calibrateAndMeasure(renderFrames({[](cv::Mat& frame, int) { frame.setTo(100); }}, 20), {.threshold = 0.5})
                .front();
        QVERIFY(noise.frameError == FrameError::TooManyBlobs && noise.spatters.empty());
    }

    void derivesFullScaleFromSignificantBits()
    {
        for (const auto& [gain, bits] :
             {std::pair(4.01, 10), std::pair(16.05, 12), std::pair(64.2, 14), std::pair(257.0, 16)}) {
            std::vector<Frame> frames = renderFrames({paintProcess});
            for (Frame& frame : frames) {
                frame.pixels.convertTo(frame.pixels, CV_16U, gain);
                frame.bitDepth = 16;
            }
            QCOMPARE(calibrateFrames(frames, {}, {}).backgroundModel.bitDepth, bits);
            QCOMPARE(calibrateAndMeasure(frames, {.threshold = 0.9}).front().spatters.size(), dotCount);
        }
    }

    void matchesGroundTruthOfSimulatedBuilds()
    {
        for (const SimulationConfig& simulation :
             {createHighSpeedSimulation({40, 160}, 60, 70),
              SimulationConfig{.layerEnergies = {40, 160}, .framesPerLayer = 10, .gapFrameCount = 6}}) {
            SimulatedVideoSource simulator(simulation);
            const auto [backgroundModel, profile, otsuLevels] = calibrateVideo(simulator, {});
            QCOMPARE(profile.method, simulation.camera == SimulationConfig::Camera::Consumer
                                         ? MeasurementMethod::Streaks
                                         : MeasurementMethod::Points);
            QVERIFY(backgroundModel.ignoredMask.empty());
            const FrameMeasurer measurer(backgroundModel, profile);
            for (FrameIndex index = 0; index < simulator.getInfo().frameCount; ++index) {
                const std::optional<HeatedZone> zone = measurer.measureFrame(simulator.readFrame(index)).findZone();
                const std::optional<cv::Point2d> expectedCenter = simulator.computeGroundTruth(index).heatedZoneCenter;
                QCOMPARE(zone.has_value(), expectedCenter.has_value());
                VERIFY_NEAR(zone ? cv::norm(cv::Point2d(zone->center) - *expectedCenter) / zone->radiusPx : 0, 0, 0.6);
            }
        }
    }

    void distinguishesDenseSpatterFromNoiseAndCameraMotion()
    {
        SimulatedVideoSource simulator({.layerEnergies = {500}, .noiseSigma = 1});
        const Calibration calibration = calibrateVideo(simulator, {});
        QVERIFY(calibration.hasLasing());
        VERIFY_NEAR(calibration.backgroundModel.noise, 1, 1);
    }

    void matchesAuthorsLaserStateInRealStills()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const QFileInfoList stills =
            QDir(getExternalDataPath("footage/real/melt-pool-stills")).entryInfoList({"n*.png", "s*.png"});
        QCOMPARE(stills.size(), 7);
        for (const QFileInfo& still : stills)
            QCOMPARE(measureFirstFrame(still.filePath()).isLaserOn(), !still.fileName().startsWith("none"));
    }

    void detectsNoLasingInHandheldVideo()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        for (const QString name : {"100_0306.AVI", "Sony_ILCE-7M3.mts"}) {
            const Measurement first = measureFirstFrame(getExternalDataPath("camera-files/consumer/" + name));
            QVERIFY(!first.isLaserOn() && first.spatters.empty() && first.frameError == FrameError::None);
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(CalibrationTest)
#include "CalibrationTest.moc"
