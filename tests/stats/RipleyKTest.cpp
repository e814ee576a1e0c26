#include "engine/stats/RipleyK.h"
#include "engine/stats/ConvexHull.h"
#include "engine/storage/CsvTable.h"
#include "engine/storage/PointTable.h"
#include "tests/support/InstructionSets.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

#include <numbers>

using namespace spatter;
using namespace spatter::test;

namespace {

class RipleyKTest : public QObject {
    Q_OBJECT

private slots:
    void matchesSpatstat()
    {
        SKIP_WITHOUT_EXTERNAL_DATA();
        const CsvTable windows(getExternalDataPath("oracle/windows.csv"), {"name"});
        QCOMPARE_GT(windows.getRowCount(), 0);
        for (int pattern = 0; pattern < windows.getRowCount(); ++pattern) {
            const QString stem = getExternalDataPath("oracle/" + windows.getText(pattern, "name"));
            const auto readBound = [&](const char* name) { return *windows.getNumber(pattern, name); };
            const CsvTable expected(stem + ".k.csv", {"r"});
            for (const QString& edge : edgeCorrectionNames.getAllNames()) {
                const KSettings settings{{cv::Point2d(readBound("xmin"), readBound("ymin")),
                                          cv::Point2d(readBound("xmax"), readBound("ymax"))},
                                         *expected.getNumber(expected.getRowCount() - 1, "r"),
                                         expected.getRowCount(),
                                         edgeCorrectionNames.parseName(edge),
                                         true};
                const std::vector<double> k =
                    computeRipleyK(readPointTable(stem + ".points.csv", settings.window), settings);
                for (int step = 0; step < settings.stepCount; ++step)
                    VERIFY_NEAR(k[step], *expected.getNumber(step, edge), 1e-8 * k.back());
            }
        }
    }

    void matchesDirectSumWhenDistancesEqualSteps()
    {
        cv::RNG random(1);
        for (int trial = 0; trial < 50; ++trial) {
            std::vector<cv::Point2d> points(random.uniform(2, 60));
            for (cv::Point2d& point : points)
                point = cv::Point(random.uniform(0, 20), random.uniform(0, 15));
            const KSettings settings{{0, 0, 20, 15}, 10, random.uniform(1, 31)};
            const std::vector<double> k = computeRipleyK(points, settings);
            for (int step = 0; step < settings.stepCount; ++step) {
                auto pairCount = -std::ssize(points);
                for (const cv::Point2d a : points)
                    pairCount += std::ranges::count_if(
                        points, [&](cv::Point2d b) { return cv::norm(a - b) <= settings.computeDistance(step); });
                VERIFY_NEAR(k[step], 300.0 * static_cast<double>(pairCount) / std::pow(points.size(), 2), 1e-9);
            }
        }
    }

    void approximatesCircleAreaWithEdgeCorrection()
    {
        cv::RNG random(2);
        std::vector<cv::Point2d> points(2000);
        for (cv::Point2d& point : points)
            point = {random.uniform(0.0, 2.0), random.uniform(0.0, 1.0)};
        const auto computeAreaRatio = [&](EdgeCorrection edge) {
            return computeRipleyK(points, {{0, 0, 2, 1}, 0.4, 1, edge}).front() / (std::numbers::pi * 0.16);
        };
        VERIFY_NEAR(computeAreaRatio(EdgeCorrection::Isotropic), 1, 0.02);
        VERIFY_NEAR(computeAreaRatio(EdgeCorrection::Translation), 1, 0.02);
        QCOMPARE_LT(computeAreaRatio(EdgeCorrection::None), 0.8);
    }

    void computesSameCurveOnEveryInstructionSet()
    {
        std::vector<cv::Point2d> points(203);
        cv::RNG(3).fill(points, cv::RNG::UNIFORM, 0, 10);
        for (const EdgeCorrection edge :
             {EdgeCorrection::None, EdgeCorrection::Isotropic, EdgeCorrection::Translation}) {
            const KSettings settings{{0, 0, 10, 10}, 13, 9, edge};
            const std::vector<double> expected = computeRipleyK(points, settings);
            runOnEveryInstructionSet(
                [&] { VERIFY_NEAR(cv::norm(computeRipleyK(points, settings), expected), 0, 1e-10); });
        }
    }

    void returnsEmptyResultsForTooFewPoints()
    {
        const std::vector<cv::Point2d> points{{1, 1}, {5, 1}, {5, 4}, {4, 2}};
        QVERIFY(computeRipleyK(std::span(points).first(1), KSettings::createForFrame({9, 9})).empty());
        QCOMPARE(computeHullArea(std::span(points).first(2)), 0);
        QCOMPARE(computeHullArea(points), 6);
    }
};

} // namespace

SPATTER_TEST_MAIN(RipleyKTest)
#include "RipleyKTest.moc"
