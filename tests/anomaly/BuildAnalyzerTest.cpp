#include "engine/anomaly/BuildAnalyzer.h"
#include "engine/anomaly/PartSummary.h"
#include "engine/core/VersionedCborFormat.h"
#include "tests/support/MeasuredBuild.h"
#include "tests/support/Testing.h"

#include <QCborMap>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Passes the measurements of a synthetic build directly to an analyzer.
struct AnalyzedBuild {
    explicit AnalyzedBuild(DetectionSettings settings = {}, MeasurementMethod method = MeasurementMethod::Points,
                           std::uint64_t seed = 1)
        : build(method, 0.025, seed,
                [this](Measurement measurement) {
                    if (modifyMeasurement)
                        modifyMeasurement(measurement);
                    if (!isSubsampling)
                        analyzer.addMeasurement(measurement);
                    else if (measurement.frame % 20 == 0)
                        analyzer.addSubsampledMeasurement(measurement);
                    history.appendUpdate(analyzer.takeUpdate());
                    ++frameCountByState[analyzer.getStatus().state];
                }),
          analyzer(std::move(settings), build.getProfile(), build.getFps())
    {
    }

    void addLayers(int layerCount, const std::vector<double>& energies = {80, 80, 80}, double exposureS = 0.5)
    {
        for (int layer = 0; layer < layerCount; ++layer)
            build.simulateLayer(energies, exposureS);
    }

    [[nodiscard]] const MonitorStatus& getStatus() const { return analyzer.getStatus(); }

    /// Ends the build, and returns the layer and part of each exposure, such as "1A 1B 2A".
    [[nodiscard]] QString formatLayersAndParts()
    {
        analyzer.finishAnalysis();
        history.appendUpdate(analyzer.takeUpdate());
        QStringList labels;
        for (const ExposureRecord& exposure : history.exposures)
            labels << QString::number(exposure.layer) + exposure.part;
        return labels.join(' ');
    }

    std::function<void(Measurement&)> modifyMeasurement;
    bool isSubsampling = false;
    MeasuredBuild build;
    BuildAnalyzer analyzer;
    BuildHistory history;
    std::map<MonitorState, int> frameCountByState;
};

DetectionSettings createSettingsWithReference(MeasurementMethod method = MeasurementMethod::Points)
{
    AnalyzedBuild referenceBuild({.referenceLayerCount = 8}, method, 99);
    referenceBuild.addLayers(9);
    return {referenceBuild.history.getLatestReference()};
}

class BuildAnalyzerTest : public QObject {
    Q_OBJECT

    DetectionSettings m_pointSettings = createSettingsWithReference();

private slots:
    void learnsReferenceFromFirstLayers()
    {
        AnalyzedBuild run({.referenceLayerCount = 4});
        run.addLayers(4);
        QCOMPARE(run.getStatus().unavailableReason, UnavailableReason::Learning);
        QCOMPARE(run.frameCountByState.size(), 1U);
        run.addLayers(2);
        QCOMPARE(run.history.getLatestReference()->layerCount, 4);
        QCOMPARE(run.history.getLatestReference()->exposureCount, 12);
        VERIFY_NEAR(run.history.getLatestReference()->lasingS, 6, 1e-9);
        VERIFY_NEAR(run.frameCountByState[MonitorState::Ok], 6 * 560 - 350, 100); // The first result is delayed.;
    }

    void raisesAlarmWithinOneSecondOfEnergyChange_data()
    {
        QTest::addColumn<bool>("isStreakMethod");
        QTest::addColumn<double>("energy");
        for (const bool isStreakMethod : {false, true})
            for (const int energy : {50, 130})
                QTest::addRow("%s to %d", isStreakMethod ? "streaks" : "points", energy)
                    << isStreakMethod << 1.0 * energy;
    }

