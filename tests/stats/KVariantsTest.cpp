#include "engine/stats/KVariants.h"
#include "engine/stats/Curve.h"
#include "tests/support/InstructionSets.h"
#include "tests/support/Testing.h"

#include <opencv2/core.hpp>

#include <numbers>

using namespace spatter;
using namespace spatter::test;

namespace {

using Points = std::vector<cv::Point2d>;

constexpr double width = 200;
constexpr double height = 150;

KSettings createSettings(EdgeCorrection edge, bool isUnbiased)
{
    return {{0, 0, width, height}, 30, 6, edge, isUnbiased};
}

double computeDiscArea(int step)
{
    return std::numbers::pi * std::pow(5 * (step + 1), 2);
}

Points generateUniformPoints(int pointCount, cv::RNG& random)
{
    Points points(pointCount);
    random.fill(points, cv::RNG::UNIFORM, cv::Scalar(0, 0), cv::Scalar(width, height));
    return points;
}

/// Returns the weight of the ordered pair (`a`, `b`), or 0 beyond `maxDistance`. The isotropic weight is estimated by
/// sampling the circle.
double computePairWeight(cv::Point2d a, cv::Point2d b, double maxDistance, EdgeCorrection edge)
{
    const double distance = cv::norm(a - b);
    if (distance > maxDistance || edge == EdgeCorrection::None)
        return distance > maxDistance ? 0 : 1;
    if (edge == EdgeCorrection::Translation)
        return width * height / ((width - std::abs(a.x - b.x)) * (height - std::abs(a.y - b.y)));
    constexpr int angleCount = 4000;
    double insideCount = 0;
    for (int angleIndex = 0; angleIndex < angleCount; ++angleIndex) {
        const double angle = 2 * std::numbers::pi * angleIndex / angleCount;
        insideCount +=
            cv::Rect2d(0, 0, width, height).contains(a + distance * cv::Point2d(std::cos(angle), std::sin(angle))) ? 1
                                                                                                                   : 0;
    }
    return angleCount / insideCount;
}

constexpr std::array corrections{std::pair(EdgeCorrection::None, 1e-12), std::pair(EdgeCorrection::Translation, 1e-12),
                                 std::pair(EdgeCorrection::Isotropic, 1e-3)};

Curve computeMeanSpaceTimeK(const std::function<Points()>& generateFrame, int lagFrames)
{
    SpaceTimeK k(createSettings(EdgeCorrection::Translation, true), lagFrames);
    std::vector<Curve> curves;
    for (int frame = 0; frame < 3000; ++frame)
        if (Curve curve = k.addFrame(generateFrame()); !curve.empty())
            curves.push_back(std::move(curve));
    return computeMeanCurve(curves);
}

class KVariantsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesDirectSumForMarkedK()
    {
        cv::RNG random(1);
        const Points points = generateUniformPoints(41, random);
        Curve marks(points.size());
        random.fill(marks, cv::RNG::UNIFORM, 0.1, 5);
        for (const auto& [edge, tolerance] : corrections) {
            double inRangeWeight = 0;
            double totalWeight = 0;
            for (std::size_t a = 0; a < points.size(); ++a) {
                for (std::size_t b = 0; b < points.size(); ++b) {
                    inRangeWeight +=
                        a == b ? 0 : marks[a] * marks[b] * computePairWeight(points[a], points[b], 25, edge);
                    totalWeight += a == b ? 0 : marks[a] * marks[b];
                }
            }
            runOnEveryInstructionSet([&, edge = edge, tolerance = tolerance] {
                VERIFY_NEAR(computeMarkedK(points, marks, createSettings(edge, true)).at(4) /
                                (width * height * inRangeWeight / totalWeight),
                            1, tolerance);
            });
            const KSettings biased = createSettings(edge, false);
            VERIFY_NEAR(
                cv::norm(computeMarkedK(points, Curve(points.size(), 7), biased), computeRipleyK(points, biased)), 0,
                1e-8);
        }
    }

    void detectsMarkClustering()
    {
        // Marks of 2 on the left and nearly 0 on the right concentrate the weight in half of the window.
        cv::RNG random(2);
        std::vector<Curve> independent;
        std::vector<Curve> clustered;
        for (int trial = 0; trial < 1500; ++trial) {
            const Points points = generateUniformPoints(60, random);
            Curve marks(points.size());
            random.fill(marks, cv::RNG::UNIFORM, 0.1, 5);
            independent.push_back(computeMarkedK(points, marks, createSettings(EdgeCorrection::Translation, true)));
            std::ranges::transform(points, marks.begin(),
                                   [](cv::Point2d point) { return point.x < width / 2 ? 2 : 1e-9; });
            clustered.push_back(computeMarkedK(points, marks, createSettings(EdgeCorrection::Translation, true)));
        }
        for (int step = 1; step < 6; ++step)
            VERIFY_NEAR(computeMeanCurve(independent)[step] / computeDiscArea(step), 1, 0.03);
        VERIFY_NEAR(computeMeanCurve(clustered)[0] / computeDiscArea(0), 2, 0.12);
    }

    void matchesDirectSumForSpaceTimeK()
    {
        cv::RNG random(3);
        const std::array frames{generateUniformPoints(30, random), generateUniformPoints(17, random),
                                generateUniformPoints(9, random), generateUniformPoints(25, random)};
        for (const auto& [edge, tolerance] : corrections) {
            SpaceTimeK k(createSettings(edge, false), 2);
            QVERIFY(k.addFrame(frames[0]).empty());
            QVERIFY(k.addFrame(frames[1]).empty());
            QVERIFY(!k.addFrame(frames[2]).empty());
            double sum = 0;
            for (const auto& [firstIndex, secondIndex] : {std::pair(3, 3), {3, 2}, {2, 3}, {3, 1}, {1, 3}})
                for (const cv::Point2d& a : frames.at(firstIndex))
                    for (const cv::Point2d& b : frames.at(secondIndex))
                        sum +=
                            &a == &b
                                ? 0
                                : computePairWeight(a, b, 30, edge) /
                                      static_cast<double>(frames.at(firstIndex).size() * frames.at(secondIndex).size());
            VERIFY_NEAR(k.addFrame(frames[3]).at(5) / (width * height * sum / 5), 1, tolerance);
            k.resetHistory();
            QVERIFY(k.addFrame(frames[0]).empty());
        }
    }

    void detectsPersistentPointsWithSpaceTimeK()
    {
        cv::RNG random(4);
        const Curve independentCurve = computeMeanSpaceTimeK([&] { return generateUniformPoints(40, random); }, 2);
        for (int step = 0; step < 6; ++step)
            VERIFY_NEAR(independentCurve[step] / computeDiscArea(step), 1, 0.03);

        // Each frame is still uniformly random, but half of its points persist into the next: of the 40² pairs between
        // two frames, 20 have distance 0.
        Points points = generateUniformPoints(40, random);
        const Curve persistentCurve = computeMeanSpaceTimeK(
            [&] {
                points.erase(points.begin(), points.begin() + 20);
                std::ranges::copy(generateUniformPoints(20, random), std::back_inserter(points));
                return points;
            },
            1);
        const double persistentPairFraction = 2.0 / 3 * 20 / (40 * 40);
        for (int step = 0; step < 6; ++step)
            VERIFY_NEAR(persistentCurve[step] / (persistentPairFraction * width * height +
                                                 (1 - persistentPairFraction) * computeDiscArea(step)),
                        1, 0.03);
    }
};

} // namespace

SPATTER_TEST_MAIN(KVariantsTest)
#include "KVariantsTest.moc"
