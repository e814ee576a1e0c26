#include "engine/video/simulation/ProductionVideoSource.h"
#include "tests/support/MeasuredProduction.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

#include <map>
#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

std::set<SimulatedPass> collectPasses(const BuildPlan& plan, int layer, int partIndex)
{
    std::set<SimulatedPass> passes;
    for (const PlannedPass& pass : plan.planLayer(layer).passes)
        if (pass.partIndex == partIndex)
            passes.insert(pass.pass);
    return passes;
}

/// The means over the hatch zones of a build's first layer.
struct HatchMeans {
    double radiusPx = 0;
    double plumeAreaPx = 0;
    double glare = 0;
    double spatterCount = 0;
};

HatchMeans measureHatchMeans(const ProductionFault& fault)
{
    HatchMeans sums;
    double frameCount = 0;
    MeasuredProduction({.faults = {fault}}, {0, 0})
        .generateLayers(1, 1, [&](const Measurement& measurement, const ProductionTruth& truth) {
            if (truth.lasers.empty() || truth.lasers.front().pass != SimulatedPass::Hatch)
                return;
            ++frameCount;
            sums.radiusPx += measurement.getZone().radiusPx;
            sums.plumeAreaPx += measurement.getZone().plumeAreaPx;
            sums.glare += measurement.getZone().glare;
            sums.spatterCount += static_cast<double>(measurement.spatters.size());
        });
    return {sums.radiusPx / frameCount, sums.plumeAreaPx / frameCount, sums.glare / frameCount,
            sums.spatterCount / frameCount};
}

class ProductionSimulatorTest : public QObject {
    Q_OBJECT

private slots:
    void rendersFrameFromConfigAndIndexOnly()
    {
        const ProductionConfig config{.laserCount = 2, .resolutionScale = 0.5};
        ProductionVideoSource source(config);
        for (const FrameIndex index : {3000, 29, 1500})
            static_cast<void>(source.readFrame(index));
        const cv::Mat pixels = source.readFrame(30).pixels;
        const auto reopened = openVideo(writeTemporaryFile("production.spattersim", config.toJson()));
        QVERIFY(reopened->getInfo().isSimulated);
        QVERIFY(isSameImage(pixels, reopened->readFrame(30).pixels));
        QVERIFY(!isSameImage(
            pixels, ProductionVideoSource({.laserCount = 2, .seed = 2, .resolutionScale = 0.5}).readFrame(30).pixels));
    }

    void rendersSaturatedZoneForEachLaser_data()
    {
        QTest::addColumn<int>("partCount");
        QTest::addColumn<ProductionConfig::Camera>("camera");
        QTest::newRow("40 parts") << 40 << ProductionConfig::Camera::Industrial;
        QTest::newRow("200 parts") << 200 << ProductionConfig::Camera::HighSpeed;
        QTest::newRow("long exposure") << 6 << ProductionConfig::Camera::Consumer;
    }

    void rendersSaturatedZoneForEachLaser()
    {
        QFETCH(int, partCount);
        QFETCH(ProductionConfig::Camera, camera);
        ProductionVideoSource source({.camera = camera, .laserCount = 4, .partCount = partCount, .layerCount = 1});
        const FrameIndex frameCount = source.getInfo().frameCount;
        std::set<int> laserIndices;
        for (FrameIndex index = 0; index < frameCount; index += frameCount / 30) {
            const cv::Mat pixels = source.readFrame(index).pixels;
            for (const LaserTruth& laser : source.getSimulation().computeGroundTruth(index).lasers) {
                QVERIFY(cv::Rect({}, pixels.size()).contains(laser.zone.center));
                QCOMPARE(pixels.at<std::uint8_t>(cv::Point(laser.zone.center)), 255);
                laserIndices.insert(laser.laserIndex);
            }
        }
        QCOMPARE(laserIndices.size(), 4U);
    }

    void lightsBedOnlyDuringRecoating()
    {
        ProductionVideoSource source({.layerCount = 1, .resolutionScale = 0.25});
        std::set<ProductionTruth::Phase> litPhases;
        for (FrameIndex index = 0; index < source.getInfo().frameCount; index += 7) {
            const ProductionTruth truth = source.getSimulation().computeGroundTruth(index);
            QCOMPARE(cv::mean(source.readFrame(index).pixels)[0] > 35, truth.isExternallyLit);
            if (truth.isExternallyLit) {
                QVERIFY(truth.lasers.empty());
                litPhases.insert(truth.phase);
            }
        }
        QCOMPARE(litPhases.size(), 3U);
    }

