#include "engine/stats/Bands.h"
#include "engine/stats/Fanova.h"
#include "engine/stats/MonotoneFit.h"
#include "engine/storage/CsvTable.h"
#include "tests/support/Testing.h"

using namespace spatter;
using namespace spatter::test;

namespace {

Curve readColumn(const CsvTable& table, const QString& name, int firstRow = 0)
{
    Curve values;
    for (int row = firstRow; row < table.getRowCount(); ++row)
        values.push_back(*table.getNumber(row, name));
    return values;
}

double computeMaxAbsDifference(const Curve& a, const Curve& b)
{
    const Curve differences = subtractCurves(a, b);
    return std::max(std::ranges::max(differences), -std::ranges::min(differences));
}

/// Returns the oracle's groups, with curves from the columns whose names start with `prefix`.
GroupedCurves readOracleGroups(const QString& prefix)
{
    const CsvTable table(getExternalDataPath("oracle/fanova.curves.csv"), {"group"});
    GroupedCurves groups;
    for (int row = 0; row < table.getRowCount(); ++row) {
        if (table.getNumber(row, "layer") == 1)
            groups.emplace_back();
        Curve& curve = groups.back().emplace_back();
        for (const QString& name : table.getColumnNames())
            if (name.startsWith(prefix))
                curve.push_back(*table.getNumber(row, name));
    }
    return groups;
}

class FunctionalStatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesFdaMonotoneFit()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const CsvTable table(getExternalDataPath("oracle/monotone.csv"), {"t", "k"});
        const Curve k = readColumn(table, "k", 1);
        for (const auto& [name, penalty] : {std::pair("1e_5", 1e-5), std::pair("1e_10", 1e-10)}) {
            const MonotoneFit fit = computeMonotoneFit(k, readColumn(table, "t").back(), penalty);
            const Curve slopes = readColumn(table, QString("deriv_") + name, 1);
            VERIFY_NEAR(computeMaxAbsDifference(fit.values, readColumn(table, QString("fit_") + name, 1)), 0,
                        1e-3 * k.back());
            VERIFY_NEAR(computeMaxAbsDifference(fit.slopes, slopes), 0, 3e-3 * std::ranges::max(slopes));
        }
    }

    void fitsMonotoneCurveAndFindsInflection()
    {
        Curve logistic;
        for (int step = 1; step <= 32; ++step)
            logistic.push_back(1 / (1 + std::exp(6 - step / 2.0)) - 1 / (1 + std::exp(6)));
        const MonotoneFit fit = computeMonotoneFit(logistic, 64);
        VERIFY_NEAR(fit.inflectionDistance, 24, 0.6);
        VERIFY_NEAR(fit.maxSlope, 1.0 / 16, 0.003);
        QVERIFY(std::ranges::is_sorted(computeMonotoneFit({0, 0, 5, 4, 5, 5, 9, 9}, 8).values));
        QCOMPARE(computeMonotoneFit({0, 0, 0}, 3).slopes, Curve(3));
        VERIFY_NEAR(computeMonotoneFit({7}, 1).values.at(0), 7, 1e-6);
    }

    void matchesFanovaFromR()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const CsvTable results(getExternalDataPath("oracle/fanova.result.csv"), {"design"});
        const CsvTable pointwise(getExternalDataPath("oracle/fanova.pointwise.csv"), {"t"});
        for (const int row : {0, 1}) {
            const Blocking blocking =
                results.getText(row, "design") == "blocked" ? Blocking::ByPosition : Blocking::None;
            const Fanova test = computeFanova(readOracleGroups("k"), blocking);
            VERIFY_NEAR(computeMaxAbsDifference(test.anova.fValues,
                                                readColumn(pointwise, "f_" + results.getText(row, "design"))),
                        0, 1e-8);
            QCOMPARE(test.anova.errorDegreesOfFreedom, results.getInteger(row, "df2"));
            QCOMPARE(test.permutationCount, results.getInteger(row, "arrangements"));
            VERIFY_NEAR(test.pValue, *results.getNumber(row, "p"), 1e-10);
            VERIFY_NEAR(test.anova.computeParametricPValue(), *results.getNumber(row, "p_bonferroni"), 1e-10);
            VERIFY_NEAR(computeAnova(readOracleGroups("log_count"), blocking).computeParametricPValue(),
                        *results.getNumber(row, "count_p"), 1e-10);
        }
    }

    void matchesConfidenceBandFromR()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const CsvTable pointwise(getExternalDataPath("oracle/fanova.pointwise.csv"), {"t"});
        const Band band = computeConfidenceBand(readOracleGroups("k").front(), 0.05);
        VERIFY_NEAR(computeMaxAbsDifference(band.low, readColumn(pointwise, "e80_lower")), 0, 1e-3);
        VERIFY_NEAR(computeMaxAbsDifference(band.high, readColumn(pointwise, "e80_upper")), 0, 1e-3);
    }

    void computesTIntervalForScalars()
    {
        const std::vector<Curve> values{{1}, {2}, {3}, {6}};
        VERIFY_NEAR(computeConfidenceBand(values, 0.05).high.at(0), 3 + 3.182446 * std::sqrt(14.0 / 3 / 4), 1e-5);
        VERIFY_NEAR(computePredictionBand(values, 0.05).high.at(0), 3 + 3.182446 * std::sqrt(14.0 / 3 * 1.25), 1e-5);
    }

    void selectsPValueBasisByPermutationCount()
    {
        const auto runFanova = [](int firstGroupSize, int secondGroupSize) {
            GroupedCurves groups{std::vector<Curve>(firstGroupSize), std::vector<Curve>(secondGroupSize)};
            double value = 0;
            for (std::vector<Curve>& group : groups)
                for (Curve& curve : group)
                    curve = {++value, 5};
            return computeFanova(groups, Blocking::None);
        };
        QCOMPARE(runFanova(4, 4).basis, Fanova::Basis::FDistribution);
        QCOMPARE(runFanova(5, 5).pValue, 1.0 / 126);
        QCOMPARE(runFanova(4, 5).pValue, 2.0 / 126); // the lowest four or the highest four
        QCOMPARE(runFanova(20, 20).pValue, 1e-4);
    }
};

} // namespace

SPATTER_TEST_MAIN(FunctionalStatisticsTest)
#include "FunctionalStatisticsTest.moc"
