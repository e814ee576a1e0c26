#include "engine/tracking/LaserSurvey.h"
#include "tests/support/MeasuredProduction.h"
#include "tests/support/Testing.h"

#include <map>
#include <ranges>
#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr double fps = 200;
const cv::Point2f leftPart(100, 300);
const cv::Point2f rightPart(500, 310);

/// Adds frames with given zone centers to a tracker.
struct ZoneFeeder {
    LaserTracker tracker{fps};
    FrameIndex frame = 0;

    /// Returns the lasers of `centers` in the last of `frameCount` frames.
    std::vector<int> addFrames(int frameCount, const std::vector<cv::Point2f>& centers)
    {
        for (int index = 0; index < frameCount; ++index, ++frame) {
            Measurement measurement{frame, static_cast<double>(frame) / fps};
            for (const cv::Point2f center : centers)
                measurement.zones.push_back({center + cv::Point2f(static_cast<float>(frame % 3) * 8, 0), 8});
            tracker.addMeasurement(measurement);
        }
        return tracker.getAssignment().zoneLasers;
    }
};

/// Counts the pairs of a true laser index and an assigned laser number.
struct ConfusionCounts {
    std::map<int, std::map<int, int>> counts;

    [[nodiscard]] int findModalLaser(int laserIndex) const
    {
        return std::ranges::max_element(counts.at(laserIndex), {}, [](const auto& entry) { return entry.second; })
            ->first;
    }

    /// Returns the fraction of pairs that agree with the modal lasers of `numbering`.
    [[nodiscard]] double computeAccuracy(const ConfusionCounts& numbering) const
    {
        double correctCount = 0;
        double totalCount = 0;
        for (const auto& [laserIndex, countByLaser] : counts) {
            for (const auto& [laser, count] : countByLaser) {
                correctCount += laser == numbering.findModalLaser(laserIndex) ? count : 0;
                totalCount += count;
            }
        }
        return correctCount / totalCount;
    }
};

struct TrackingScore {
    ConfusionCounts zones;
    ConfusionCounts spatters;
    ConfusionCounts segments;
    int laserCount = 0;

    void addFrame(const LaserFrame& frame, const ProductionTruth& truth)
    {
        laserCount = frame.getLaserCount();
        const auto findParticleLaser = [&truth](cv::Point2f position, cv::Point2f ParticleTruth::* member) {
            return std::ranges::min(truth.particles, {},
                                    [&](const ParticleTruth& particle) {
                                        return (particle.*member - position).dot(particle.*member - position);
                                    })
                .laserIndex;
        };
        for (const auto& [zone, laser] : std::views::zip(frame.measurement.zones, frame.assignment.zoneLasers))
            for (const LaserTruth& laserTruth : truth.lasers)
                if (cv::norm(laserTruth.zone.center - zone.center) < zone.radiusPx)
                    ++zones.counts[laserTruth.laserIndex][laser];
        if (frame.measurement.frame % 8 != 0)
            return;
        for (const auto& [spatter, laser] : std::views::zip(frame.measurement.spatters, frame.assignment.spatterLasers))
            ++spatters.counts[findParticleLaser(spatter.centroid, &ParticleTruth::middle)][laser];
        // The first edge of each streak begins at the particle's start.
        for (std::size_t index = 0; index < frame.measurement.segments.size(); index += 2)
            ++segments.counts[findParticleLaser(frame.measurement.segments[index].from, &ParticleTruth::start)]
                             [frame.assignment.segmentLasers[index]];
    }
};

TrackingScore trackBuild(const ProductionConfig& config)
{
    const MeasuredProduction build(config);
    std::vector<ProductionTruth> truths;
    TrackingScore score;
    BufferedLaserTracker tracker(
        build.getFps(), [&](const LaserFrame& frame) { score.addFrame(frame, truths[frame.measurement.frame]); });
    build.generateLayers(1, config.layerCount, [&](const Measurement& measurement, const ProductionTruth& truth) {
        truths.push_back(truth);
        tracker.addMeasurement(measurement);
    });
    tracker.flushFrames();
    return score;
}

class LaserTrackerTest : public QObject {
    Q_OBJECT

private slots:
    void returnsSingleLaserMeasurementWithoutCopy()
    {
        LaserTracker tracker(fps);
        for (const Measurement& measurement :
             {Measurement{0, 0, {}, {}, {{{5, 5}}}}, Measurement{1, 0.005, {{leftPart, 8}}}}) {
            const std::span<const Measurement> lasers = tracker.addMeasurement(measurement);
            QCOMPARE(lasers.size(), 1);
            QCOMPARE(lasers.data(), &measurement);
        }
    }