    void coversEachPartWithinMillisecondJumps()
    {
        const BuildPlan plan({.partCount = 4, .partSizeMm = 15, .shapePeriodLayerCount = 0});
        const LayerPlan layer = plan.planLayer(3);
        std::map<SimulatedPass, double> lengthsMm;
        double previousEndS = layer.startS;
        for (const ScanVector& vector : layer.laserVectors.front()) {
            const PlannedPass& pass = layer.passes[vector.passIndex];
            const cv::Point2d offsetMm = cv::Point2d(vector.toMm) - plan.getLayout().computeCenter(pass.partIndex);
            QCOMPARE_LE(std::max(std::abs(offsetMm.x), std::abs(offsetMm.y)), 7.501);
            VERIFY_NEAR(vector.startS - previousEndS, 0.005, 0.00501);
            previousEndS = vector.startS + vector.durationS;
            lengthsMm[pass.pass] += cv::norm(vector.toMm - vector.fromMm);
        }
        VERIFY_NEAR(lengthsMm[SimulatedPass::Hatch] * 0.1, 4 * 15 * 15, 2);
        VERIFY_NEAR(lengthsMm[SimulatedPass::Contour], 4 * 4 * 15, 0.01);
    }

    void growsMergesAndEndsParts()
    {
        using enum SimulatedPass;
        const BuildPlan plan({.layerCount = 30});
        QCOMPARE(collectPasses(plan, 4, 0), (std::set{Hatch, Contour}));
        QCOMPARE(collectPasses(plan, 4, 1), (std::set{Hatch, Contour, DownSkin}));
        QCOMPARE(collectPasses(plan, 4, 4), std::set{Support});
        QCOMPARE(collectPasses(plan, 5, 4), (std::set{Contour, DownSkin}));
        QCOMPARE(collectPasses(plan, 7, 4), (std::set{Hatch, Contour}));
        QVERIFY(!collectPasses(plan, 16, 5).empty());
        QVERIFY(collectPasses(plan, 17, 5).empty());
        QVERIFY(collectPasses(plan, 30, 5).empty());
        for (int layer = 1; layer <= 30; ++layer) {
            const PartSection left = *plan.getLayout().findSection(2, layer);
            const PartSection right = *plan.getLayout().findSection(3, layer);
            const double gapMm = right.center.x - right.halfSize.x - left.center.x - left.halfSize.x;
            QCOMPARE(gapMm < 1e-9, layer >= 13);
            QCOMPARE(plan.getLayout().computeMergedPartIndex(3, layer), layer >= 13 ? 2 : 3);
        }
    }

