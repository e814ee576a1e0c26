#include "engine/features/SlidingFeatureWindow.h"
#include "engine/measure/PolarGrid.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

#include <complex>
#include <numbers>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr double pi = std::numbers::pi;

MeasurementProfile createProfileWith100PxRadius()
{
    return {.frameSize = {640, 480}, .regionPx = cv::Size(200, 200)};
}

Measurement createLaserOnFrame(FrameIndex frame, std::vector<Segment> segments = {})
{
    return {frame, static_cast<double>(frame) / 1000, {HeatedZone{{0, 0}, 8}}, std::move(segments)};
}

Segment createRandomSegment(cv::RNG& random)
{
    const auto createRandomPoint = [&] {
        return cv::Point2f(random.uniform(-120.F, 120.F), random.uniform(-120.F, 120.F));
    };
    return {createRandomPoint(), createRandomPoint()};
}

double getFeatureValue(const SlidingFeatureWindow& featureWindow, const QString& name)
{
    return featureWindow.computeFeatures().at(featureWindow.getNames().indexOf(name));
}

class SlidingFeatureWindowTest : public QObject {
    Q_OBJECT

private slots:
    void matchesCellLengthsOfSampledSegment()
    {
        constexpr int stepCount = 4000;
        cv::RNG random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const int sectorCount = std::array{1, 2, 3, 4, 36}.at(trial % 5);
            const int ringCount = random.uniform(1, 9);
            const Segment segment = createRandomSegment(random);
            std::vector<double> lengths(static_cast<std::size_t>(sectorCount) * ringCount);
            for (const CellSegment& cellSegment :
                 PolarGrid(sectorCount, ringCount, 100).splitSegments({&segment, 1}, {3, -4}))
                lengths[cellSegment.cellIndex] += cellSegment.lengthPx;
            for (int step = 0; step < stepCount; ++step) {
                const cv::Point2d point =
                    segment.from + (segment.to - segment.from) * ((step + 0.5) / stepCount) - cv::Point2f(3, -4);
                const int sector =
                    static_cast<int>(std::fmod(std::atan2(-point.y, point.x) / (2 * pi) + 1, 1) * sectorCount);
                if (const int ring = static_cast<int>(cv::norm(point) / 100 * ringCount); ring < ringCount)
                    lengths[ring * sectorCount + sector] -= segment.computeLengthPx() / stepCount;
            }
            VERIFY_NEAR(cv::norm(lengths, cv::NORM_INF), 0, 0.2);
        }
    }

    void computesPolarCellValues()
    {
        // Both segments are in the inner ring of the first quadrant, whose bisector is at 45°: one parallel to it, one
        // horizontal.
        SlidingFeatureWindow featureWindow(
            {.sectorCount = 4, .ringCount = 2, .windowFrameCount = 2, .hasZoneRadius = true},
            createProfileWith100PxRadius(), 1000);
        QVERIFY(!featureWindow.addFrame(createLaserOnFrame(0, {{{10, -10}, {20, -20}}})));
        QVERIFY(featureWindow.addFrame(createLaserOnFrame(1, {{{35, -5}, {5, -5}}})));

        const double diagonal = std::sqrt(200);
        const double total = diagonal + 30;
        const double meanOrientation = 30 * (-pi / 4) / total;
        std::vector<double> expected{
            total, meanOrientation, 2, (30 - diagonal) / std::numbers::sqrt2,
            std::sqrt((diagonal * meanOrientation * meanOrientation + 30 * std::pow(-pi / 4 - meanOrientation, 2)) /
                      total)};
        expected.resize(40);
        expected.push_back(8);
        QCOMPARE(featureWindow.getNames().size(), 41);
        for (std::size_t index = 0; index < expected.size(); ++index)
            VERIFY_NEAR(featureWindow.computeFeatures().at(index), expected[index], 1e-5);
    }

    void binsStreakByPositionLengthAndBrightness()
    {
        MeasurementProfile profile = createProfileWith100PxRadius();
        profile.levels.zoneRadiusPx = 10;
        SlidingFeatureWindow featureWindow({.kind = FeatureKind::Physical, .windowFrameCount = 2}, profile, 1000);
        // A vertical streak of 32 px, with its midpoint 60 px above the zone.
        featureWindow.addFrame(createLaserOnFrame(0, {{{0, -44}, {0, -76}, 2, 0.5}}));
        featureWindow.addFrame(createLaserOnFrame(1));
        for (const auto& [name, expected] : {std::pair("amount", 16.0 + 5),
                                             {"distance_3", 16 + 5},
                                             {"distance_2", 5},
                                             {"direction_3", 8 + 5},
                                             {"direction_4", 8 + 5},
                                             {"direction_10", 5},
                                             {"length_3", 0.5 + 0.3},
                                             {"brightness_3", 16 + 5},
                                             {"drift", 0.05}})
            VERIFY_NEAR(std::exp(getFeatureValue(featureWindow, name)), expected, 1e-3);
    }

    void ignoresZonePositionAndSpeed()
    {
        cv::RNG random(3);
        SlidingFeatureWindow stationary({FeatureKind::Physical}, createProfileWith100PxRadius(), 1000);
        SlidingFeatureWindow moving({FeatureKind::Physical}, createProfileWith100PxRadius(), 1000);
        for (int frame = 0; frame < 13; ++frame) {
            Measurement measurement = createLaserOnFrame(frame, {createRandomSegment(random)});
            stationary.addFrame(measurement);
            for (cv::Point2f* position :
                 {&measurement.zones[0].center, &measurement.segments[0].from, &measurement.segments[0].to})
                *position += cv::Point2f(7, 3) * frame;
            moving.addFrame(measurement);
        }
        VERIFY_NEAR(cv::norm(stationary.computeFeatures(), moving.computeFeatures(), cv::NORM_INF), 0, 1e-4);
    }

    void computesTrajectoryRateSpeedAndDecay()
    {
        MeasurementProfile profile = createProfileWith100PxRadius();
        profile.method = MeasurementMethod::Points;
        SlidingFeatureWindow featureWindow({FeatureKind::Physical}, profile, 1000);
        for (int frame = 0; frame < 30; ++frame) {
            // One spatter per frame, each rotated 70° from the previous one, at 12 px per frame.
            Measurement measurement = createLaserOnFrame(frame);
            for (int age = 1; age <= 6; ++age) {
                const std::complex position = std::polar(12.0 * age, (frame - age) * 70 * pi / 180);
                measurement.spatters.push_back(
                    {cv::Point2d(position.real(), position.imag()), 9, 1, std::exp(-0.25F * static_cast<float>(age))});
            }
            featureWindow.addFrame(measurement);
        }
        VERIFY_NEAR(std::exp(getFeatureValue(featureWindow, "flight_rate")), 1 + 0.2, 1e-3);
        VERIFY_NEAR(std::exp(getFeatureValue(featureWindow, "flight_speed")), 12 + 1, 1e-3);
        VERIFY_NEAR(std::exp(-getFeatureValue(featureWindow, "flight_lifetime")), 0.25 + 0.05, 1e-3);
    }

    void assignsFeaturesToGroupsAndPatches()
    {
        for (const QString& kind : featureKindNames.getAllNames()) {
            const SlidingFeatureWindow featureWindow({.kind = featureKindNames.parseName(kind), .hasZoneRadius = true},
                                                     createProfileWith100PxRadius(), 1000);
            std::vector<int> useCounts(featureWindow.size());
            for (const FeatureGroup& group : featureWindow.getGroups())
                for (const int feature : group.features)
                    ++useCounts.at(feature);
            QCOMPARE(std::ranges::count(useCounts, 1), featureWindow.size());
        }
        SlidingFeatureWindow polar({.windowFrameCount = 1}, createProfileWith100PxRadius(), 1000);
        polar.addFrame(createLaserOnFrame(0, {{{-10, -60}, {-12, -62}}}));
        for (const FeaturePatch& patch : polar.getPatches()) {
            const bool hasNonzeroFeature =
                std::ranges::any_of(patch.features, [&](int feature) { return polar.computeFeatures()[feature] != 0; });
            QCOMPARE(hasNonzeroFeature,
                     patch.fromDeg == 90 && patch.toDeg == 120 && patch.innerPx == 50 && patch.outerPx == 75);
        }
    }

    void removesExpiredFramesExactly()
    {
        cv::RNG random(2);
        SlidingFeatureWindow longRunning({.windowFrameCount = 5}, createProfileWith100PxRadius(), 1000);
        SlidingFeatureWindow reference({.windowFrameCount = 5}, createProfileWith100PxRadius(), 1000);
        for (int frame = 0; frame < 500; ++frame) {
            const Measurement measurement =
                createLaserOnFrame(frame, {createRandomSegment(random), createRandomSegment(random)});
            longRunning.addFrame(measurement);
            if (frame >= 495)
                reference.addFrame(measurement);
        }
        QVERIFY(longRunning.computeFeatures() == reference.computeFeatures());
    }

    void skipsScanJumpsAndResetsAfterGaps()
    {
        SlidingFeatureWindow featureWindow({.windowFrameCount = 2}, createProfileWith100PxRadius(), 1000);
        featureWindow.addFrame(createLaserOnFrame(0));
        QVERIFY(!featureWindow.addFrame({30, 0.03}));
        QVERIFY(featureWindow.addFrame(createLaserOnFrame(61))); // after 60 ms without lasing
        QVERIFY(!featureWindow.addFrame(createLaserOnFrame(123)));
        QCOMPARE(featureWindow.getFrameCount(), 1);
    }

    void treatsEveryPauseAsGapWithoutFrameRate()
    {
        SlidingFeatureWindow featureWindow({.windowFrameCount = 2}, createProfileWith100PxRadius(), std::nullopt);
        featureWindow.addFrame(createLaserOnFrame(0));
        QVERIFY(featureWindow.addFrame(createLaserOnFrame(1)));
        QVERIFY(!featureWindow.addFrame(createLaserOnFrame(3)));
    }

    void excludesEmptyFrameFromMeanK()
    {
        SlidingFeatureWindow featureWindow({.kind = FeatureKind::Points, .windowFrameCount = 2},
                                           createProfileWith100PxRadius(), 1000);
        Measurement triangle = createLaserOnFrame(0);
        triangle.spatters = {{{0, 0}}, {{6, 0}}, {{0, 4}}};
        featureWindow.addFrame(triangle);
        featureWindow.addFrame(createLaserOnFrame(1));
        VERIFY_NEAR(featureWindow.computeFeatures().at(0), 640 * 480 * 6 / 9.0, 0.1);
        QCOMPARE(featureWindow.computeFeatures().at(32), 1.5F);
        QCOMPARE(featureWindow.computeFeatures().at(33), 6.0F);
    }
};

} // namespace

SPATTER_TEST_MAIN(SlidingFeatureWindowTest)
#include "SlidingFeatureWindowTest.moc"
