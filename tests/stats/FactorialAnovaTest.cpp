#include "engine/stats/FactorialAnova.h"
#include "engine/stats/PooledError.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

#include <ranges>

using namespace spatter;

namespace {

constexpr std::array allEffects{FactorialEffect::FirstFactor, FactorialEffect::SecondFactor,
                                FactorialEffect::Interaction};
constexpr int referenceGroup = 4;
constexpr double contrastAlpha = 0.05 / (2 * 8);

struct Study {
    GroupedCurves groups;
    std::vector<FactorLevels> levels;
};

/// Returns 3 × 3 cells of three layers, with the curves that `createCurve` returns for the levels and the layer.
Study createStudy(const std::function<Curve(int, int, int)>& createCurve)
{
    Study study;
    for (const auto [first, second] : std::views::cartesian_product(std::views::iota(0, 3), std::views::iota(0, 3))) {
        study.levels.push_back({first, second});
        study.groups.push_back(
            {createCurve(first, second, 0), createCurve(first, second, 1), createCurve(first, second, 2)});
    }
    return study;
}

/// The expected values for this study are from `lm`, `anova`, `confint` and `t.test` in R 4.2.
Study createReferenceStudy(std::initializer_list<int> steps)
{
    return createStudy([steps](int a, int b, int layer) {
        Curve curve;
        for (const int step : steps)
            curve.push_back(0.3 * a - 0.2 * b * step + 0.15 * a * b + 0.5 * layer +
                            std::sin(1.7 * std::pow(9 * a + 3 * b + layer, 2) + step) / 2);
        return curve;
    });
}

/// Returns smooth noise with a standard deviation of `standardDeviation` at each step.
Curve sampleNoise(cv::RNG& random, int stepCount, double standardDeviation)
{
    Curve curve(stepCount);
    for (const double frequency : {0.2, 0.5}) {
        const double sine = random.gaussian(standardDeviation / std::numbers::sqrt2);
        const double cosine = random.gaussian(standardDeviation / std::numbers::sqrt2);
        for (int step = 0; step < stepCount; ++step)
            curve[step] += sine * std::sin(frequency * step) + cosine * std::cos(frequency * step);
    }
    return curve;
}

/// Simulates a study with layer effects. `getMean` and `getNoise` give a group's mean and standard deviation.
Study simulateStudy(cv::RNG& random, int stepCount, const std::function<double(int)>& getMean,
                    const std::function<double(int)>& getNoise)
{
    const std::array layerEffects{random.gaussian(2), random.gaussian(2), random.gaussian(2)};
    return createStudy([&](int a, int b, int layer) {
        Curve curve = sampleNoise(random, stepCount, getNoise(3 * a + b));
        for (double& value : curve)
            value += getMean(3 * a + b) + layerEffects.at(layer);
        return curve;
    });
}

int countSignificantContrasts(const Study& study, const QList<int>& groups)
{
    const PooledError error(study.groups, Blocking::ByPosition);
    return static_cast<int>(std::ranges::count_if(
        groups, [&](int group) { return error.computeBand(group, referenceGroup, contrastAlpha).isZeroExcluded(); }));
}

class FactorialAnovaTest : public QObject {
    Q_OBJECT

private slots:
    void matchesRForBlockedDesign()
    {
        const std::array<std::array<double, 3>, 3> expected{{{7.504075941, 22.4137611376, 0.005025193627},
                                                             {2.100756372, 0.1077121236, 0.154841983818},
                                                             {1.351479892, 5.1323201663, 0.294269596889}}};
        const Study curves = createReferenceStudy({0, 1});
        for (const auto& [effect, values] : std::views::zip(allEffects, expected)) {
            const Anova anova = computeEffectTest(curves.groups, Blocking::ByPosition, curves.levels, effect)->anova;
            QCOMPARE(anova.errorDegreesOfFreedom, 16);
            VERIFY_NEAR(anova.fValues.at(0), values[0], 1e-8);
            VERIFY_NEAR(anova.fValues.at(1), values[1], 1e-8);
            VERIFY_NEAR(computeEffectTest(createReferenceStudy({0}).groups, Blocking::ByPosition, curves.levels, effect)
                            ->pValue,
                        values[2], 1e-9);
        }
    }

    void matchesRWithMissingAndUnequalCells()
    {
        Study study = createReferenceStudy({1});
        study.groups.pop_back();
        study.levels.pop_back();
        study.groups[0].pop_back();
        study.groups[1].pop_back();
        const std::array<std::tuple<int, double, double>, 3> expected{
            {{2, 3.67809241495, 0.05202721199}, {2, 0.01999418228, 0.98023231261}, {3, 0.69517318888, 0.57018770965}}};
        for (const auto& [effect, values] : std::views::zip(allEffects, expected)) {
            const EffectTest test = computeEffectTest(study.groups, Blocking::None, study.levels, effect).value();
            QCOMPARE(test.anova.groupDegreesOfFreedom, std::get<0>(values));
            VERIFY_NEAR(test.anova.computeMaxF(), std::get<1>(values), 1e-8);
            VERIFY_NEAR(test.pValue, std::get<2>(values), 1e-9);
        }
    }

    void omitsEffectsOfConfoundedFactors()
    {
        const GroupedCurves groups = createReferenceStudy({0}).groups;
        const std::vector<FactorLevels> diagonal{{0, 0}, {1, 1}, {2, 2}};
        for (const FactorialEffect effect : allEffects)
            QVERIFY(!computeEffectTest({groups[0], groups[4], groups[8]}, Blocking::None, diagonal, effect));
    }

