#include "engine/measure/SegmentDetector.h"

#include <opencv2/core/hal/intrin.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace spatter {
namespace {

constexpr double angleTolerance = std::numbers::pi / 8;
constexpr double radiansPerAngle = 2 * std::numbers::pi / angleUnitsPerTurn;
constexpr double quantisation = 2;
constexpr float minDensity = 0.7F;
constexpr int magnitudeBinCount = 1024;

/// Returns the pixel count below which an aligned region could occur by chance in a noise image of `size`.
std::size_t computeMinRegionSize(cv::Size size)
{
    const double logTestCount = 2.5 * std::log10(static_cast<double>(size.area())) + std::log10(11.0);
    return static_cast<std::size_t>(-logTestCount / std::log10(angleTolerance / std::numbers::pi));
}

float computeSquaredNorm(cv::Point2f vector)
{
    return vector.dot(vector);
}

/// Four of a region's pixels. The vector width is the same on every processor, so that sums round identically.
struct PixelVector4 {
    cv::v_float32x4 x; ///< Relative to the seed, which keeps sums small enough for floats.
    cv::v_float32x4 y;
};

/// Calls `visit(offsets, points)` for each group of four `points`. The last group is padded with the seed.
template <typename Visit>
void forEachPixelVector(std::span<const PackedPoint> points, const Visit& visit)
{
    const PackedPoint seed = points.front();
    const auto computeOffsets = [seed](const cv::v_int32x4& packedPoints) {
        return PixelVector4{
            cv::v_cvt_f32((packedPoints & cv::v_setall_s32(0xffff)) - cv::v_setall_s32(unpackPoint(seed).x)),
            cv::v_cvt_f32(cv::v_shr<16>(packedPoints) - cv::v_setall_s32(unpackPoint(seed).y))};
    };
    for (; points.size() >= 4; points = points.subspan(4))
        visit(computeOffsets(cv::v_load(points.data())), points.data());
    const auto getPaddedPoint = [&](std::size_t index) { return index < points.size() ? points[index] : seed; };
    const std::array last{getPaddedPoint(0), getPaddedPoint(1), getPaddedPoint(2), seed};
    visit(computeOffsets({last[0], last[1], last[2], last[3]}), last.data());
}

/// Sums `lanes` in a fixed order, which OpenCV's reduction does not guarantee.
float sumLanes(const cv::v_float32x4& lanes)
{
    std::array<float, 4> values{};
    cv::v_store(values.data(), lanes);
    return std::accumulate(values.begin(), values.end(), 0.0F);
}

float measureAdjacentBrightness(const cv::Mat& image, const Segment& segment)
{
    constexpr int sampleCount = 5;
    const cv::Point2f step = (segment.to - segment.from) / sampleCount;
    const cv::Point2f normalOffset =
        cv::Point2f(step.y, -step.x) * (segment.widthPx / 2 / std::sqrt(computeSquaredNorm(step)));
    int sum = 0;
    for (int sample = 0; sample < sampleCount; ++sample) {
        const cv::Point position = segment.from + step * (sample + 0.5) + normalOffset;
        sum += image.at<std::uint8_t>(std::clamp(position.y, 0, image.rows - 1),
                                      std::clamp(position.x, 0, image.cols - 1));
    }
    return static_cast<float>(sum) / (255 * sampleCount);
}

} // namespace

std::vector<Segment> SegmentDetector::detectSegments(const cv::Mat& image, double noise)
{
    const cv::Size scaledSize = computeLsdScaledSize(image.size());
    findGradientPixels(image, std::clamp(1.25 * noise, quantisation / std::sin(angleTolerance), 60.0),
                       m_gradientPixels);
    m_regionGrower.loadGradients(m_gradientPixels, scaledSize);
    sortByMagnitude();

    std::vector<Segment> segments;
    const std::size_t minRegionSize = computeMinRegionSize(scaledSize);
    for (const PackedPoint seed : m_seeds) {
        if (!m_regionGrower.isUnassigned(seed))
            continue;
        const Region region = m_regionGrower.growRegion(seed, cvRound(angleTolerance / radiansPerAngle));
        const std::optional<OrientedRect> rect =
            region.points.size() < minRegionSize ? std::nullopt : refineRegion(region);
        if (!rect)
            continue;
        // A gradient is located at the center of its 2 x 2 square.
        const cv::Point2f halfPixel(0.5F, 0.5F);
        Segment segment{(rect->from + halfPixel) / lsdScale, (rect->to + halfPixel) / lsdScale,
                        static_cast<float>(rect->width / lsdScale)};
        segment.brightness = measureAdjacentBrightness(image, segment);
        segments.push_back(segment);
    }
    m_regionGrower.clear(m_gradientPixels);
    return segments;
}