    void seeksInMillionLayerBuild()
    {
        const ProductionSimulation simulation({.laserCount = 3, .layerCount = 1'000'000});
        for (const int layer : {1, 24, 25, 48, 49, 50, 777'777, 1'000'000}) {
            const FrameRange frames = simulation.computeFrameRange(layer, layer);
            QCOMPARE(simulation.computeGroundTruth(frames.first).layer, layer);
            QCOMPARE(simulation.computeGroundTruth(frames.first).lasers.size(), 3U);
            QCOMPARE(simulation.computeGroundTruth(frames.last).layer, layer);
            VERIFY_NEAR(simulation.getPlan().planLayer(layer).endS, simulation.getPlan().computeLayerStartS(layer + 1),
                        1e-4);
        }
    }

    void appliesFaultsToSelectedLayersPartsAndLasers()
    {
        const BuildPlan plan({.laserCount = 2,
                              .faults = {{.firstLayer = 2, .lastLayer = 3, .energyFactor = 0.6, .partIndex = 1},
                                         {.firstLayer = 3, .lastLayer = 3, .gasFlowFactor = 0.3, .laserIndex = 1},
                                         {.firstLayer = 5, .lastLayer = 8, .energyFactor = 0.8, .isDrift = true}}});
        const std::map<int, double> driftFactors{{5, 0.95}, {6, 0.9}, {7, 0.85}, {8, 0.8}};
        for (int layer = 1; layer <= 9; ++layer) {
            for (const PlannedPass& pass : plan.planLayer(layer).passes) {
                const double partFactor = pass.partIndex == 1 && (layer == 2 || layer == 3) ? 0.6 : 1;
                QCOMPARE(pass.energyFactor, driftFactors.contains(layer) ? driftFactors.at(layer) : partFactor);
                QCOMPARE(pass.gasFlowFactor, layer == 3 && pass.partIndex >= 3 ? 0.3 : 1);
            }
        }
    }

    void changesMeasurementsWithEnergyAndGasFlow()
    {
        const HatchMeans nominal = measureHatchMeans({});
        const HatchMeans cold = measureHatchMeans({.energyFactor = 0.6});
        QCOMPARE_LT(cold.radiusPx, 0.9 * nominal.radiusPx);
        QCOMPARE_LT(cold.spatterCount, 0.75 * nominal.spatterCount);
        const HatchMeans poorGasFlow = measureHatchMeans({.gasFlowFactor = 0.3});
        QCOMPARE_GT(poorGasFlow.plumeAreaPx, 2 * nominal.plumeAreaPx);
        QCOMPARE_GT(poorGasFlow.glare, 2 * nominal.glare);
        VERIFY_NEAR(poorGasFlow.spatterCount / nominal.spatterCount, 1, 0.2);
    }

    void landsDropsDownwindWhereTheyStay()
    {
        const MeasuredProduction build({.partCount = 1, .layerCount = 100, .recoatingS = 0.5, .fps = 50});
        std::map<std::uint64_t, cv::Point2f> landings;
        build.generateLayers(1, 100, [&](const Measurement&, const ProductionTruth& truth) {
            for (const ParticleTruth& particle : truth.particles)
                if (particle.kind == ParticleTruth::Kind::LandedDrop)
                    QCOMPARE(landings.try_emplace(particle.id, particle.start).first->second, particle.end);
        });
        QCOMPARE_GE(landings.size(), 10U);
        const auto isDownwind = [&](const auto& landing) { return landing.second.x > build.computePartCenter(0).x; };
        QCOMPARE_GT(3 * std::ranges::count_if(landings, isDownwind), 2 * std::ssize(landings));
    }

    void preservesEverySettingInFile()
    {
        const ProductionConfig config{ProductionConfig::Camera::Consumer,
                                      3,
                                      7,
                                      9,
                                      4'000'000'000,
                                      {{2, 5, 0.5, 0.25, 6, 0, true}},
                                      5,
                                      0.2,
                                      1.5,
                                      12,
                                      true,
                                      0.1,
                                      25,
                                      0.5,
                                      30,
                                      2,
                                      false};
        QVERIFY(ProductionConfig::fromJson(QJsonDocument::fromJson(config.toJson()).object()) == config);
    }

    void rejectsInvalidFile_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("lasers") << R"({"lasers": 5})" << R"("lasers" must be from 1 to 4, not 5)";
        QTest::newRow("fraction") << R"({"parts": 2.5})" << R"("parts" must be a non-negative integer, not 2.5)";
        QTest::newRow("unknown key") << R"({"faults": [{"power": 1}]})" << R"("power" is not a simulation setting)";
        QTest::newRow("fault type") << R"({"faults": [1]})" << R"(Each element of "faults")";
        QTest::newRow("absent part") << R"({"faults": [{"part": 7}]})" << R"("part" must be from 1 to 6, not 7)";
        QTest::newRow("size") << R"({"parts": 1000, "shape_period": 1000})" << "parts × shape_period";
        QTest::newRow("coupon key") << R"({}, "seed": 2)" << R"("seed" is not a simulation setting)";
    }

    void rejectsInvalidFile()
    {
        QFETCH(QString, settings);
        QFETCH(QString, expectedMessage);
        const QString path = writeTemporaryFile("invalid.spattersim", R"({"production": )" + settings.toUtf8() + '}');
        VERIFY_CONTAINS(captureErrorMessage([&] { static_cast<void>(openVideo(path)); }),
                        "invalid.spattersim: " + expectedMessage);
    }
};

} // namespace

SPATTER_TEST_MAIN(ProductionSimulatorTest)
#include "ProductionSimulatorTest.moc"
