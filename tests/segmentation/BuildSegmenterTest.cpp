#include "engine/segmentation/BuildSegmenter.h"
#include "tests/support/MeasuredProduction.h"
#include "tests/support/Testing.h"

#include <numbers>
#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

/// Collects the events of a segmenter.
struct SegmentedBuild {
    explicit SegmentedBuild(SegmenterSettings initialSettings)
        : settings(std::move(initialSettings)), segmenter(settings)
    {
    }

    void addEvents(const std::vector<SegmentationEvent>& events)
    {
        for (const SegmentationEvent& event : events) {
            if (const auto* interval = std::get_if<ScanInterval>(&event))
                intervals.push_back(*interval);
            else if (const auto* layer = std::get_if<SegmentedLayer>(&event))
                layers.push_back(*layer);
            else
                outages.push_back(std::get<LayerOutage>(event));
        }
    }

    /// Ends the build, and returns the layer and part of each exposure, such as "1A 1B 2A".
    QString finishAndFormat()
    {
        addEvents(segmenter.finishSegmentation());
        QStringList labels;
        for (const SegmentedLayer& layer : layers)
            for (const PartExposure& exposure : layer.exposures)
                labels << QString::number(layer.layer) + segmenter.getPartName(exposure.part);
        return labels.join(' ');
    }

    SegmenterSettings settings;
    BuildSegmenter segmenter;
    std::vector<ScanInterval> intervals;
    std::vector<SegmentedLayer> layers;
    std::vector<LayerOutage> outages;
};

/// Scans squares of 30 px that stand 60 px apart, with vectors of 7 ms and a zone radius of 8 px.
struct ScriptedBuild : SegmentedBuild {
    static constexpr double fps = 200;
    static constexpr double sidePx = 30;
    static constexpr double hatchS = 0.4;

    explicit ScriptedBuild(std::vector<RegionSet::Part> userParts = {}) : SegmentedBuild({fps, std::move(userParts)}) {}

    /// Adds frames for `durationS`. `computePositions` maps the elapsed time to the zones' positions.
    void addFrames(double durationS, const std::function<std::vector<cv::Point2d>(double)>& computePositions)
    {
        for (int index = 0; index < std::lround(durationS * fps); ++index, ++frame) {
            Measurement measurement{.frame = frame, .timeS = static_cast<double>(frame) / fps};
            for (const cv::Point2d position : computePositions(index / fps))
                measurement.zones.push_back({position + offsetPx, 8});
            if (isConnected)
                addEvents(segmenter.addMeasurement(measurement));
        }
    }

    [[nodiscard]] static cv::Point2d computeFillPosition(double left, double timeS, double durationS)
    {
        return {left + sidePx * std::abs(std::fmod(timeS / 0.00713, 2.0) - 1), 100 + sidePx * timeS / durationS};
    }

    void addFill(int part, double durationS = hatchS)
    {
        addFrames(durationS,
                  [&](double timeS) { return std::vector{computeFillPosition(60.0 * part, timeS, durationS)}; });
    }

    void addContour(int part)
    {
        addFrames(0.15, [&](double timeS) {
            const double angle = 2 * std::numbers::pi * timeS / 0.07;
            return std::vector{cv::Point2d(60.0 * part + 15 + 15 * std::cos(angle), 115 + 15 * std::sin(angle))};
        });
    }

    void addGap(double durationS)
    {
        addFrames(durationS, [](double) { return std::vector<cv::Point2d>(); });
    }

    /// Each layer is followed by a recoating of 2 s.
    void addLayers(int layerCount, const std::vector<int>& parts = {0, 1})
    {
        for (int layer = 0; layer < layerCount; ++layer) {
            for (const int part : parts)
                addFill(part);
            addGap(2);
        }
    }

    void restartFromState()
    {
        const QByteArray bytes = segmenter.toCbor().toCborValue().toCbor();
        segmenter = BuildSegmenter(settings);
        segmenter.restoreState(QCborValue::fromCbor(bytes).toMap());
    }

