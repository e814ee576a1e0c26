#include "engine/measure/SegmentDetector.h"
#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/support/InstructionSets.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

using Lines = std::vector<cv::Vec4f>;

Lines convertToLines(const std::vector<Segment>& segments)
{
    Lines lines;
    for (const Segment& segment : segments)
        lines.emplace_back(segment.from.x, segment.from.y, segment.to.x, segment.to.y);
    return lines;
}

/// Returns the fraction of the length of `lines` that lies within one pixel of `otherLines`.
double computeMatchedFraction(const Lines& lines, const Lines& otherLines)
{
    const auto computeDistance = [](cv::Point2f point, const cv::Vec4f& line) {
        const cv::Point2f start(line[0], line[1]);
        const cv::Point2f step = cv::Point2f(line[2], line[3]) - start;
        return cv::norm(start + step * std::clamp((point - start).dot(step) / step.dot(step), 0.0F, 1.0F) - point);
    };
    double matchedLength = 0;
    double totalLength = 0;
    for (const cv::Vec4f& line : lines) {
        const cv::Point2f step(line[2] - line[0], line[3] - line[1]);
        for (int sampleIndex = 0; sampleIndex < 5; ++sampleIndex) {
            const cv::Point2f point = cv::Point2f(line[0], line[1]) + step * ((sampleIndex + 0.5) / 5);
            totalLength += cv::norm(step);
            matchedLength += std::ranges::any_of(
                                 otherLines, [&](const cv::Vec4f& other) { return computeDistance(point, other) <= 1; })
                                 ? cv::norm(step)
                                 : 0;
        }
    }
    return matchedLength / totalLength;
}

cv::Mat createSpatterImage()
{
    return SimulatedVideoSource({.layerEnergies = {90}}).readFrame(5).pixels(cv::Rect(401, 333, 1051, 637)).clone();
}

cv::Mat createClutteredImage()
{
    cv::RNG random(3);
    cv::Mat image(301, 403, CV_8U, 170);
    const auto pickRandomPoint = [&] { return cv::Point(random.uniform(-20, 420), random.uniform(-20, 320)); };
    for (int shape = 0; shape < 60; ++shape)
        cv::line(image, pickRandomPoint(), pickRandomPoint(), random.uniform(0, 256), random.uniform(1, 9),
                 cv::LINE_AA);
    return image;
}

class SegmentDetectorTest : public QObject {
    Q_OBJECT

private slots:
    void matchesOpenCvOnSpatterAndClutteredImages()
    {
        for (const cv::Mat& image : {createSpatterImage(), createClutteredImage()}) {
            Lines expected;
            cv::createLineSegmentDetector()->detect(image, expected);
            const Lines actual = convertToLines(SegmentDetector().detectSegments(image));
            QVERIFY(expected.size() > 100);
            VERIFY_NEAR(computeMatchedFraction(actual, expected), 1, 0.03);
            VERIFY_NEAR(computeMatchedFraction(expected, actual), 1, 0.03);
        }
    }

    void findsAllPixelsAboveGradientThreshold()
    {
        // Edges near the gradient threshold, at every phase of the tiles and of the scaling.
        cv::RNG random(4);
        for (int trial = 0; trial < 60; ++trial) {
            cv::Mat image(random.uniform(40, 90), random.uniform(40, 150), CV_8U, 100);
            cv::circle(image, {random.uniform(0, image.cols), random.uniform(0, image.rows)}, 25,
                       100 + random.uniform(7, 15), cv::FILLED);
            cv::Mat scaled;
            cv::GaussianBlur(image, scaled, {7, 7}, 0.75);
            cv::resize(scaled, scaled, {}, lsdScale, lsdScale, cv::INTER_LINEAR_EXACT);
            GradientPixels gradientPixels;
            findGradientPixels(image, 5.2, gradientPixels);
            cv::Mat_<bool> detectedMask(scaled.size(), false);
            for (std::size_t index = 0; index < gradientPixels.pixelCount; ++index)
                detectedMask(unpackPoint(gradientPixels.points[index])) = true;
            for (int y = 0; y + 1 < scaled.rows; ++y) {
                for (int x = 0; x + 1 < scaled.cols; ++x) {
                    const cv::Matx22d square = scaled(cv::Rect(x, y, 2, 2));
                    const double gradient =
                        std::hypot(square(1, 1) - square(0, 0), square(0, 1) - square(1, 0)) / std::numbers::sqrt2;
                    QVERIFY(detectedMask(y, x) ? gradient > 4.2
                                               // The two implementations round differently, by up to one gray level.
                                               : gradient < 6.2);
                }
            }
        }
    }