    void raisesAlarmWithinOneSecondOfEnergyChange()
    {
        QFETCH(bool, isStreakMethod);
        QFETCH(double, energy);
        const MeasurementMethod method = isStreakMethod ? MeasurementMethod::Streaks : MeasurementMethod::Points;
        AnalyzedBuild run(createSettingsWithReference(method), method, static_cast<std::uint64_t>(energy));
        run.addLayers(20);
        QVERIFY(run.history.alarms.empty());
        QVERIFY(run.frameCountByState[MonitorState::Warning] < run.frameCountByState[MonitorState::Ok] / 20);
        run.addLayers(1, {energy, energy});
        QCOMPARE(run.history.alarms.size(), 1U);
        const Anomaly anomaly = *run.history.alarms[0].initialEntry.anomaly;
        QCOMPARE(anomaly.layer, 21);
        VERIFY_CONTAINS(anomaly.formatDescription(), energy > 80 ? "% more spatter" : "% less spatter");
    }

    void keepsOneAlarmAcrossGapsUntilCleared()
    {
        AnalyzedBuild run(m_pointSettings);
        run.addLayers(2);
        QCOMPARE(run.getStatus().state, MonitorState::LaserOff);
        run.addLayers(3, {130, 130, 130});
        run.build.simulateLaserOff(5);
        QCOMPARE(run.getStatus().state, MonitorState::Alarm);
        run.addLayers(2);
        QCOMPARE(run.getStatus().state, MonitorState::LaserOff);
        QCOMPARE(run.history.alarms.size(), 1U);
        QCOMPARE(run.history.alarms[0].lastLayer, 5);
        QCOMPARE(run.history.exposures[13].state, MonitorState::Alarm);
        QCOMPARE(run.history.exposures.back().state, MonitorState::Ok);
        run.addLayers(1, {130, 130, 130});
        QCOMPARE(run.history.alarms.size(), 2U);
        QCOMPARE(computeMergedAnomaly(run.history, run.history.alarms[0]).part, "A, B, C");
    }

    void accumulatesSmallPartDeviationOverLayers()
    {
        AnalyzedBuild run({.referenceLayerCount = 12});
        run.addLayers(13, std::vector<double>(6, 80), 0.12);
        run.addLayers(12, {80, 80, 130, 80, 80, 80}, 0.12);
        QCOMPARE(run.history.alarms.size(), 1U);
        QCOMPARE(run.history.alarms[0].initialEntry.anomaly->part, "C");
        for (const ExposureRecord& exposure : run.history.exposures)
            QVERIFY(exposure.part == "C" || exposure.state != MonitorState::Alarm);
    }

    void tracksLayersAndParts()
    {
        AnalyzedBuild threePartBuild;
        threePartBuild.addLayers(2, {80, 80, 80}, 0.1);
        threePartBuild.build.simulateLaserOff(1);
        threePartBuild.build.simulateExposure(80, 0.002, 0); // a flash
        threePartBuild.build.simulateLaserOff(0.1);
        threePartBuild.build.simulateExposure(80, 0.1, 2);
        threePartBuild.build.simulateLaserOff(0.1);
        QCOMPARE(threePartBuild.formatLayersAndParts(), "1A 1B 1C 2A 2B 2C 3C");

        AnalyzedBuild singlePartBuild;
        for (const double pauseS : {4, 4, 4, 40, 4, 4}) {
            singlePartBuild.build.simulateExposure(80, 0.05, 0);
            singlePartBuild.build.simulateLaserOff(pauseS);
        }
        QCOMPARE(singlePartBuild.formatLayersAndParts(), "1A 2A 3A 4A 5A 6A");
    }

    void preservesLayerCountAcrossMissedFrames()
    {
        AnalyzedBuild threePartBuild;
        threePartBuild.addLayers(1);
        threePartBuild.build.simulateLaserOff(1);
        threePartBuild.build.simulateExposure(80, 0.2, 0);
        threePartBuild.build.simulateLaserOff(0.15);
        threePartBuild.build.simulateExposure(80, 0.2, 1);
        threePartBuild.build.dropFrames(0.1);
        threePartBuild.build.simulateExposure(80, 0.2, 1);
        threePartBuild.build.simulateLaserOff(0.15);
        threePartBuild.addLayers(1);
        QCOMPARE(threePartBuild.formatLayersAndParts(), "1A 1B 1C 2A 2B 3A 3B 3C");

        AnalyzedBuild singlePartBuild;
        for (int layer = 0; layer < 3; ++layer) {
            singlePartBuild.build.simulateExposure(80, 0.2, 0);
            singlePartBuild.build.simulateLaserOff(2);
            singlePartBuild.build.dropFrames(0.5);
            singlePartBuild.build.simulateLaserOff(2);
        }
        QCOMPARE(singlePartBuild.formatLayersAndParts(), "1A 2A 3A");
    }

