#include "engine/compare/Comparison.h"
#include "engine/calibrate/Chessboard.h"
#include "engine/compare/TrajectoryComparison.h"
#include "tests/support/Testing.h"

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

constexpr int stepCount = 16;

/// A simulated design, with the standard deviations of the random effects that shift a whole curve and the spatter
/// count.
struct EffectModel {
    int groupCount = 3;
    int layerCount = 6;
    int specimenCount = 1;
    double layerEffect = 1;       ///< Shared by all groups.
    double interactionEffect = 0; ///< Shared by a group's specimens in one layer.
    double specimenEffect = 0;    ///< Constant across layers.
    double lastGroupShift = 0;    ///< A fixed offset, not a standard deviation.
    double buildEffect = 0;       ///< If not 0, each pair of a group's specimens has its own build.
    bool hasReusedSpecimenNames = false;
};

Comparison simulateComparison(const EffectModel& model, cv::RNG& random, ComparisonSettings settings = {})
{
    ClipSet clipSet{.profile = {{640, 512}, MeasurementMethod::Points}};
    auto summaries = std::make_shared<std::vector<ClipSummary>>();
    const auto sampleEffects = [&random](int sampleCount, double standardDeviation) {
        cv::Mat_<double> samples(1, sampleCount);
        random.fill(samples, cv::RNG::NORMAL, 0, standardDeviation);
        return samples;
    };
    const auto layerEffects = sampleEffects(model.layerCount, model.layerEffect);
    for (int group = 0; group < model.groupCount; ++group) {
        const auto interactionEffects = sampleEffects(model.layerCount, model.interactionEffect);
        const auto specimenEffects = sampleEffects(model.specimenCount, model.specimenEffect);
        const auto buildEffects = model.buildEffect > 0 ? sampleEffects(model.specimenCount, model.buildEffect)
                                                        : cv::Mat_<double>(1, model.specimenCount, 0.0);
        for (int clip = 0; clip < model.layerCount * model.specimenCount; ++clip) {
            const int layer = clip / model.specimenCount;
            const int specimen = clip % model.specimenCount;
            clipSet.clips.push_back(
                {.videoPath = QString("g%1-%2").arg(group).arg(clip),
                 .label = QString("g%1").arg(group),
                 .columns = {{column::layer, QString::number(layer + 1)},
                             {column::specimen,
                              QString("%1.%2").arg(model.hasReusedSpecimenNames ? 0 : group).arg(specimen)}}});
            if (model.buildEffect > 0)
                clipSet.clips.back().columns[column::build] = QString("%1.%2").arg(group).arg(specimen / 2);
            const double level = layerEffects(layer) + interactionEffects(layer) + specimenEffects(specimen) +
                                 buildEffects(specimen / 2) +
                                 (group == model.groupCount - 1 ? model.lastGroupShift : 0);
            const auto noise = sampleEffects(5, 1);
            ClipSummary& summary = summaries->emplace_back(
                ClipSummary{.laserOnFrameCount = 9,
                            .curveFrameCount = 9,
                            .meanMetrics = {.spatterQuantity = 40 * std::exp(0.05 * (level + noise(4)))}});
            for (int step = 0; step < stepCount; ++step)
                summary.meanCurve.push_back(100 + level + noise(0) * std::sin(step * 0.2) +
                                            noise(1) * std::cos(step * 0.2) + noise(2) * std::sin(step * 0.5) +
                                            noise(3) * std::cos(step * 0.5));
        }
    }
    settings.stepCount = stepCount;
    return Comparison::compareClips(clipSet, summaries, settings);
}

struct Rates {
    double rejectionRate = 0;
    double significantContrastRate = 0;
    double coverageRate = 0;
};