    void measuresRampGradientInEveryDirection()
    {
        for (int degrees = 0; degrees < 360; degrees += 7) {
            const double radians = degrees * CV_PI / 180;
            cv::Mat_<std::uint8_t> ramp(15, 15);
            ramp.forEach([=](std::uint8_t& value, const int* position) {
                value = cv::saturate_cast<std::uint8_t>(
                    128 + 12 * ((position[1] - 7) * std::cos(radians) + (position[0] - 7) * std::sin(radians)));
            });
            GradientPixels gradientPixels;
            findGradientPixels(ramp, 5.2, gradientPixels);
            const PackedGradient centerGradient = gradientPixels.gradients.at(
                std::ranges::find(gradientPixels.points, packPoint(5, 5)) - gradientPixels.points.begin());
            VERIFY_NEAR(std::remainder(unpackAngle(centerGradient) * 360.0 / angleUnitsPerTurn - degrees - 90, 360), 0,
                        4.5);
            VERIFY_NEAR(unpackMagnitude(centerGradient) / 128.0, 12 / lsdScale, 1.5);
        }
    }

    void returnsSameSegmentsOnEveryInstructionSet()
    {
        const cv::Mat image = createSpatterImage();
        const std::vector<Segment> expected = SegmentDetector().detectSegments(image);
        QCOMPARE_GT(std::ssize(expected), 10);
        runOnEveryInstructionSet([&] { QVERIFY(SegmentDetector().detectSegments(image) == expected); });
    }

    void keepsNoStateBetweenImages()
    {
        SegmentDetector reusedDetector;
        QCOMPARE_GT(std::ssize(reusedDetector.detectSegments(createSpatterImage())), 10);
        const std::vector<Segment> expected = SegmentDetector().detectSegments(createClutteredImage());
        QCOMPARE_GT(std::ssize(expected), 10);
        QVERIFY(reusedDetector.detectSegments(createClutteredImage()) == expected);
    }

    void detectsBothEdgesAndBrightnessOfStreak()
    {
        cv::Mat image = cv::Mat::zeros(100, 200, CV_8U);
        image(cv::Rect(20, 50, 150, 5)).setTo(204);
        const std::vector<Segment> edges = SegmentDetector().detectSegments(image);
        QCOMPARE(edges.size(), 2);
        for (const Segment& edge : edges) {
            VERIFY_NEAR(edge.computeLengthPx(), 150, 3);
            VERIFY_NEAR(edge.brightness, 0.8, 0.01);
        }
    }

    void findsNoSegmentsInFlatOrTinyImages()
    {
        cv::RNG random(5);
        for (const cv::Size size : {cv::Size(1, 1), cv::Size(2, 2), cv::Size(1, 90), cv::Size(70, 2), cv::Size(3, 3)}) {
            cv::Mat image(size, CV_8U);
            random.fill(image, cv::RNG::UNIFORM, 0, 256);
            QVERIFY(SegmentDetector().detectSegments(image).empty());
        }
        QVERIFY(SegmentDetector().detectSegments(cv::Mat(200, 200, CV_8U, 255)).empty());
    }

    void findsNoSegmentsInKnownNoise()
    {
        cv::Mat image(640, 1052, CV_8U);
        cv::RNG(6).fill(image, cv::RNG::NORMAL, 128, 45);
        // Leaves a noise σ of about 20, spatially correlated as by a codec.
        cv::GaussianBlur(image, image, {}, 0.6);
        QVERIFY(!SegmentDetector().detectSegments(image).empty());
        QVERIFY(SegmentDetector().detectSegments(image, 20).empty());
    }
};

} // namespace

SPATTER_TEST_MAIN(SegmentDetectorTest)
#include "SegmentDetectorTest.moc"
