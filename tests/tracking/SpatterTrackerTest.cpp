#include "engine/tracking/SpatterTracker.h"
#include "engine/tracking/Trajectory.h"
#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

#include <map>
#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

const HeatedZone zone{{300, 400}, 10};

/// Leaves the zone's center at `launchTime`, and is visible while it is outside the zone and younger than `lifetime`.
struct Droplet {
    double launchTime;
    cv::Point2f velocity;
    double lifetime = 12;
};

Measurement createMeasurement(const std::vector<Droplet>& droplets, FrameIndex frame)
{
    Measurement measurement{frame, static_cast<double>(frame) / 1000, {zone}};
    for (const Droplet& droplet : droplets)
        if (const double age = static_cast<double>(frame) - droplet.launchTime;
            age * cv::norm(droplet.velocity) > zone.radiusPx && age < droplet.lifetime)
            measurement.spatters.push_back(
                {zone.center + droplet.velocity * age, 9, 1, static_cast<float>(8 * std::exp(-0.1 * age))});
    return measurement;
}

std::vector<Trajectory> trackTrajectories(const std::vector<Measurement>& frames)
{
    SpatterTracker tracker(1000);
    std::vector<Trajectory> trajectories;
    const auto collectEndedTracks = [&] {
        for (const Track& track : tracker.getEndedTracks())
            if (const std::optional<Trajectory> trajectory = Trajectory::fromTrack(track))
                trajectories.push_back(*trajectory);
    };
    for (const Measurement& frame : frames) {
        tracker.addMeasurement(frame);
        collectEndedTracks();
    }
    tracker.endAllTracks();
    collectEndedTracks();
    return trajectories;
}

std::vector<Measurement> createMeasurements(const std::vector<Droplet>& droplets, int frameCount)
{
    std::vector<Measurement> measurements(frameCount);
    for (int frame = 0; frame < frameCount; ++frame)
        measurements[frame] = createMeasurement(droplets, frame);
    return measurements;
}

/// Returns the F1 score of the associations between simulated droplets, observed with noisy centroids in every
/// `stride`th frame.
double computeAssociationF1Score(double energy, int stride, float magnification)
{
    const SimulatedVideoSource simulator(createHighSpeedSimulation({energy}, 200 * stride));
    cv::RNG random(1);
    SpatterTracker tracker(std::nullopt);
    std::map<std::uint64_t, TrackId> previousIdByDroplet;
    std::set<TrackId> previousTrackIds;
    double correctCount = 0;
    double predictedCount = 0;
    double trueCount = 0;
    for (int frame = 0; frame < 200; ++frame) {
        const GroundTruth truth = simulator.computeGroundTruth(frame * stride);
        Measurement measurement{frame, {}, {HeatedZone{*truth.heatedZoneCenter * magnification, 10 * magnification}}};
        std::vector<std::uint64_t> droplets;
        for (const GroundTruth::ParticleSegment& droplet : truth.particles) {
            if (droplet.integratedIntensity < 600 || cv::norm(droplet.end - *truth.heatedZoneCenter) < 12)
                continue;
            const cv::Point2d noise(random.gaussian(0.3), random.gaussian(0.3));
            measurement.spatters.push_back(
                {droplet.end * magnification + noise, 9, 1, static_cast<float>(droplet.integratedIntensity / 255)});
            droplets.push_back(droplet.id);
        }
        tracker.addMeasurement(measurement);
        std::map<std::uint64_t, TrackId> idByDroplet;
        for (std::size_t index = 0; index < droplets.size(); ++index) {
            const TrackId id = idByDroplet[droplets[index]] = tracker.getTrackIds()[index];
            trueCount += previousIdByDroplet.contains(droplets[index]) ? 1 : 0;
            predictedCount += previousTrackIds.contains(id) ? 1 : 0;
            correctCount +=
                previousIdByDroplet.contains(droplets[index]) && previousIdByDroplet[droplets[index]] == id ? 1 : 0;
        }
        previousIdByDroplet = idByDroplet;
        previousTrackIds = {tracker.getTrackIds().begin(), tracker.getTrackIds().end()};
    }
    return trueCount > 500 ? 2 * correctCount / (predictedCount + trueCount) : 0;
}