    void matchesRForModeratedAndPairedContrasts()
    {
        const auto computeHalfWidth = [](const GroupedCurves& groups, int group, int reference) {
            const Band band = PooledError(groups, Blocking::ByPosition).computeBand(group, reference, contrastAlpha);
            return band.high.at(0) - band.mean.at(0);
        };
        // v <- (tapply(resid(m)^2, group, sum) * 9 / 8 + 1.8 * sigma(m)^2) / 3.8
        // qt(1 - 0.05 / 32, 7.6) * sqrt((v[group] + v[reference]) / 3)
        const GroupedCurves groups = createReferenceStudy({0}).groups;
        VERIFY_NEAR(computeHalfWidth(groups, 0, referenceGroup), 1.23801207467, 1e-8);
        VERIFY_NEAR(computeHalfWidth(groups, 6, referenceGroup), 1.5501337388, 1e-8);
        // Two groups give the paired t interval.
        VERIFY_NEAR(computeHalfWidth({groups[8], groups[referenceGroup]}, 0, 1),
                    computeStudentQuantile(2, contrastAlpha / 2) * 0.3787298986, 1e-7);
    }

    void maintainsLevelOfContrasts_data()
    {
        QTest::addColumn<QList<int>>("noisyGroups"); // with twice the standard deviation
        QTest::addColumn<QList<int>>("equalGroups"); // to the reference
        QTest::addColumn<double>("maxRate");
        // With 2,000 trials, a rate of 5% has a standard error of 0.5 points.
        const QList allGroups{0, 1, 2, 3, 5, 6, 7, 8};
        QTest::newRow("equal variances") << QList<int>() << allGroups << 0.05;
        QTest::newRow("one noisy group") << QList{0} << allGroups << 0.05;
        QTest::newRow("three equal groups that are noisy") << QList{0, referenceGroup, 8} << QList{0, 8} << 0.065;
        QTest::newRow("only the reference is noisy") << QList{referenceGroup} << allGroups << 0.065;
    }

    void maintainsLevelOfContrasts()
    {
        QFETCH(QList<int>, noisyGroups);
        QFETCH(QList<int>, equalGroups);
        QFETCH(double, maxRate);
        const auto getMean = [&](int group) {
            return group == referenceGroup || equalGroups.contains(group) ? 0.0 : 10.0;
        };
        const auto getNoise = [&](int group) { return noisyGroups.contains(group) ? 2.0 : 1.0; };
        constexpr int trialCount = 2000;
        cv::RNG random(7);
        double rate = 0;
        for (int trial = 0; trial < trialCount; ++trial) {
            int significantCount = 0;
            for (const int stepCount : {16, 1})
                significantCount +=
                    countSignificantContrasts(simulateStudy(random, stepCount, getMean, getNoise), equalGroups);
            rate += significantCount > 0 ? 1.0 / trialCount : 0;
        }
        qInfo("any contrast %.3f", rate);
        QCOMPARE_LT(rate, maxRate);
    }

    void gainsPowerOverPairErrorAsPredicted()
    {
        constexpr int trialCount = 2000;
        const double difference = computeDetectableDifference(9, 3, Blocking::ByPosition, contrastAlpha, 0.8);
        cv::RNG random(7);
        double pooledPower = 0;
        double pairPower = 0;
        for (int trial = 0; trial < trialCount; ++trial) {
            const Study study = simulateStudy(
                random, 1, [=](int group) { return group == 0 ? difference : 0; }, [](int) { return 1.0; });
            std::vector<Curve> differences(3);
            std::ranges::transform(study.groups[0], study.groups[referenceGroup], differences.begin(), subtractCurves);
            pairPower += computeConfidenceBand(differences, contrastAlpha).isZeroExcluded() ? 1.0 / trialCount : 0;
            pooledPower += PooledError(study.groups, Blocking::ByPosition)
                                   .computeBand(0, referenceGroup, contrastAlpha)
                                   .isZeroExcluded()
                               ? 1.0 / trialCount
                               : 0;
        }
        qInfo("a difference of %.2f SD: pooled %.3f, pair alone %.3f", difference, pooledPower, pairPower);
        VERIFY_NEAR(pooledPower, 0.8, 0.03);
        QCOMPARE_LT(pairPower, 0.15);
        QCOMPARE_LT(difference, 4.6); // A fully pooled error needs 4.1.
    }

    void matchesRPowerForTwoGroups()
    {
        // power.t.test(n, power = 0.8, sig.level = 0.025)$delta
        VERIFY_NEAR(computeDetectableDifference(2, 4, Blocking::None, 0.025, 0.8), 2.786681771, 0.01);
        VERIFY_NEAR(computeDetectableDifference(2, 12, Blocking::None, 0.025, 0.8), 1.336043881, 0.003);
    }

    void maintainsLevelOfInteractionBesideMainEffects()
    {
        constexpr int trialCount = 1000;
        cv::RNG random(7);
        double rate = 0;
        for (int trial = 0; trial < trialCount; ++trial) {
            const Study study =
                simulateStudy(random, 16, [](int group) { return 2.0 * group; }, [](int) { return 1.0; });
            rate += computeEffectTest(study.groups, Blocking::ByPosition, study.levels, FactorialEffect::Interaction)
                                ->pValue < 0.05
                        ? 1.0 / trialCount
                        : 0;
        }
        qInfo("rejected %.3f", rate);
        VERIFY_NEAR(rate, 0.045, 0.02);
    }
};

} // namespace

SPATTER_TEST_MAIN(FactorialAnovaTest)
#include "FactorialAnovaTest.moc"
