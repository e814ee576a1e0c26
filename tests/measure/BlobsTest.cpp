#include "engine/measure/DistanceMap.h"
#include "engine/measure/HeatedZoneDetection.h"
#include "engine/measure/LevelRank.h"
#include "tests/support/InstructionSets.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <opencv2/imgproc.hpp>

#include <set>

using namespace spatter;
using namespace spatter::test;

namespace {

using Summary = std::multiset<std::tuple<int, long, long>>;

Summary::value_type summarizeBlob(int area, cv::Point2d centroid)
{
    return {area, std::lround(centroid.x * area), std::lround(centroid.y * area)};
}

Summary summarizeWithOpenCv(const cv::Mat& mask)
{
    cv::Mat labels;
    cv::Mat stats;
    cv::Mat_<double> centroids;
    Summary summary;
    for (int label = cv::connectedComponentsWithStats(mask, labels, stats, centroids, 8) - 1; label > 0; --label)
        summary.insert(
            summarizeBlob(stats.at<int>(label, cv::CC_STAT_AREA), {centroids(label, 0), centroids(label, 1)}));
    return summary;
}

/// Ellipses with streaks that grow from them, some cut by the border.
cv::Mat drawZoneShapes(cv::RNG& random)
{
    cv::Mat image = cv::Mat::zeros(200, 300, CV_8U);
    const auto pickRandomPoint = [&] {
        return cv::Point(random.uniform(0, image.cols), random.uniform(0, image.rows));
    };
    for (int shape = 0; shape < 3; ++shape) {
        const cv::Point center = pickRandomPoint();
        cv::ellipse(image, center, {random.uniform(4, 25), random.uniform(4, 25)}, random.uniform(0, 180), 0, 360, 255,
                    cv::FILLED);
        for (int streak = random.uniform(0, 5); streak > 0; --streak)
            cv::line(image, center, pickRandomPoint(), 255, random.uniform(1, 5));
    }
    return image;
}

class BlobsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesOpenCvConnectedComponents()
    {
        runOnEveryInstructionSet([] {
            cv::RNG random(1);
            for (int trial = 0; trial < 40; ++trial) {
                const int levelCount = trial % 2 == 0 ? 256 : 65536;
                cv::Mat pixels(random.uniform(1, 50), random.uniform(1, 200), levelCount == 256 ? CV_8U : CV_16U);
                cv::Mat thresholds = pixels.clone();
                random.fill(pixels, cv::RNG::UNIFORM, 0, levelCount);
                random.fill(thresholds, cv::RNG::UNIFORM, random.uniform(0, levelCount - 1), levelCount);

                Summary actual;
                for (const Blob& blob : Blobs(ThresholdMap(thresholds).findBrightRuns(pixels)))
                    actual.insert(summarizeBlob(blob.areaPx, blob.centroid));
                QVERIFY(actual == summarizeWithOpenCv(pixels > thresholds));
            }
        });
    }

    void matchesFullFrameDistanceTransform()
    {
        cv::RNG random(2);
        for (int trial = 0; trial < 300; ++trial) {
            const cv::Mat image = drawZoneShapes(random);
            cv::Mat distance;
            cv::erode(image, distance, {});
            cv::distanceTransform(distance, distance, cv::DIST_L2, cv::DIST_MASK_5);
            double radius = 0;
            cv::minMaxLoc(distance, nullptr, &radius);

            const Blobs blobs(image, 0);
            const std::optional<ZoneBlob> zoneBlob = findHeatedZone(blobs, image.size());
            QVERIFY(zoneBlob);
            VERIFY_NEAR(zoneBlob->zone.radiusPx, radius, 1e-4);
        }
    }

    void matchesOpenCvDistancesInAnyRegion()
    {
        cv::RNG random(3);
        for (int trial = 0; trial < 300; ++trial) {
            const cv::Mat image = drawZoneShapes(random);
            const cv::Rect frame({}, image.size());
            const cv::Rect region = cv::Rect(random.uniform(-99, 150), random.uniform(-99, 100), 200, 150) & frame;
            cv::Mat distances = cv::Mat::zeros(image.size(), CV_8U);
            image(region).copyTo(distances(region));
            cv::erode(distances, distances, {});
            cv::distanceTransform(distances, distances, cv::DIST_L2, cv::DIST_MASK_5);
            const auto expectedMaxPx = static_cast<float>(cv::norm(distances, cv::NORM_INF));

            const DistanceMap map(ThresholdMap(cv::Mat::zeros(image.size(), CV_8U)).findBrightRuns(image), region,
                                  image.size());
            QCOMPARE(map.computeMaxDistancePx(), expectedMaxPx);
            if (expectedMaxPx == 0)
                continue;
            const cv::Moments moments = cv::moments(distances >= expectedMaxPx / 2, true);
            VERIFY_NEAR(map.computeCenter(expectedMaxPx / 2).x, moments.m10 / moments.m00, 1e-9);
            VERIFY_NEAR(map.computeCenter(expectedMaxPx / 2).y, moments.m01 / moments.m00, 1e-9);
        }
    }

    void rejectsOnlyZonesBelowMinimumRadius()
    {
        cv::RNG random(4);
        for (int trial = 0; trial < 300; ++trial) {
            const cv::Mat image = drawZoneShapes(random);
            for (const Blob& blob : Blobs(image, 0)) {
                const std::optional<HeatedZone> zone = findInscribedZone(blob, image.size(), 0);
                QVERIFY(zone);
                QVERIFY(findInscribedZone(blob, image.size(), zone->radiusPx) == zone);
                QVERIFY(!findInscribedZone(blob, image.size(), zone->radiusPx + 0.01));
            }
        }
    }

    void selectsLevelsAsSortingDoes()
    {
        cv::RNG random(5);
        std::array<std::int16_t, 37> levels{};
        for (int trial = 0; trial < 100; ++trial) {
            std::ranges::generate(levels,
                                  [&] { return static_cast<std::int16_t>(random.uniform(-255, 256 - 5 * trial)); });
            auto expected = levels;
            std::ranges::sort(expected);
            for (int rank = 0; rank < std::ssize(levels); ++rank)
                QCOMPARE(selectLevelByRank(levels, rank), expected.at(rank));
        }
    }

    void averagesTiedMaximaForZoneCenter()
    {
        cv::Mat image = cv::Mat::zeros(100, 100, CV_8U);
        image(cv::Rect(20, 40, 30, 11)).setTo(255);
        const Blobs blobs(image, 0);
        QVERIFY(findHeatedZone(blobs, image.size())->zone == HeatedZone({{34.5F, 45}, 5, 330}));
    }
};

} // namespace

SPATTER_TEST_MAIN(BlobsTest)
#include "BlobsTest.moc"
