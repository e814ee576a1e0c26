#include "engine/anomaly/BuildAnalyzer.h"
#include "tests/support/MeasuredBuild.h"
#include "tests/support/Testing.h"

#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr float unlitLevel = 0.004F;

/// Passes the measurements of a 50 fps build to an analyzer, with the given `background` and `frameStride`.
struct MonitoredBuild {
    explicit MonitoredBuild(DetectionSettings settings)
        : build(MeasurementMethod::Streaks, 0.025, 1,
                [this](const Measurement& measurement) { addFrame(measurement); }),
          analyzer(std::move(settings), build.getProfile(), build.getFps())
    {
    }

    void addFrame(Measurement measurement)
    {
        measurement.imageQuality.background = background;
        if (measurement.frame % frameStride != 0)
            return;
        analyzer.addMeasurement(measurement);
        history.appendUpdate(analyzer.takeUpdate());
        unavailableReasons.insert(analyzer.getStatus().unavailableReason);
    }

    void addLayers(int layerCount)
    {
        for (int index = 0; index < layerCount; ++index)
            build.simulateLayer({80, 80, 80});
    }

    float background = 0.05F;
    int frameStride = 1;
    MeasuredBuild build;
    BuildAnalyzer analyzer;
    BuildHistory history;
    std::set<std::optional<UnavailableReason>> unavailableReasons;
};

DetectionSettings learnReference(float background)
{
    MonitoredBuild run({.referenceLayerCount = 6});
    run.background = background;
    run.addLayers(7);
    return {run.history.getLatestReference()};
}

class StreamFaultDetectorTest : public QObject {
    Q_OBJECT

    DetectionSettings m_litSettings = learnReference(0.05F);
    DetectionSettings m_unlitSettings = learnReference(unlitLevel);

private slots:
    void detectsLensCoveredFromStartInLitChamber()
    {
        MonitoredBuild run(m_litSettings);
        run.background = unlitLevel;
        run.build.simulateLaserOff(800);
        QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::Dark);
        QCOMPARE(run.history.computeCoverage(), 0);

        run.background = 0.05F;
        run.addLayers(2);
        QCOMPARE(run.analyzer.getStatus().state, MonitorState::LaserOff);
    }

    void detectsLensCoveredFromStartInUnlitChamber()
    {
        MonitoredBuild run(m_unlitSettings);
        run.background = unlitLevel;
        run.build.simulateLaserOff(29);
        QCOMPARE(run.analyzer.getStatus().state, MonitorState::LaserOff);
        run.build.simulateLaserOff(771);
        QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::NoLasing);
        VERIFY_NEAR(run.history.computeCoverage(), 30.0 / 800, 0.002);

        run.addLayers(2);
        QCOMPARE(run.analyzer.getStatus().state, MonitorState::LaserOff);
    }

    void scalesLasingTimeoutWithPausesInUnlitChamber()
    {
        MonitoredBuild run(m_unlitSettings);
        run.background = unlitLevel;
        run.addLayers(1);
        run.build.simulateLaserOff(50);
        run.addLayers(1);
        run.build.simulateLaserOff(140);
        QCOMPARE(run.analyzer.getStatus().state, MonitorState::LaserOff);
        run.build.simulateLaserOff(20);
        QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::NoLasing);
    }

    void acceptsLongPauseInLitChamber()
    {
        MonitoredBuild run(m_litSettings);
        run.addLayers(1);
        run.build.simulateLaserOff(590);
        QCOMPARE(run.analyzer.getStatus().state, MonitorState::LaserOff);
        run.build.simulateLaserOff(20);
        QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::NoLasing);
    }

    void staysUnmonitoredWhileMostFramesAreMissed()
    {
        for (const int frameStride : {4, 10, 25}) {
            MonitoredBuild run(m_litSettings);
            run.addLayers(2);
            run.frameStride = frameStride;
            run.addLayers(1);
            run.unavailableReasons.clear();
            run.addLayers(6);
            QCOMPARE(run.unavailableReasons.size(), 1U);
            QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::FramesMissed);
        }
    }
};

} // namespace

SPATTER_TEST_MAIN(StreamFaultDetectorTest)
#include "StreamFaultDetectorTest.moc"