    void detectsMidLayerCameraShiftAcrossRestart()
    {
        AnalyzedBuild run(m_pointSettings);
        run.addLayers(3);
        run.build.simulateLaserOff(1);
        run.build.simulateExposure(80, 0.25, 0);
        run.modifyMeasurement = [](Measurement& measurement) {
            for (HeatedZone& zone : measurement.zones)
                zone.center.y += 120;
        };
        run.build.simulateExposure(80, 0.25, 0);
        run.addLayers(2);
        QCOMPARE(run.getStatus().unavailableReason, UnavailableReason::CameraShifted);
        const auto isCameraShiftedAfterRestart = [&] {
            return BuildAnalyzer(m_pointSettings, run.build.getProfile(), run.build.getFps(), run.history)
                .isCameraShifted();
        };
        QVERIFY(isCameraShiftedAfterRestart());

        run.history.appendUpdate(
            {.log = {{.event = LogEntry::Event::Calibrated, .timeS = run.build.getCurrentTimeS()}}});
        run.isSubsampling = true;
        run.build.simulateLaserOff(0.5);
        run.isSubsampling = false;
        run.addLayers(3);
        QCOMPARE(run.getStatus().state, MonitorState::LaserOff);
        QVERIFY(!isCameraShiftedAfterRestart());
    }

    void countsExposuresDuringCalibrationWithoutEvaluation()
    {
        AnalyzedBuild run(m_pointSettings);
        run.isSubsampling = true;
        run.addLayers(1, {130, 130, 130});
        run.build.simulateLaserOff(1);
        run.build.simulateExposure(80, 0.25, 0);
        QCOMPARE(run.getStatus().unavailableReason, UnavailableReason::Calibrating);
        run.isSubsampling = false;
        run.build.simulateExposure(80, 0.25, 0);
        run.build.simulateLaserOff(0.15);
        run.addLayers(1);
        QCOMPARE(run.formatLayersAndParts(), "1A 1B 1C 2A 3A 3B 3C");
        QCOMPARE(run.history.exposures[2].state, MonitorState::NotMonitored);
        QCOMPARE(run.history.exposures[5].state, MonitorState::Ok);
        QVERIFY(run.history.alarms.empty());
    }

    void appliesExposureCorrectionsToAlarm()
    {
        AnalyzedBuild run(m_pointSettings);
        run.addLayers(2);
        run.addLayers(3, {130});
        QCOMPARE(run.formatLayersAndParts(), "1A 1B 1C 2A 2B 2C 3A 4A 5A");
        const auto applyCorrection = [&](const Correction& correction) {
            run.history.appendUpdate({.log = {{.event = LogEntry::Event::Corrected, .correction = correction}}});
        };
        const BuildHistory::Alarm& alarm = run.history.alarms.at(0);
        const int layer = alarm.initialEntry.anomaly->layer;
        applyCorrection({0, 8, 100});
        applyCorrection({8, 8, 1});
        applyCorrection({6, 8, 0, "Hinge"});
        QCOMPARE(alarm.initialEntry.anomaly->layer, layer + 100);
        QCOMPARE(alarm.initialEntry.anomaly->part, "Hinge");
        QCOMPARE(alarm.lastLayer, 106);
    }