    void restartFromExposures()
    {
        BuildSegmenter restarted(settings);
        for (const SegmentedLayer& layer : layers)
            for (const auto& [part, extent] : layer.exposures)
                restarted.restoreExposure(layer.layer, segmenter.getPartName(part), extent.bounds, extent.startS,
                                          extent.endS);
        segmenter = restarted;
    }

    /// Returns the final pass of most zones of `part` in the last layer.
    [[nodiscard]] ScanPass findMainPass(int part) const
    {
        std::map<ScanPass, int> zoneCounts;
        for (const ScanInterval& interval : layers.back().intervals)
            zoneCounts[interval.pass] += interval.part == part ? interval.extent.zoneCount : 0;
        return std::ranges::max_element(zoneCounts, {}, [](const auto& entry) { return entry.second; })->first;
    }

    FrameIndex frame = 0;
    cv::Point2d offsetPx;
    bool isConnected = true;
};

/// Compares the final labels of a simulated production build's zones with its ground truth.
struct ProductionScore {
    explicit ProductionScore(const ProductionConfig& config)
    {
        const MeasuredProduction production(config);
        SegmentedBuild build({production.getFps()});
        std::map<ZoneIndex, std::pair<int, LaserTruth>> truthByZone;
        production.generateLayers(
            1, config.layerCount, [&](const Measurement& measurement, const ProductionTruth& truth) {
                build.addEvents(build.segmenter.addMeasurement(measurement));
                for (const auto [index, zone] : std::views::enumerate(measurement.zones))
                    for (const LaserTruth& laser : truth.lasers)
                        if (cv::norm(laser.zone.center - zone.center) < zone.radiusPx)
                            truthByZone[{measurement.frame, static_cast<int>(index)}] = {truth.layer, laser};
            });
        build.addEvents(build.segmenter.finishSegmentation());
        trueZoneCount = static_cast<int>(truthByZone.size());
        for (const SegmentedLayer& layer : build.layers) {
            exposureCount += static_cast<int>(layer.exposures.size());
            for (const ScanInterval& interval : layer.intervals)
                for (const ZoneIndex zone : build.intervals.at(interval.id).zones)
                    if (const auto entry = truthByZone.extract(zone))
                        addZone(interval, entry.mapped().first, entry.mapped().second);
        }
    }

    void addZone(const ScanInterval& interval, int trueLayer, const LaserTruth& laser)
    {
        correctLayerCount += interval.layer == trueLayer ? 1 : 0;
        partPairs.emplace(laser.partIndex, interval.part);
        ++passCounts[laser.pass][interval.pass];
        ++truePassCounts[laser.pass];
    }

    [[nodiscard]] double computeRecall(SimulatedPass truePass, ScanPass pass) const
    {
        return static_cast<double>(passCounts.at(truePass).at(pass)) / truePassCounts.at(truePass);
    }

    int trueZoneCount = 0;
    int correctLayerCount = 0;
    int exposureCount = 0;
    std::set<std::pair<int, int>> partPairs; ///< The true and the detected part.
    std::map<SimulatedPass, std::map<ScanPass, int>> passCounts;
    std::map<SimulatedPass, int> truePassCounts;
};

class BuildSegmenterTest : public QObject {
    Q_OBJECT

private slots:
    void separatesPartsOfProductionBuild_data()
    {
        using Camera = ProductionConfig::Camera;
        QTest::addColumn<ProductionConfig>("config");
        QTest::newRow("one laser") << ProductionConfig{.layerCount = 5};
        QTest::newRow("200 parts") << ProductionConfig{.laserCount = 4, .partCount = 200, .layerCount = 2};
        QTest::newRow("1000 fps") << ProductionConfig{.camera = Camera::HighSpeed, .laserCount = 2, .layerCount = 2};
        QTest::newRow("50 fps, contours last") << ProductionConfig{
            .camera = Camera::Consumer, .laserCount = 2, .partCount = 12, .layerCount = 3, .scansContoursLast = true};
        QTest::newRow("stripes") << ProductionConfig{
            .laserCount = 2, .partCount = 4, .layerCount = 2, .partSizeMm = 25};
    }