void SegmentDetector::sortByMagnitude()
{
    const auto gradients = std::span(m_gradientPixels.gradients).first(m_gradientPixels.pixelCount);
    std::uint16_t maxMagnitude = 1;
    for (const PackedGradient gradient : gradients)
        maxMagnitude = std::max(maxMagnitude, unpackMagnitude(gradient));
    const auto computeBinIndex = [binScale = ((magnitudeBinCount - 1) << 16) / maxMagnitude](PackedGradient gradient) {
        return magnitudeBinCount - 1 - (unpackMagnitude(gradient) * binScale >> 16);
    };
    std::array<int, magnitudeBinCount> nextIndices{};
    for (const PackedGradient gradient : gradients)
        ++nextIndices[computeBinIndex(gradient)];
    std::exclusive_scan(nextIndices.begin(), nextIndices.end(), nextIndices.begin(), 0);
    m_seeds.resize(gradients.size());
    for (std::size_t index = 0; index < gradients.size(); ++index)
        m_seeds[nextIndices[computeBinIndex(gradients[index])]++] = m_gradientPixels.points[index];
}

SegmentDetector::OrientedRect SegmentDetector::fitRectangle(const Region& region) const
{
    cv::v_float32x4 weights = cv::v_setzero_f32();
    PixelVector4 firstMoments{weights, weights};
    PixelVector4 secondMoments = firstMoments;
    cv::v_float32x4 crossMoments = weights;
    forEachPixelVector(region.points, [&](const PixelVector4& offset, const PackedPoint* points) {
        const auto getMagnitude = [&](int lane) { return m_regionGrower.getMagnitudeAt(points[lane]); };
        const cv::v_float32x4 weight =
            cv::v_cvt_f32(cv::v_int32x4(getMagnitude(0), getMagnitude(1), getMagnitude(2), getMagnitude(3)));
        const PixelVector4 weighted{offset.x * weight, offset.y * weight};
        weights += weight;
        firstMoments = {firstMoments.x + weighted.x, firstMoments.y + weighted.y};
        secondMoments = {secondMoments.x + weighted.x * offset.x, secondMoments.y + weighted.y * offset.y};
        crossMoments += weighted.x * offset.y;
    });
    const auto paddingCount = static_cast<int>(4 - region.points.size() % 4);
    const float totalWeight =
        sumLanes(weights) - static_cast<float>(paddingCount * m_regionGrower.getMagnitudeAt(region.points.front()));
    const cv::Point2f mean(sumLanes(firstMoments.x) / totalWeight, sumLanes(firstMoments.y) / totalWeight);
    const float xx = sumLanes(secondMoments.x) / totalWeight - mean.x * mean.x;
    const float yy = sumLanes(secondMoments.y) / totalWeight - mean.y * mean.y;
    const float xy = sumLanes(crossMoments) / totalWeight - mean.x * mean.y;

    // The eigenvector of the larger eigenvalue, from whichever row of the matrix is better conditioned.
    const float maxEigenvalue = (xx + yy + std::sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
    const auto radians = static_cast<float>(region.angle * radiansPerAngle);
    const cv::Point2f levelLine(std::cos(radians), std::sin(radians));
    cv::Point2f axis = xx > yy ? cv::Point2f(maxEigenvalue - yy, xy) : cv::Point2f(xy, maxEigenvalue - xx);
    if (computeSquaredNorm(axis) == 0)
        axis = levelLine;
    axis *= std::copysign(1 / std::sqrt(computeSquaredNorm(axis)), axis.dot(levelLine));

    const PixelVector4 axisVector{cv::v_setall_f32(axis.x), cv::v_setall_f32(axis.y)};
    PixelVector4 minOffset{cv::v_setzero_f32(), cv::v_setzero_f32()};
    PixelVector4 maxOffset = minOffset;
    forEachPixelVector(region.points, [&](const PixelVector4& offset, const PackedPoint*) {
        const PixelVector4 rotated{offset.x * axisVector.x + offset.y * axisVector.y,
                                   offset.y * axisVector.x - offset.x * axisVector.y};
        minOffset = {cv::v_min(minOffset.x, rotated.x), cv::v_min(minOffset.y, rotated.y)};
        maxOffset = {cv::v_max(maxOffset.x, rotated.x), cv::v_max(maxOffset.y, rotated.y)};
    });
    const cv::Point2f projectedSeed = cv::Point2f(unpackPoint(region.points.front())) + mean - axis * mean.dot(axis);
    return {projectedSeed + axis * cv::v_reduce_min(minOffset.x), projectedSeed + axis * cv::v_reduce_max(maxOffset.x),
            std::max(cv::v_reduce_max(maxOffset.y) - cv::v_reduce_min(minOffset.y), 1.0F)};
}

int SegmentDetector::estimateToleranceNearSeed(const Region& region, float radius) const
{
    const PackedPoint seed = region.points.front();
    const int oppositeAngle = m_regionGrower.getAngleAt(seed) + angleUnitsPerTurn / 2;
    const int squaredRadius = cvCeil(radius * radius);
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;
    std::int64_t pointCount = 0;
    for (const PackedPoint point : region.points) {
        const cv::Point offset = unpackPoint(point) - unpackPoint(seed);
        const int inclusionWeight = offset.dot(offset) < squaredRadius ? 1 : 0;
        const int angleDifference =
            inclusionWeight * ((m_regionGrower.getAngleAt(point) - oppositeAngle) & (angleUnitsPerTurn - 1));
        sum += angleDifference;
        sumOfSquares += angleDifference * angleDifference;
        pointCount += inclusionWeight;
    }
    const auto computeMean = [pointCount](std::int64_t total) {
        return static_cast<double>(total) / static_cast<double>(pointCount);
    };
    const double variance = std::max(computeMean(sumOfSquares) - computeMean(sum) * computeMean(sum), 0.0);
    return std::min(cvRound(2 * std::sqrt(variance)), angleUnitsPerTurn / 2 - 1);
}

std::optional<SegmentDetector::OrientedRect> SegmentDetector::refineRegion(Region region)
{
    OrientedRect rect = fitRectangle(region);
    const auto isDense = [&] {
        return static_cast<float>(region.points.size()) >=
               minDensity * std::sqrt(computeSquaredNorm(rect.to - rect.from)) * rect.width;
    };
    if (isDense())
        return rect;

    // First regrow the region with the tolerance estimated from the level lines near the seed.
    const int refinedTolerance = estimateToleranceNearSeed(region, rect.width);
    for (const PackedPoint point : region.points)
        m_regionGrower.releasePixel(point);
    region = m_regionGrower.growRegion(region.points.front(), refinedTolerance);
    if (region.points.size() < 2)
        return std::nullopt;
    rect = fitRectangle(region);

    // Then release the pixels that are far from the seed.
    const cv::Point2f seed = unpackPoint(region.points.front());
    float squaredRadius = std::max(computeSquaredNorm(rect.from - seed), computeSquaredNorm(rect.to - seed));
    while (!isDense()) {
        squaredRadius *= 0.75F * 0.75F;
        const auto removed = std::ranges::remove_if(region.points, [&](PackedPoint point) {
            const bool isOutside = computeSquaredNorm(cv::Point2f(unpackPoint(point)) - seed) > squaredRadius;
            if (isOutside)
                m_regionGrower.releasePixel(point);
            return isOutside;
        });
        region.points = {region.points.begin(), removed.begin()};
        if (region.points.size() < 2)
            return std::nullopt;
        rect = fitRectangle(region);
    }
    return rect;
}

} // namespace spatter
