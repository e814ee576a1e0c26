#include "engine/anomaly/BuildAnalyzer.h"
#include "engine/anomaly/PartSummary.h"
#include "tests/support/MeasuredProduction.h"
#include "tests/support/Testing.h"

#include <random>
#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Returns a build of constant square parts with short layers.
ProductionConfig createConfig(int laserCount, int partCount, std::vector<ProductionFault> faults = {})
{
    return {.laserCount = laserCount,
            .partCount = partCount,
            .layerCount = 100,
            .faults = std::move(faults),
            .recoatingS = 1.5,
            .shapePeriodLayerCount = 0};
}

/// Passes the measurements of a simulated production build to an analyzer.
struct ProductionRun {
    explicit ProductionRun(const ProductionConfig& config, DetectionSettings settings = {})
        : build(config), analyzer(std::move(settings), build.getProfile(), build.getFps())
    {
    }

    void addLayers(int firstLayer, int lastLayer)
    {
        build.generateLayers(firstLayer, lastLayer, [this](Measurement measurement, const ProductionTruth& truth) {
            if (modifyMeasurement)
                modifyMeasurement(measurement);
            analyzer.addMeasurement(measurement);
            takeUpdate();
            if (!truth.lasers.empty())
                statesByLayer[truth.layer].insert(analyzer.getStatus().state);
            if (const std::optional<UnavailableReason> reason = analyzer.getStatus().unavailableReason)
                reasonsByLayer[truth.layer].insert(*reason);
        });
    }

    void takeUpdate()
    {
        const BuildUpdate update = analyzer.takeUpdate();
        history.appendUpdate(update);
        windows.append_range(update.windows);
    }

    void restart()
    {
        analyzer.finishAnalysis();
        takeUpdate();
        analyzer = {{history.getLatestReference()}, build.getProfile(), build.getFps(), history};
    }

    /// Returns the first letter of the state of each of the true parts in `layer`; "cannot_tell" gives "c".
    [[nodiscard]] QString formatStates(int layer) const
    {
        QString states;
        for (int partIndex = 0; partIndex < build.getSimulation().getConfig().partCount; ++partIndex)
            for (const ExposureRecord& exposure : history.exposures)
                if (exposure.layer == layer && exposure.scannedArea.contains(build.computePartCenter(partIndex)))
                    states += stateNames.getName(exposure.state).front();
        return states;
    }

    [[nodiscard]] QString formatLog() const
    {
        QStringList lines;
        for (const LogEntry& entry : history.log)
            lines << entry.formatMessage();
        return lines.join('\n');
    }

    MeasuredProduction build;
    BuildAnalyzer analyzer;
    std::function<void(Measurement&)> modifyMeasurement;
    BuildHistory history;
    std::vector<MetricWindow> windows;
    std::map<int, std::set<MonitorState>> statesByLayer; ///< In the frames with lasing.
    std::map<int, std::set<UnavailableReason>> reasonsByLayer;
};

class ProductionAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void findsNearestLevelAsLinearSearchDoes()
    {
        cv::RNG random(1);
        const auto drawContext = [&random] {
            return ScanContext{ScanPass::Hatch, 0, {random.uniform(-50.0F, 700.0F), random.uniform(-50.0F, 550.0F)}};
        };
        LevelTable table({640, 512}, {});
        for (int index = 0; index < 300; ++index)
            table.addLevel({drawContext()});
        for (int trial = 0; trial < 2000; ++trial) {
            const ScanContext context = drawContext();
            const auto computeDistancePx = [&](const ReferenceLevel& level) {
                return cv::norm(level.context.position - context.position);
            };
            const auto nearest = std::ranges::min_element(table.getLevels(), {}, computeDistancePx);
            const std::size_t index = nearest - table.getLevels().begin();
            QVERIFY(table.findLevelIndex(context) ==
                    (computeDistancePx(*nearest) <= 32 ? std::optional(index) : std::nullopt));
        }
    }

    void predictsUncertainLevelFromItsNeighbors()
    {
        std::vector<ReferenceLevel> levels;
        for (const float x : {100.0F, 140.0F, 180.0F})
            levels.push_back({{ScanPass::Hatch, 0, {x, 100}}, {}, 0.02 * 0.02, 6, true});
        levels[1] = {levels[1].context, {}, 0.3 * 0.3, 1, false};
        levels[1].offsets[Metric::Glare] = -0.7F;
        const LevelPrediction prediction = LevelTable({640, 512}, levels).predictLevel(levels[1].context);
        QVERIFY(prediction.status == LevelPrediction::Status::NewPosition);
        QVERIFY(prediction.levelIndex == 1U);
        VERIFY_NEAR(prediction.offsets[Metric::Glare], 0, 0.05);
    }

    void namesScopeAndCause_data()
    {
        QTest::addColumn<ProductionFault>("fault");
        QTest::addColumn<Anomaly::Scope>("scope");
        QTest::addColumn<Anomaly::Cause>("cause");
        QTest::addColumn<QString>("expectedStates");
        using enum Anomaly::Scope;
        using enum Anomaly::Cause;
        QTest::newRow("part") << ProductionFault{9, 10, 0.6, 1, 2} << Part << LackOfFusion << "ooao";
        QTest::newRow("build") << ProductionFault{9, 10, 1.5} << Build << Keyhole << "aaaa";
        QTest::newRow("gas") << ProductionFault{9, 10, 1, 0.3} << Build << GasFlow << "aaaa";
        QTest::newRow("laser") << ProductionFault{9, 10, 0.65, 1, std::nullopt, 1} << Laser << LaserImbalance << "ooaa";
    }

    void namesScopeAndCause()
    {
        QFETCH(ProductionFault, fault);
        QFETCH(Anomaly::Scope, scope);
        QFETCH(Anomaly::Cause, cause);
        QFETCH(QString, expectedStates);
        ProductionRun run(createConfig(2, 4, {fault}));
        run.addLayers(1, 12);
        QVERIFY2(run.history.alarms.size() == 1, qPrintable(run.formatLog()));
        const BuildHistory::Alarm& alarm = run.history.alarms[0];
        QCOMPARE(alarm.initialEntry.anomaly->layer, 9);
        QCOMPARE(alarm.currentAnomaly.scope, scope);
        QCOMPARE(alarm.currentAnomaly.cause, cause);
        QCOMPARE(alarm.currentAnomaly.parts.size(), expectedStates.count('a'));
        QCOMPARE(run.formatStates(10), expectedStates);
        for (const int goodLayer : {8, 12}) {
            QCOMPARE(run.formatStates(goodLayer), "oooo");
            QCOMPARE(run.statesByLayer[goodLayer], std::set{MonitorState::Ok});
        }
    }

    void namesLaserThatSharesPart()
    {
        // Parts 2 and 3 belong to different lasers, and have merged after layer 6.
        ProductionConfig config = createConfig(2, 6, {{15, 15, 0.55, 1, std::nullopt, 0}});
        config.shapePeriodLayerCount = 12;
        ProductionRun run(config);
        run.addLayers(1, 16);
        QVERIFY2(run.history.alarms.size() == 1, qPrintable(run.formatLog()));
        QCOMPARE(run.history.alarms[0].currentAnomaly.scope, Anomaly::Scope::Laser);
    }

    void acceptsRimOfGrowingPart()
    {
        ProductionConfig config = createConfig(1, 2);
        config.partSizeMm = 12;
        config.shapePeriodLayerCount = 120;
        ProductionRun run(config);
        run.addLayers(1, 30);
        QVERIFY2(run.history.alarms.empty(), qPrintable(run.formatLog()));
        for (const ExposureRecord& exposure : run.history.exposures)
            QVERIFY2(exposure.layer < 8 || std::abs(exposure.energyDeviation) < 0.6,
                     qPrintable(QString::number(exposure.layer)));
    }

    void refinesLayerVarianceButIgnoresDrift_data()
    {
        QTest::addColumn<double>("referenceSd");
        QTest::addColumn<double>("trueSd");
        QTest::newRow("missed") << 0.0 << 0.03;
        QTest::newRow("overestimated") << 0.06 << 0.02;
        QTest::newRow("absent") << 0.0 << 0.0;
    }

    void refinesLayerVarianceButIgnoresDrift()
    {
        QFETCH(double, referenceSd);
        QFETCH(double, trueSd);
        constexpr double exposureSd = 0.01;
        ReferenceModel reference{.layerCount = 6};
        reference.indicators[Indicator::Energy].statistics.betweenLayerVariance = referenceSd * referenceSd;
        LayerVarianceEstimator estimator(reference);
        std::mt19937 generator(1);
        std::normal_distribution noise(0.0, std::hypot(exposureSd, trueSd));
        for (int layer = 0; layer < 600; ++layer) {
            const ExposureEvidence exposure = [&] {
                ExposureEvidence evidence;
                evidence.estimates.values.fill({0.1 + 0.001 * layer + noise(generator), exposureSd * exposureSd});
                return evidence;
            }();
            estimator.addLayer(poolExposures(estimator.getEffect(), std::array{&exposure}));
        }
        VERIFY_NEAR(std::sqrt(estimator.getEffect().variances[Indicator::Energy]), trueSd, 0.004);
    }

    void detectsChangeAtStatedLimit()
    {
        ProductionRun good(createConfig(1, 4));
        good.addLayers(1, 8);
        const DetectionLimit limit = *good.analyzer.getStatus().detectionLimit;
        QVERIFY(limit.buildEnergyChange < limit.partEnergyChange && limit.buildEnergyChange < 0.25);
        ProductionRun run(createConfig(1, 4, {{9, 10, 1 + limit.buildEnergyChange}}));
        run.addLayers(1, 10);
        QCOMPARE(run.history.alarms.size(), 1U);
    }

    void ignoresOutlyingLayerInReference()
    {
        for (const double energyFactor : {0.8, 1.6}) {
            ProductionRun run(createConfig(1, 4, {{3, 3, energyFactor}, {9, 10, 0.75}}));
            run.addLayers(1, 10);
            QCOMPARE(run.formatStates(8), "oooo");
            QCOMPARE(run.formatStates(10), "aaaa");
        }
    }

    void raisesAlarmAgainWhenWorse()
    {
        ProductionRun run(createConfig(1, 2, {{8, 20, 0.7}, {12, 20, 0.5}}));
        run.addLayers(1, 14);
        QVERIFY2(run.history.alarms.size() == 2, qPrintable(run.formatLog()));
        VERIFY_NEAR(run.history.alarms[0].currentAnomaly.energyChange, -0.3, 0.1);
        QCOMPARE(run.history.alarms[1].initialEntry.anomaly->layer, 12);
        QCOMPARE(run.history.alarms[1].currentAnomaly.previousAlarmNumber, 1);
        QCOMPARE(run.history.alarms[1].lastLayer, 14);
        // The estimate assumes proportional responses, and overstates a change this large.
        VERIFY_NEAR(run.history.alarms[1].currentAnomaly.energyChange, -0.65, 0.15);
    }

    void learnsNewPassesButNoDrift()
    {
        // Part 5 is on supports up to layer 8; its down-skin and hatch follow the reference's six layers.
        ProductionConfig config =
            createConfig(1, 6, {{.firstLayer = 17, .lastLayer = 30, .energyFactor = 0.75, .isDrift = true}});
        config.shapePeriodLayerCount = 48;
        ProductionRun run(config);
        run.addLayers(1, 17);
        QVERIFY2(run.history.alarms.empty(), qPrintable(run.formatLog()));
        QVERIFY(run.reasonsByLayer[9].contains(UnavailableReason::LearningPass));
        QCOMPARE(run.formatStates(9)[4], 'c');
        QCOMPARE(run.formatStates(16), "oooooo");
        run.addLayers(18, 30);
        QCOMPARE(run.history.alarms.back().currentAnomaly.scope, Anomaly::Scope::Build);
        VERIFY_NEAR(run.history.alarms.back().currentAnomaly.energyChange, -0.25, 0.08);
    }

    void givesSameAlarmsFromStoredWindows()
    {
        ProductionRun run(createConfig(2, 4, {{8, 8, 0.6, 1, 0}, {12, 12, 1.4}}));
        run.addLayers(1, 13);
        const std::shared_ptr<const ReferenceModel> reference = run.history.getLatestReference();
        AnomalyDetector detector(
            std::make_shared<const ReferenceModel>(ReferenceModel::fromBytes(reference->toBytes(), {})),
            reference->windowLengths, {});
        std::vector<double> alarmTimesS;
        for (const MetricWindow& window : run.windows)
            if (!window.hasFlag(MetricWindow::NotEvaluated) && detector.evaluateWindow(window).hasNewAlarm())
                alarmTimesS.push_back(window.endS);
        QCOMPARE(run.history.alarms.size(), 2U);
        QCOMPARE(alarmTimesS,
                 (std::vector{run.history.alarms[0].initialEntry.timeS, run.history.alarms[1].initialEntry.timeS}));
    }

    void continuesLearningAfterRestart()
    {
        ProductionRun run(createConfig(2, 4, {{9, 9, 0.6, 1, 3}}));
        run.addLayers(1, 4);
        run.restart();
        QCOMPARE(run.analyzer.getLearnedLayerCount(), 4);
        run.addLayers(5, 7);
        run.restart();
        run.addLayers(8, 9);
        QCOMPARE(run.formatStates(7), "oooo");
        QCOMPARE(run.formatStates(9), "oooa");
    }

    void recordsLayersMissedInOutage_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"no frames", "restart", "saturated"})
            QTest::newRow(kind) << kind;
    }

    void recordsLayersMissedInOutage()
    {
        QFETCH(QString, kind);
        ProductionRun run(createConfig(1, 3));
        run.addLayers(1, 8);
        if (kind == "restart")
            run.restart();
        if (kind == "saturated") {
            run.modifyMeasurement = [](Measurement& measurement) {
                measurement = {
                    .frame = measurement.frame, .timeS = measurement.timeS, .imageQuality = {.background = 1}};
            };
            run.addLayers(9, 12);
            QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::Saturated);
            run.modifyMeasurement = nullptr;
        }
        run.addLayers(13, 15);
        for (int layer = 9; layer <= 12; ++layer)
            QCOMPARE(run.formatStates(layer), "ccc");
        QCOMPARE(run.formatStates(15), "ooo");
        QCOMPARE(run.history.exposures.size(), 3U * 15);
        QVERIFY(std::ranges::is_sorted(run.history.exposures, {}, &ExposureRecord::startS));
        QCOMPARE(std::ranges::count(run.history.log, 4, &LogEntry::missedLayerCount), 1);
    }

    void reportsLoopingVideo()
    {
        ProductionRun run(createConfig(1, 2));
        run.addLayers(1, 8);
        const FrameRange layer = run.build.getSimulation().computeFrameRange(8, 8);
        const FrameIndex frameCount = layer.last + 1 - layer.first;
        run.modifyMeasurement = [&](Measurement& measurement) {
            measurement.frame += frameCount;
            *measurement.timeS += static_cast<double>(frameCount) / run.build.getFps();
        };
        run.addLayers(8, 8);
        QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::Looping);
        run.addLayers(9, 10);
        QCOMPARE(run.statesByLayer[10], std::set{MonitorState::Ok});
    }

    void isNeverOkWithoutPower()
    {
        ProductionConfig config = createConfig(1, 2, {{10, 10, 0.2}});
        config.energyStdDev = 0.12;
        ProductionRun run(config);
        run.addLayers(1, 9);
        QCOMPARE(run.analyzer.getStatus().unavailableReason, UnavailableReason::LowSensitivity);
        QVERIFY(run.analyzer.getStatus().detectionLimit->buildEnergyChange > 0.3);
        QCOMPARE(run.statesByLayer[9], std::set{MonitorState::NotMonitored});
        QCOMPARE(run.formatStates(9), "cc");
        run.addLayers(10, 10);
        QCOMPARE(run.formatStates(10), "aa");
    }
};

} // namespace

SPATTER_TEST_MAIN(ProductionAnalysisTest)
#include "ProductionAnalysisTest.moc"