class SpatterTrackerTest : public QObject {
    Q_OBJECT

private slots:
    void associatesSimulatedDropletsAcrossRatesAndScales_data()
    {
        QTest::addColumn<double>("energy");
        QTest::addColumn<int>("stride");
        QTest::addColumn<float>("magnification");
        QTest::addColumn<double>("minScore");
        QTest::newRow("nominal") << 80.0 << 1 << 1.0F << 0.98;
        QTest::newRow("dense") << 160.0 << 1 << 1.0F << 0.98;
        QTest::newRow("magnified") << 80.0 << 1 << 3.0F << 0.98;
        QTest::newRow("half the rate") << 80.0 << 2 << 1.0F << 0.9;
    }

    void associatesSimulatedDropletsAcrossRatesAndScales()
    {
        QFETCH(double, energy);
        QFETCH(int, stride);
        QFETCH(float, magnification);
        QFETCH(double, minScore);
        VERIFY_NEAR(computeAssociationF1Score(energy, stride, magnification), 1, 1 - minScore);
    }

    void measuresTrajectorySpeedAngleAndLifetime()
    {
        const std::vector<Trajectory> trajectories =
            trackTrajectories(createMeasurements({{1.5, {9, -12}, 8}, {4.5, {-20, 0}, 12}}, 25));
        QCOMPARE(trajectories.size(), 2);
        QVERIFY((trajectories[0].frames == FrameRange{3, 9}));
        QCOMPARE(trajectories[0].lifetime, 7);
        VERIFY_NEAR(trajectories[0].speedPx, 15, 1e-3);
        VERIFY_NEAR(trajectories[0].angleDeg, 36.87, 0.01);
        VERIFY_NEAR(trajectories[1].angleDeg, -90, 0.01);
    }

    void tracksSpatterWithUnobservedLaunchWithoutTrajectory()
    {
        const std::vector<Measurement> frames = createMeasurements({{-4, {9, -12}}}, 6);
        QVERIFY(trackTrajectories(frames).empty());
        SpatterTracker tracker(1000);
        for (const Measurement& frame : frames)
            tracker.addMeasurement(frame);
        QCOMPARE(tracker.getTrails().at(0).size(), 6);
        QVERIFY(tracker.getTrails()[0].back() == frames.back().spatters[0].centroid);
    }

    void continuesTrackAcrossOcclusionAndDroppedFrames()
    {
        std::vector<Measurement> frames = createMeasurements({{0.5, {9, -12}, 14}}, 16);
        frames[6].spatters.clear();
        frames.erase(frames.begin() + 9, frames.begin() + 11);
        for (std::size_t index = 0; index < frames.size(); ++index)
            // Only the timestamps reveal the dropped frames.
            frames[index].frame = static_cast<FrameIndex>(index);
        const std::vector<Trajectory> trajectories = trackTrajectories(frames);
        QCOMPARE(trajectories.size(), 1);
        QCOMPARE(trajectories[0].lifetime, 13);
    }

    void endsTracksAtSeek()
    {
        const std::vector<Measurement> frames = createMeasurements({{0.5, {3, -4}, 40}}, 30);
        for (const int nextIndex : {4, 20}) {
            SpatterTracker tracker(1000);
            for (int frame = 0; frame < 9; ++frame)
                tracker.addMeasurement(frames[frame]);
            const TrackId previousId = tracker.getTrackIds()[0];
            tracker.addMeasurement(frames[nextIndex]);
            QVERIFY(tracker.getTrackIds()[0] != previousId);
            QCOMPARE(tracker.getEndedTracks().size(), 1);
        }
    }

    void tracksOnlyBrightestSpattersButAssignsAllIds()
    {
        cv::RNG random(1);
        SpatterTracker tracker(1000);
        std::set<TrackId> brightestIds;
        for (int frame = 0; frame < 10; ++frame) {
            Measurement measurement = createMeasurement({{-1, {9, -12}}}, frame);
            while (measurement.spatters.size() < 5000)
                measurement.spatters.push_back(
                    {{random.uniform(0.F, 640.F), random.uniform(0.F, 512.F)}, 1, 0.1F, 0.1F});
            tracker.addMeasurement(measurement);
            QCOMPARE(std::set(tracker.getTrackIds().begin(), tracker.getTrackIds().end()).size(), 5000);
            QVERIFY(tracker.getActiveTracks().size() <= 4 * SpatterTracker::maxTrackedCount);
            brightestIds.insert(tracker.getTrackIds()[0]);
        }
        QCOMPARE(brightestIds.size(), 1);
    }
};

} // namespace

SPATTER_TEST_MAIN(SpatterTrackerTest)
#include "SpatterTrackerTest.moc"