    void separatesPartsOfProductionBuild()
    {
        QFETCH(ProductionConfig, config);
        const ProductionScore score(config);
        QCOMPARE(score.exposureCount, config.partCount * config.layerCount);
        QCOMPARE(std::ssize(score.partPairs), config.partCount);
        QCOMPARE_GT(score.correctLayerCount, 0.95 * score.trueZoneCount);
        QCOMPARE_GT(score.computeRecall(SimulatedPass::Hatch, ScanPass::Hatch), 0.9);
    }

    void classifiesPassesOfProductionBuild()
    {
        const ProductionScore score({.laserCount = 2, .layerCount = 7});
        QCOMPARE_GT(score.computeRecall(SimulatedPass::Hatch, ScanPass::Hatch), 0.98);
        QCOMPARE_GT(score.computeRecall(SimulatedPass::Contour, ScanPass::Contour), 0.8);
        QCOMPARE_GT(score.computeRecall(SimulatedPass::Support, ScanPass::SparseFill), 0.95);
    }

    void classifiesFillsByAreaRate()
    {
        ScriptedBuild build;
        for (const auto& [speedFactor, expectedPass] :
             {std::pair(4.0, ScanPass::SparseFill), {1.4, ScanPass::FastFill}, {1.0, ScanPass::Hatch}}) {
            build.addFill(0);
            build.addFill(1, ScriptedBuild::hatchS / speedFactor);
            build.addFill(2);
            build.addGap(2);
            build.addEvents(build.segmenter.finishSegmentation());
            QCOMPARE(build.findMainPass(0), ScanPass::Hatch);
            QCOMPARE(build.findMainPass(1), expectedPass);
            const MotionSignature motion =
                std::ranges::find(build.layers.back().intervals, 1, &ScanInterval::part)->motion;
            VERIFY_NEAR(motion.relativeAreaRate, speedFactor, 0.1 * speedFactor);
            VERIFY_NEAR(motion.areaRatePx2PerS, speedFactor * 30 * 30 / ScriptedBuild::hatchS, 250 * speedFactor);
            VERIFY_NEAR(motion.vectorLengthPx, 30, 3);
        }
    }

    void recognizesHatchThatIsSynchronousWithFrames()
    {
        ScriptedBuild build;
        // Each frame sees the zone 0.4 px farther along a vector.
        build.addFrames(0.4, [](double timeS) {
            return std::vector{cv::Point2d(30 * std::abs(std::fmod(timeS / 0.002484, 2.0) - 1), 100 + 75 * timeS)};
        });
        QCOMPARE(build.finishAndFormat(), "1A");
        for (const ScanInterval& interval : build.layers[0].intervals)
            QCOMPARE(interval.pass, ScanPass::Hatch);
    }

    void redefinesHatchAfterSupportLayers()
    {
        ScriptedBuild build;
        for (const double durationS : {0.1, 0.1, 0.4}) {
            build.addFill(0, durationS);
            build.addGap(2);
        }
        QCOMPARE(build.finishAndFormat(), "1A 2A 3A");
        QVERIFY(!build.layers[1].isHatchRedefined && build.layers[2].isHatchRedefined);
        QCOMPARE(build.findMainPass(0), ScanPass::Hatch);
    }

    void followsTwoLasersOnOnePart()
    {
        ScriptedBuild build;
        build.addFrames(0.8, [](double timeS) {
            return std::vector{ScriptedBuild::computeFillPosition(0, timeS, 0.4),
                               ScriptedBuild::computeFillPosition(30, timeS + 0.004, 0.4)};
        });
        QCOMPARE(build.finishAndFormat(), "1A");
        QCOMPARE(build.layers[0].exposures[0].extent.zoneCount, 320);
        QCOMPARE(build.findMainPass(0), ScanPass::Hatch);
    }