    void keepsNumberOfJumpingLaser()
    {
        ZoneFeeder feeder;
        feeder.addFrames(20, {leftPart});
        QCOMPARE(feeder.addFrames(1, {rightPart}), std::vector{1});
        feeder.addFrames(1, {rightPart, leftPart}); // A long exposure time shows both ends of a jump.
        QCOMPARE(feeder.addFrames(1, {leftPart}), std::vector{1});
        feeder.addFrames(400, {});
        QCOMPARE(feeder.addFrames(1, {{300, 50}}), std::vector{1});
        QCOMPARE(feeder.tracker.getLaserCount(), 1);
    }

    void ignoresBriefFalseZones()
    {
        ZoneFeeder feeder;
        for (int repetition = 0; repetition < 10; ++repetition) {
            feeder.addFrames(20, {leftPart});
            QCOMPARE(feeder.addFrames(3, {rightPart, leftPart}), (std::vector{noLaser, 1}));
        }
        feeder.addFrames(50, {leftPart, leftPart - cv::Point2f(0, 20)}); // A plume that is detected as a zone.
        QCOMPARE(feeder.tracker.getLaserCount(), 1);
    }

    void keepsLaserOneInFieldOfFalseLaser()
    {
        ZoneFeeder feeder;
        feeder.addFrames(1000, {leftPart});
        feeder.addFrames(6, {leftPart, rightPart});
        feeder.addFrames(50, {leftPart});
        QCOMPARE(feeder.addFrames(5, {rightPart}), std::vector{1});
    }

    void keepsNumbersAcrossLayers()
    {
        ZoneFeeder feeder;
        feeder.addFrames(3, {rightPart});
        QCOMPARE(feeder.addFrames(50, {leftPart, rightPart}), (std::vector{2, 1}));
        feeder.addFrames(400, {});
        QCOMPARE(feeder.addFrames(1, {leftPart}), std::vector{2});
        // The lasers are off in alternate frames while they turn.
        QCOMPARE(feeder.addFrames(1, {rightPart}), std::vector{1});
        QCOMPARE(feeder.addFrames(1, {rightPart, leftPart}), (std::vector{1, 2}));
        QCOMPARE(feeder.tracker.getLaserCount(), 2);
    }

    void numbersSurveyedLasersInRowMajorOrder()
    {
        const std::vector<HeatedZone> zones{{{430, 420}, 9}, {{460, 290}, 8}, {{210, 400}, 8}, {{250, 270}, 7}};
        int frameCount = 0;
        BufferedLaserTracker tracker(fps, [&](const LaserFrame& frame) {
            frameCount += frame.assignment.zoneLasers == std::vector{4, 2, 3, 1} ? 1 : 0;
        });
        for (FrameIndex frame = 0; frame < 30; ++frame)
            tracker.addMeasurement({frame, static_cast<double>(frame) / fps, zones});
        tracker.flushFrames();
        QCOMPARE(frameCount, 30);
    }

    void matchesSimulatedTruth_data()
    {
        using enum ProductionConfig::Camera;
        QTest::addColumn<ProductionConfig::Camera>("camera");
        QTest::addColumn<int>("laserCount");
        QTest::addColumn<int>("partCount");
        QTest::addColumn<double>("minAccuracy");
        QTest::newRow("one laser") << Industrial << 1 << 4 << 1.0;
        QTest::newRow("two lasers") << Industrial << 2 << 6 << 0.9;
        QTest::newRow("four lasers") << Industrial << 4 << 8 << 0.85;
        QTest::newRow("high speed") << HighSpeed << 4 << 4 << 0.97;
        QTest::newRow("streaks") << Consumer << 4 << 8 << 0.9;
    }

    void matchesSimulatedTruth()
    {
        QFETCH(const ProductionConfig::Camera, camera);
        QFETCH(const int, laserCount);
        QFETCH(const int, partCount);
        QFETCH(const double, minAccuracy);
        const TrackingScore score = trackBuild({.camera = camera,
                                                .laserCount = laserCount,
                                                .partCount = partCount,
                                                .layerCount = 3,
                                                .hatchMm = camera == ProductionConfig::Camera::HighSpeed ? 0.8 : 0.2,
                                                .recoatingS = 0.5});
        const double zoneAccuracy = score.zones.computeAccuracy(score.zones);
        const double spatterAccuracy =
            (score.segments.counts.empty() ? score.spatters : score.segments).computeAccuracy(score.zones);
        qInfo("Accuracy: %.3f of zones, %.3f of spatter", zoneAccuracy, spatterAccuracy);

        QCOMPARE(score.laserCount, laserCount);
        std::set<int> numbers;
        for (int laserIndex = 0; laserIndex < laserCount; ++laserIndex)
            numbers.insert(score.zones.findModalLaser(laserIndex));
        QCOMPARE(std::ssize(numbers), laserCount);
        QVERIFY(zoneAccuracy > 0.99);
        QVERIFY(spatterAccuracy >= minAccuracy);
    }
};

} // namespace

SPATTER_TEST_MAIN(LaserTrackerTest)
#include "LaserTrackerTest.moc"