    void separatesUserPartsWithoutGap()
    {
        AnalyzedBuild run({.regions = {{{"bracket", {230, 280, 65, 100}}, {"A", {296, 280, 70, 100}}}}});
        for (const int partIndex : {0, 1})
            run.build.simulateExposure(80, 0.1, partIndex);
        run.build.simulateLaserOff(0.1);
        run.build.simulateExposure(80, 0.1, 2);
        run.build.simulateLaserOff(0.1);
        QCOMPARE(run.formatLayersAndParts(), "1bracket 1A 1B");

        // A layer that starts with a flash on a neighboring part is still a new layer.
        run.build.simulateLaserOff(2);
        run.build.simulateExposure(80, 0.002, 1);
        run.build.simulateExposure(80, 0.1, 0);
        run.build.simulateLaserOff(0.1);
        QCOMPARE(run.formatLayersAndParts(), "1bracket 1A 1B 2bracket");
    }

    void reportsMissingFramesAsNotMonitored()
    {
        AnalyzedBuild run(m_pointSettings);
        run.addLayers(2);
        run.modifyMeasurement = [](Measurement& measurement) {
            measurement = {.frame = measurement.frame,
                           .timeS = measurement.timeS,
                           .frameError = measurement.frame % 5 == 0 ? FrameError::None : FrameError::DecodeFailed};
        };
        run.build.simulateLaserOff(3);
        QCOMPARE(run.getStatus().unavailableReason, UnavailableReason::FramesMissed);
        run.modifyMeasurement = [](Measurement& measurement) {
            measurement = {
                .frame = measurement.frame, .timeS = measurement.timeS, .frameError = FrameError::DecodeFailed};
        };
        run.build.simulateLaserOff(1);
        QCOMPARE(run.getStatus().unavailableReason, UnavailableReason::NoSignal);
        run.modifyMeasurement = nullptr;
        run.build.dropFrames(2);
        run.addLayers(2);
        QCOMPARE(run.getStatus().state, MonitorState::LaserOff);
        QVERIFY(run.history.alarms.empty());
        // Of 17.9 s, 6 s had few or no frames; startup and recovery reduce the coverage further.
        VERIFY_NEAR(run.history.computeCoverage(), 0.64, 0.02);
    }

    void distinguishesFrozenOrDarkStreamFromLaserOff()
    {
        AnalyzedBuild frozen(m_pointSettings);
        frozen.addLayers(1);
        frozen.modifyMeasurement = [](Measurement& measurement) { measurement.imageQuality.pixelHash = 7; };
        frozen.build.simulateLaserOff(4);
        QCOMPARE(frozen.getStatus().unavailableReason, UnavailableReason::Frozen);

        AnalyzedBuild black(m_pointSettings);
        black.modifyMeasurement = [](Measurement& measurement) { measurement.imageQuality.pixelHash = 7; };
        black.addLayers(1);
        black.build.simulateLaserOff(20);
        QCOMPARE(black.getStatus().state, MonitorState::LaserOff);

        AnalyzedBuild covered(m_pointSettings);
        covered.addLayers(1);
        covered.modifyMeasurement = [](Measurement& measurement) { measurement.imageQuality.background = 0.002F; };
        covered.build.simulateLaserOff(1);
        QCOMPARE(covered.getStatus().unavailableReason, UnavailableReason::Dark);
    }

    void roundTripsReferenceAndRejectsInvalidInput()
    {
        const QByteArray bytes = m_pointSettings.reference->toBytes();
        const ReferenceModel decoded = ReferenceModel::fromBytes(bytes, "file");
        QCOMPARE(decoded.toBytes(), bytes);
        QCOMPARE(decoded.statistics[Metric::SpatterQuantity].mean,
                 m_pointSettings.reference->statistics[Metric::SpatterQuantity].mean);
        VERIFY_CONTAINS(
            captureErrorMessage([&] { static_cast<void>(ReferenceModel::fromBytes(bytes.chopped(9), "file")); }),
            "file: The file is damaged");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            static_cast<void>(ReferenceModel::fromBytes(
                                VersionedCborFormat{"Spatterscope reference", 99}.encodeContent({}), "file"));
                        }),
                        "newer version");
        VERIFY_CONTAINS(decoded.checkCompatibility({1280, 1024}, 1000, false), "640 × 512");
        VERIFY_CONTAINS(decoded.checkCompatibility({640, 512}, 500, false), "1000 fps");
    }
};

} // namespace

SPATTER_TEST_MAIN(BuildAnalyzerTest)
#include "BuildAnalyzerTest.moc"