Rates estimateRates(const EffectModel& model, std::optional<Replicate> replicate = {})
{
    constexpr int trialCount = 600;
    cv::RNG random(7);
    Rates rates;
    for (int trial = 0; trial < trialCount; ++trial) {
        const Comparison comparison = simulateComparison(model, random, {.replicate = replicate});
        const Band band = computeConfidenceBand(comparison.computeReplicateMeans(0, &ClipSummary::meanCurve), 0.05);
        rates.rejectionRate += comparison.tests->computePValue() < 0.05 ? 1.0 / trialCount : 0;
        rates.significantContrastRate +=
            std::ranges::any_of(comparison.tests->contrasts, &Comparison::Contrast::isSignificant) ? 1.0 / trialCount
                                                                                                   : 0;
        rates.coverageRate +=
            std::ranges::max(band.low) <= 100 && std::ranges::min(band.high) >= 100 ? 1.0 / trialCount : 0;
    }
    qInfo("rejected %.3f, any contrast %.3f, covered %.3f", rates.rejectionRate, rates.significantContrastRate,
          rates.coverageRate);
    return rates;
}

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void maintainsSignificanceLevelAndCoverage_data()
    {
        QTest::addColumn<EffectModel>("model");
        QTest::addColumn<std::optional<Replicate>>("replicate");
        const auto addRow = [](const char* name, const EffectModel& model, std::optional<Replicate> replicate) {
            QTest::newRow(name) << model << replicate;
        };
        addRow("blocked by layer", {.layerCount = 4}, Replicate::Layer);
        addRow("one-way", {.groupCount = 2, .layerCount = 6, .layerEffect = 0}, Replicate::Layer);
        addRow("two replicates a group", {.groupCount = 2, .layerCount = 2, .layerEffect = 0}, Replicate::Layer);
        addRow("three specimens a layer that move together",
               {.layerCount = 4, .specimenCount = 3, .interactionEffect = 1.5}, Replicate::Layer);
        addRow("three specimens with lasting effects",
               {.layerCount = 4, .specimenCount = 3, .layerEffect = 0, .specimenEffect = 1.5}, Replicate::Specimen);
    }

    void maintainsSignificanceLevelAndCoverage()
    {
        QFETCH(EffectModel, model);
        QFETCH(std::optional<Replicate>, replicate);
        // With 600 trials, a rate of 5% has a standard error of 0.9 points.
        const Rates rates = estimateRates(model, replicate);
        VERIFY_NEAR(rates.rejectionRate, 0.04, 0.032);
        QCOMPARE_LT(rates.significantContrastRate, 0.072);
        VERIFY_NEAR(rates.coverageRate, 0.96, 0.032);
    }

    void maintainsSignificanceLevelInNestedDesigns_data()
    {
        QTest::addColumn<EffectModel>("model");
        QTest::newRow("specimen effects") << EffectModel{.layerCount = 4, .specimenCount = 3, .specimenEffect = 1.5};
        QTest::newRow("specimens numbered within each group") << EffectModel{.groupCount = 2,
                                                                             .layerCount = 4,
                                                                             .specimenCount = 3,
                                                                             .specimenEffect = 1.5,
                                                                             .hasReusedSpecimenNames = true};
        QTest::newRow("group-by-layer effects")
            << EffectModel{.layerCount = 4, .specimenCount = 3, .interactionEffect = 1.5};
        QTest::newRow("both effects") << EffectModel{
            .layerCount = 4, .specimenCount = 3, .interactionEffect = 1.5, .specimenEffect = 1.5};
        QTest::newRow("build effects") << EffectModel{
            .groupCount = 2, .layerCount = 2, .specimenCount = 6, .buildEffect = 1.5};
    }

    void maintainsSignificanceLevelInNestedDesigns()
    {
        QFETCH(EffectModel, model);
        const Rates rates = estimateRates(model);
        QCOMPARE_LT(rates.rejectionRate, 0.072);
        QCOMPARE_LT(rates.significantContrastRate, 0.072);
    }

    void detectsDifferenceInNestedDesign()
    {
        const EffectModel model{.layerCount = 4, .specimenCount = 3, .specimenEffect = 1.5, .lastGroupShift = 8};
        QCOMPARE_GT(estimateRates(model).rejectionRate, 0.9);
    }

    void selectsDefaultReplicateFromNesting()
    {
        cv::RNG random(1);
        const Comparison nested = simulateComparison({.specimenCount = 3}, random);
        QCOMPARE(nested.design.replicate, Replicate::Specimen);
        QVERIFY(nested.design.notes.isEmpty());
        const auto selectReplicate = [&nested](const std::function<void(std::vector<Clip>&)>& edit) {
            std::vector<Clip> clips = nested.clipSet.clips;
            edit(clips);
            return ExperimentDesign::createDesign(clips, *nested.summaries, {}, {}).replicate;
        };
        QCOMPARE(selectReplicate([](auto& clips) { clips[0].label = "g1"; }), Replicate::Specimen);
        QCOMPARE(selectReplicate([](auto& clips) { clips[0].columns.remove(column::specimen); }), Replicate::Specimen);
        const auto rotateGroupsByLayer = [](std::vector<Clip>& clips) {
            for (Clip& clip : clips)
                clip.label =
                    QString::number((clip.label.back().digitValue() + clip.columns[column::layer].toInt()) % 3);
        };
        QCOMPARE(selectReplicate(rotateGroupsByLayer), Replicate::Layer);
    }

    void requiresExplicitReplicateForSingleSpecimen()
    {
        cv::RNG random(1);
        const Comparison comparison = simulateComparison({}, random);
        QVERIFY(!comparison.tests);
        VERIFY_CONTAINS(comparison.design.untestableReason, "choose the layer as the replicate");
        QVERIFY(simulateComparison({}, random, {.replicate = Replicate::Layer}).tests);
        const Comparison bySpecimen = simulateComparison({}, random, {.groupBy = column::specimen});
        QVERIFY(bySpecimen.tests && bySpecimen.design.notes.isEmpty());
    }

    void warnsOfPseudoreplication()
    {
        const EffectModel specimenEffectModel{.layerCount = 4, .specimenCount = 3, .specimenEffect = 1.5};
        QCOMPARE_GT(estimateRates(specimenEffectModel, Replicate::Layer).rejectionRate, 0.3);
        cv::RNG random(1);
        VERIFY_CONTAINS(
            simulateComparison(specimenEffectModel, random, {.replicate = Replicate::Layer}).design.notes.join(' '),
            "Choose the specimen as the replicate");
    }

    void detectsDifferenceInShiftedGroup()
    {
        cv::RNG random(1);
        const Comparison comparison =
            simulateComparison({.lastGroupShift = 8}, random, {.referenceGroup = "G1", .replicate = Replicate::Layer});
        QCOMPARE_LT(comparison.tests->computePValue(), 0.001);
        QVERIFY(!comparison.tests->contrasts.at(0).isSignificant());
        QVERIFY(comparison.tests->contrasts.at(1).curve.isZeroExcluded());
        VERIFY_NEAR(comparison.tests->contrasts.at(1).logSpatterQuantity.mean.at(0), 0.4, 0.08);
    }

    void computesTrajectoryRateAndQuantiles()
    {
        // One spatter starts per frame and is visible in six frames. Speeds cycle from 8 to 17 px per frame, and
        // directions advance by 70°.
        TrajectorySummarizer summarizer(1000);
        for (int frame = 0; frame < 209; ++frame) {
            Measurement measurement{frame, frame / 1000.0, {HeatedZone{{320, 256}, 6}}};
            for (int age = 1; age <= 6; ++age) {
                const int spatterIndex = frame - age + 10;
                const cv::Point2d direction(std::cos(spatterIndex * 70 * CV_PI / 180),
                                            std::sin(spatterIndex * 70 * CV_PI / 180));
                measurement.spatters.push_back({cv::Point2d(320, 256) + direction * (8 + spatterIndex % 10) * age, 12,
                                                1, std::exp(-0.2F * static_cast<float>(age))});
            }
            summarizer.addMeasurement(measurement);
        }
        const TrajectorySummary trajectories = summarizer.computeSummary();
        VERIFY_NEAR(trajectories.trajectoriesPerFrame, 1, 1e-9);
        VERIFY_NEAR(trajectories.speed.at(0), 8, 0.02);
        VERIFY_NEAR(trajectories.speed.at(10), 13, 0.02);
        VERIFY_NEAR(trajectories.diameter.at(9), 3.909, 0.001);
        VERIFY_NEAR(trajectories.lifetime.at(9), 6, 1e-9);
    }

    void normalizesTrajectoriesByFrameRate()
    {
        cv::RNG random(1);
        Comparison comparison = simulateComparison({.groupCount = 2, .layerCount = 10}, random,
                                                   {.replicate = Replicate::Layer, .mmPerPx = 0.5});
        std::vector<TrajectorySummary> clipSummaries(20);
        VERIFY_CONTAINS(TrajectoryComparison::compareTrajectories(comparison, clipSummaries).unavailableReason,
                        "g0-0 has fewer than 20 complete trajectories");

        // The second group has twice the frame rate, and otherwise differs only in its angles.
        std::vector<ClipSummary> summaries = *comparison.summaries;
        for (std::size_t clip = 0; clip < summaries.size(); ++clip) {
            const double rate = clip < 10 ? 1 : 2;
            const auto generateQuantiles = [&](double value) {
                return scaleCurve(TrajectorySummary::getQuantileLevels(), 2 * value * (1 + random.gaussian(0.05)));
            };
            summaries[clip].fps = 1000 * rate;
            clipSummaries[clip] = {generateQuantiles(3 / rate).at(9), generateQuantiles(10 / rate),
                                   generateQuantiles(20 * rate), generateQuantiles(4), generateQuantiles(8 * rate)};
        }
        comparison.summaries = std::make_shared<const std::vector<ClipSummary>>(summaries);
        const TrajectoryComparison trajectories = TrajectoryComparison::compareTrajectories(comparison, clipSummaries);
        VERIFY_NEAR(trajectories.results.at(1).groups.at(1).mean.at(9), 5, 0.2);
        for (const TrajectoryComparison::Result& result : trajectories.results)
            QCOMPARE(*result.pValue < 0.05, result.metric == TrajectoryMetric::Angle);
    }

    void excludesAndReportsIncompleteLayer()
    {
        cv::RNG random(1);
        const ExperimentDesign design =
            simulateComparison({}, random,
                               {.replicate = Replicate::Layer, .exclusionReasons = {{"g1-4@0", "soot on the window"}}})
                .design;
        QCOMPARE(design.blocking, Blocking::ByPosition);
        for (const ExperimentDesign::Group& group : design.groups)
            QCOMPARE(group.replicates.size(), 5);
        VERIFY_CONTAINS(design.notes.join(' '),
                        "Excluded (soot on the window): g1-4. Excluded because a group is missing: layer 5.");
    }

    void reportsReasonForUntestableDesign()
    {
        cv::RNG random(1);
        const Comparison singleLayer =
            simulateComparison({.layerCount = 1, .specimenCount = 3}, random, {.replicate = Replicate::Layer});
        QVERIFY(!singleLayer.tests);
        VERIFY_CONTAINS(singleLayer.design.untestableReason, "only one replicate (layer)");
        VERIFY_CONTAINS(simulateComparison({.groupCount = 1}, random).design.untestableReason, "at least two groups");
        VERIFY_CONTAINS(captureErrorMessage([&] { simulateComparison({}, random, {.referenceGroup = "g9"}); }),
                        "The groups are: g0, g1, g2");
        VERIFY_CONTAINS(captureErrorMessage([&] { simulateComparison({}, random, {.groupBy = "powder"}); }),
                        "No clip has a column \"powder\"");
        VERIFY_CONTAINS(captureErrorMessage([&] { simulateComparison({}, random, {.replicate = Replicate::Build}); }),
                        "has no build");

        const Comparison baseline = simulateComparison({}, random);
        auto unusableSummaries = std::make_shared<std::vector<ClipSummary>>(*baseline.summaries);
        unusableSummaries->at(0).meanCurve.clear();
        unusableSummaries->at(1) = {};
        const QString notes =
            Comparison::compareClips(baseline.clipSet, unusableSummaries, baseline.settings).design.notes.join(' ');
        VERIFY_CONTAINS(notes, "(no frame has two spatters): g0-0");
        VERIFY_CONTAINS(notes, "(the laser is never on): g0-1");
    }

    void averagesOnlyLaserOnFrames()
    {
        const MeasurementProfile profile{{100, 100}, MeasurementMethod::Streaks};
        ClipSummarizer summarizer(profile, {{0, 0, 100, 100}, 40, 4});
        for (int frame = 0; frame < 3000; ++frame)
            summarizer.addMeasurement(frame % 3 == 0
                                          ? Measurement{frame}
                                          : Measurement{frame, {}, {HeatedZone{{50, 50}, 5}}, {{{55, 50}, {75, 50}}}});
        const ClipSummary summary = summarizer.computeSummary();
        QCOMPARE(summary.laserOnFrameCount, 2000);
        QCOMPARE(summary.meanCurve, Curve({5, 15, 20, 20}));
        QCOMPARE(summary.computeHalfMaximumStep(), 1.5);
        QCOMPARE_LE(summary.samples.size(), 256U);
        QCOMPARE_GT(summary.samples.back().frame, 2950);
    }

    void measuresChessboardSquareSize()
    {
        cv::Mat image(480, 640, CV_8U, 200);
        QVERIFY(!Chessboard::detectInImage(image));
        for (int square = 0; square < 9 * 7; square += 2)
            image(cv::Rect(150 + square % 9 * 36, 110 + square / 9 * 36, 36, 36)).setTo(30);
        cv::warpAffine(image.clone(), image, cv::getRotationMatrix2D({320, 240}, 17, 0.9), image.size(),
                       cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        const std::optional<Chessboard> board = Chessboard::detectInImage(image);
        QVERIFY(board);
        QCOMPARE_LT(board->sideVariation, 0.03);
        VERIFY_NEAR(board->squarePx, 0.9 * 36, 0.1);
    }
};

} // namespace

SPATTER_TEST_MAIN(ComparisonTest)
#include "ComparisonTest.moc"