    void reportsIntervalsAndLayersPromptly()
    {
        ScriptedBuild build;
        build.addLayers(2);
        const FrameIndex firstFrame = build.frame;
        build.addFill(0, 0.35);
        QVERIFY(build.segmenter.isLasing());
        QCOMPARE(build.intervals.back().zones.front(), (ZoneIndex{firstFrame, 0}));
        QCOMPARE(build.intervals.back().layer, 3);
        QCOMPARE(build.segmenter.getFirstPendingFrame(), build.intervals.back().zones.back().frame + 1);
        build.addFill(1);
        build.addGap(1.1);
        QVERIFY(!build.segmenter.isLasing());
        QCOMPARE(build.layers.back().layer, 3);
        QCOMPARE(build.segmenter.findPartAt({75, 115}), 1);
        QCOMPARE(build.segmenter.findPartAt({200, 115}), std::nullopt);
        VERIFY_NEAR(*build.segmenter.findLayerTimeS(), 2.8, 0.02);
    }

    void keepsIdentityWhenPartsStartEndAndMerge()
    {
        ScriptedBuild build;
        build.addLayers(2, {0, 1, 3});
        build.addLayers(1, {5, 1, 0});
        build.addFill(0);
        build.addFrames(0.4,
                        [](double timeS) { return std::vector{ScriptedBuild::computeFillPosition(30, timeS, 0.4)}; });
        build.addLayers(1, {1, 5});
        QCOMPARE(build.finishAndFormat(), "1A 1B 1C 2A 2B 2C 3D 3B 3A 4A 4D");
        QVERIFY(build.layers.back().merges == (std::vector<PartMerge>{{1, 0}}));
    }

    void findsRecoatingInRecordingThatStartsMidLayer()
    {
        ScriptedBuild build;
        build.addLayers(1, {2});
        build.addLayers(2, {0, 1, 2});
        QCOMPARE(build.finishAndFormat(), "1A 2B 2C 2A 3B 3C 3A");
    }

    void doesNotStartLayerAtDeferredContours()
    {
        ScriptedBuild build;
        for (int layer = 0; layer < 3; ++layer) {
            build.addFill(0);
            build.addFill(1);
            build.addGap(0.5);
            build.addContour(0);
            build.addContour(1);
            build.addGap(3);
        }
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B 3A 3B");
    }

    void doesNotCountPausesAsLayers()
    {
        ScriptedBuild build;
        build.addLayers(2);
        build.addGap(30);
        build.addLayers(2);
        build.addFill(0, 0.2);
        build.addGap(30);
        build.addFill(0, 0.2);
        build.addLayers(1, {1});
        build.addLayers(1);
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B 3A 3B 4A 4B 5A 5B 6A 6B");
        VERIFY_NEAR(*build.segmenter.findLayerTimeS(), 2.8, 0.02);
    }

    void ignoresFalseZones()
    {
        ScriptedBuild build;
        for (const cv::Point2d position : {cv::Point2d(45, 115), cv::Point2d(10, 110), cv::Point2d(300, 300)}) {
            build.addFill(0);
            build.addFrames(0.005, [&](double) { return std::vector{cv::Point2d(60, 100), cv::Point2d(45, 100)}; });
            build.addFill(1);
            build.addGap(1);
            build.addFrames(0.01, [&](double) { return std::vector{position}; });
            build.addGap(1);
        }
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B 3A 3B");
        QCOMPARE(build.layers[1].exposures[0].extent.frames.getFrameCount(), 80);
    }

    void doesNotCountGlintInRecoatingAsLayer()
    {
        ScriptedBuild build;
        for (int layer = 1; layer <= 5; ++layer) {
            build.addFill(0);
            build.addFill(1);
            build.addGap(4);
            build.addFrames(layer == 4 ? 0.03 : 0, [](double) { return std::vector{cv::Point2d(10, 110)}; });
            build.addGap(8);
        }
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B 3A 3B 4A 4B 5A 5B");
    }

    void prefersUserParts()
    {
        ScriptedBuild build({{"A", {70, 90, 30, 50}}, {"left", {-5, 90, 20, 50}}, {"right", {15, 90, 20, 50}}});
        build.addLayers(2, {0, 1, 2});
        QCOMPARE(build.finishAndFormat(), "1right 1left 1A 1B 2right 2left 2A 2B");
    }

