#include "engine/measure/FrameMeasurer.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/video/simulation/ProductionVideoSource.h"
#include "tests/support/Testing.h"

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

using Painter = std::function<void(cv::Mat& light, int index)>;

constexpr int frameCount = 24;
constexpr int dotCount = 8;
const cv::Size frameSize(320, 240);

cv::Point computePoolCenter(int index)
{
    return {90 + index * 37 % 70, 160 + index % 5 * 8};
}

/// Adds a Gaussian to the 32-bit `light`, which saturates the camera at 255.
void addGlow(cv::Mat& light, cv::Point center, double sigmaPx, double peak)
{
    light.forEach<float>([=](float& value, const int* position) {
        const double distancePx = std::hypot(position[1] - center.x, position[0] - center.y);
        value += static_cast<float>(peak * std::exp(-0.5 * std::pow(distancePx / sigmaPx, 2)));
    });
}

void paintProcess(cv::Mat& light, int index)
{
    cv::RNG random(index + 1);
    for (int dot = 0; dot < dotCount; ++dot)
        cv::circle(light, {20 + 20 * dot + random.uniform(0, 12), random.uniform(90, 125)}, 1, 250, cv::FILLED);
    addGlow(light, computePoolCenter(index), 5, 1500);
}

struct Scene {
    std::vector<Frame> frames;
    Calibration calibration;

    explicit Scene(const std::vector<Painter>& painters)
    {
        cv::RNG random(1);
        for (int index = 0; index < frameCount; ++index) {
            cv::Mat light(frameSize, CV_32F);
            random.fill(light, cv::RNG::NORMAL, 10, 1);
            for (const Painter& paint : painters)
                paint(light, index);
            frames.push_back({.index = index});
            light.convertTo(frames.back().pixels, CV_8U);
        }
        calibration = calibrateFrames(frames, 1000, {});
    }

    [[nodiscard]] FrameMeasurer createMeasurer(MeasurementMethod method, const RigSettings& rigSettings = {}) const
    {
        MeasurementProfile profile = calibration.profile;
        profile.method = method;
        profile.rigSettings = rigSettings;
        return {calibration.backgroundModel, profile};
    }
};

void paintLitPowder(cv::Mat& light, int index)
{
    cv::Mat reflectance(frameSize, CV_32F);
    cv::RNG(7).fill(reflectance, cv::RNG::UNIFORM, 0.4, 1.6);
    cv::Mat glare = cv::Mat::zeros(frameSize, CV_32F);
    addGlow(glare, computePoolCenter(index) + cv::Point(0, 10), 20, 110);
    light += glare.mul(reflectance);
}

class ProductionSceneTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachLaserAndMarksExternalLight_data()
    {
        QTest::addColumn<int>("laserCount");
        QTest::newRow("one laser") << 1;
        QTest::newRow("four lasers") << 4;
    }

    void findsEachLaserAndMarksExternalLight()
    {
        QFETCH(int, laserCount);
        ProductionVideoSource source({.laserCount = laserCount,
                                      .partCount = 4,
                                      .layerCount = 2,
                                      .faults = {{.firstLayer = 2, .gasFlowFactor = 0.3}},
                                      .recoatingS = 1});
        const Calibration calibration = calibrateVideo(source, {});
        const FrameMeasurer measurer(calibration.backgroundModel, calibration.profile);
        int expectedZoneCount = 0;
        int foundZoneCount = 0;
        int falseZoneCount = 0;
        int flashCount = 0;
        std::array<double, 2> glareByLayer{};
        for (FrameIndex index = 0; index < source.getInfo().frameCount; index += source.getInfo().frameCount / 150) {
            const ProductionTruth truth = source.getSimulation().computeGroundTruth(index);
            const Measurement measurement = measurer.measureFrame(source.readFrame(index));
            expectedZoneCount += static_cast<int>(truth.lasers.size());
            for (const HeatedZone& zone : measurement.zones) {
                const bool isReal = std::ranges::any_of(truth.lasers, [&](const LaserTruth& laser) {
                    return cv::norm(laser.zone.center - zone.center) <= zone.radiusPx;
                });
                ++(isReal ? foundZoneCount : falseZoneCount);
                glareByLayer.at(truth.layer - 1) += zone.glare;
            }
            if (truth.isExternallyLit)
                QVERIFY(!measurement.isLaserOn());
            if (truth.phase == ProductionTruth::Phase::FlashAfterRecoating) {
                ++flashCount;
                QVERIFY(measurement.isExternallyLit);
                QVERIFY(measurement.spatters.empty());
            }
        }
        QCOMPARE_GT(flashCount, 0);
        QCOMPARE_GT(foundZoneCount, 0.95 * expectedZoneCount);
        QCOMPARE_LT(falseZoneCount, 0.05 * expectedZoneCount);
        QCOMPARE_GT(glareByLayer[1], 1.5 * glareByLayer[0]);
    }

    void findsLasersThatScanIdenticalPartsTogether()
    {
        ProductionVideoSource source({.laserCount = 2,
                                      .partCount = 2,
                                      .layerCount = 3,
                                      .faults = {{.energyFactor = 0.7, .laserIndex = 1}},
                                      .hatchMm = 0.25,
                                      .recoatingS = 0.5,
                                      .shapePeriodLayerCount = 0});
        const Calibration calibration = calibrateVideo(source, {});
        QVERIFY(!calibration.backgroundModel.hasGhosts());
        QVERIFY(calibration.backgroundModel.ignoredMask.empty());
    }

    void countsOnlySpatter_data()
    {
        QTest::addColumn<Painter>("distraction");
        QTest::newRow("glare on the powder") << Painter(paintLitPowder);
        QTest::newRow("mirrored ghost") << Painter(
            [](cv::Mat& light, int index) { addGlow(light, cv::Point(370, 215) - computePoolCenter(index), 3, 200); });
        QTest::newRow("plume") << Painter(
            [](cv::Mat& light, int index) { addGlow(light, computePoolCenter(index) + cv::Point(18, -8), 10, 190); });
    }

    void countsOnlySpatter()
    {
        QFETCH(Painter, distraction);
        const Scene scene({paintProcess, distraction});
        const FrameMeasurer measurer = scene.createMeasurer(MeasurementMethod::Points);
        double spatterCount = 0;
        for (const Frame& frame : scene.frames) {
            const Measurement measurement = measurer.measureFrame(frame);
            QCOMPARE(measurement.zones.size(), 1);
            const cv::Point2f expectedCenter = computePoolCenter(static_cast<int>(frame.index));
            QCOMPARE_LT(cv::norm(measurement.getZone().center - expectedCenter), 3);
            spatterCount += static_cast<double>(measurement.spatters.size());
        }
        VERIFY_NEAR(spatterCount / frameCount, dotCount, 0.5);
    }

    void acceptsStreakEdgesAndRejectsOutlineOfZone()
    {
        const Scene scene({[](cv::Mat& light, int index) {
            cv::line(light, computePoolCenter(index) + cv::Point(25, -30), {200 + index * 4, 20}, 200, 2);
            addGlow(light, computePoolCenter(index), 10, 1500);
        }});
        const Measurement measurement = scene.createMeasurer(MeasurementMethod::Streaks).measureFrame(scene.frames[0]);
        const double streakLengthPx = cv::norm(computePoolCenter(0) + cv::Point(25, -30) - cv::Point(200, 20));
        VERIFY_NEAR(measurement.computeSegmentLengthPx(), 2 * streakLengthPx, 0.2 * streakLengthPx);
        QCOMPARE_GT(measurement.rejectedSegments.size(), 3U);
    }

    void appliesRigSettings()
    {
        const Scene scene({paintProcess});
        const Frame& frame = scene.frames[0];
        const auto countSpatters = [&](const RigSettings& settings) {
            return scene.createMeasurer(MeasurementMethod::Points, settings).measureFrame(frame).spatters.size();
        };
        QCOMPARE(countSpatters({}), dotCount);
        QCOMPARE(countSpatters({.masks = {{0, 0, 56, 140}}}), dotCount - 2);
        QCOMPARE(countSpatters({.crop = cv::Rect(76, 0, 500, 500)}), dotCount - 3);
        QCOMPARE(countSpatters({.minSpatterAreaPx = 6}), 0);
        QCOMPARE(countSpatters({.maxSpatterAreaPx = 4}), 0);

        const cv::Mat binaryImage = scene.createMeasurer(MeasurementMethod::Points).computeBinaryImage(frame);
        cv::Mat labels;
        QCOMPARE(cv::connectedComponents(binaryImage, labels), dotCount + 2); // With the zone and the background.
    }

    void restoresAutomaticallyMaskedLight()
    {
        const Scene scene(
            {paintProcess, [](cv::Mat& light, int) { cv::circle(light, {290, 30}, 2, 255, cv::FILLED); }});
        const auto countSpatters = [&](const RigSettings& settings) {
            return scene.createMeasurer(MeasurementMethod::Points, settings)
                .measureFrame(scene.frames[0])
                .spatters.size();
        };
        QCOMPARE(countSpatters({}), dotCount);
        QCOMPARE(countSpatters({.unmaskedRegions = {{270, 10, 40, 40}}}), dotCount + 1);
    }
};

} // namespace

SPATTER_TEST_MAIN(ProductionSceneTest)
#include "ProductionSceneTest.moc"