    void estimatesLayersMissedInOutage_data()
    {
        QTest::addColumn<int>("restart");
        QTest::newRow("camera outage") << 0;
        QTest::newRow("restart from state") << 1;
        QTest::newRow("restart from exposures") << 2;
    }

    void estimatesLayersMissedInOutage()
    {
        QFETCH(int, restart);
        ScriptedBuild build;
        build.addLayers(3);
        if (restart == 1)
            build.restartFromState();
        else if (restart == 2)
            build.restartFromExposures();
        build.isConnected = false;
        build.addLayers(26);
        build.addFill(0);
        build.isConnected = true;
        build.addLayers(1, {1});
        build.addLayers(1);
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B 3A 3B 30B 31A 31B");
        QCOMPARE(build.outages.size(), 1U);
        QCOMPARE(build.outages[0].layerBefore, 3);
        QCOMPARE(build.outages[0].getMissedLayerCount(), 26);
    }

    void keepsLayerAcrossShortOutages()
    {
        ScriptedBuild build;
        build.addLayers(3, {0, 1, 2, 3, 4});
        build.addFill(0);
        build.isConnected = false;
        for (const int part : {1, 2, 3})
            build.addFill(part);
        build.isConnected = true;
        build.addLayers(1, {4});
        build.isConnected = false;
        build.addGap(0.5);
        build.isConnected = true;
        build.addLayers(1, {0});
        QVERIFY(build.finishAndFormat().endsWith("3E 4A 4E 5A"));
        QVERIFY(build.outages.empty());
    }

    void continuesFromCorrectedLayer()
    {
        ScriptedBuild build;
        build.addLayers(2);
        build.segmenter.shiftLayers(100);
        build.restartFromState();
        build.addLayers(1);
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B 103A 103B");
    }

    void startsAfreshFromInvalidState()
    {
        ScriptedBuild build;
        build.segmenter.restoreState(
            {{"parts", QCborMap{{"parts", QCborArray{1, QCborMap{{"part", 7}}}}}}, {"layers", 3}});
        build.addLayers(2);
        QCOMPARE(build.finishAndFormat(), "1A 1B 2A 2B");
    }

    void keepsPartIdentityAfterCameraShift_data()
    {
        QTest::addColumn<double>("shiftX");
        QTest::addColumn<double>("shiftY");
        QTest::newRow("onto the spaces between the parts") << 30.0 << 0.0;
        QTest::newRow("onto the next parts") << 60.0 << 3.0;
        QTest::newRow("off all parts") << 0.0 << 120.0;
    }

    void keepsPartIdentityAfterCameraShift()
    {
        QFETCH(double, shiftX);
        QFETCH(double, shiftY);
        ScriptedBuild build;
        build.addLayers(3, {0, 1, 2, 3});
        build.addFill(0);
        build.offsetPx = {shiftX, shiftY};
        build.addLayers(1, {1, 2, 3});
        build.addLayers(3, {0, 1, 2, 3});
        VERIFY_CONTAINS(build.finishAndFormat(), "5A 5B 5C 5D 6A 6B 6C 6D 7A 7B 7C 7D");
    }

    void detectsCameraShiftAcrossRestart()
    {
        ScriptedBuild build;
        build.addLayers(3);
        build.addFill(0);
        build.offsetPx = {0, 120};
        build.addLayers(1, {1});
        QVERIFY(!build.segmenter.isCameraShifted());
        build.addLayers(2);
        QVERIFY(build.segmenter.isCameraShifted());
        build.restartFromState();
        QVERIFY(build.segmenter.isCameraShifted());
        build.segmenter.acceptCameraPosition();
        build.addLayers(3);
        QVERIFY(!build.segmenter.isCameraShifted());
        QCOMPARE(build.segmenter.getLayer(), 9);
    }
};

} // namespace

SPATTER_TEST_MAIN(BuildSegmenterTest)
#include "BuildSegmenterTest.moc"
