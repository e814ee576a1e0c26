#include "engine/measure/HeatedZoneDetection.h"

#include "engine/core/Geometry.h"
#include "engine/measure/DistanceMap.h"

#include <algorithm>
#include <cmath>

namespace spatter {
namespace {

constexpr double maxSpatterRadiusPx = 3;

/// Returns the top left corners of all 2 x 2 squares within `runs`.
std::vector<PixelRun> findSquareCorners(std::span<const PixelRun> runs)
{
    std::vector<PixelRun> overlap;
    overlap.reserve(runs.size());
    auto nextRowRun = runs.begin();
    for (const PixelRun& run : runs) {
        const int y = run.y + 1;
        while (nextRowRun != runs.end() && (nextRowRun->y < y || (nextRowRun->y == y && nextRowRun->end <= run.begin)))
            ++nextRowRun;
        for (auto other = nextRowRun; other != runs.end() && other->y == y && other->begin < run.end; ++other) {
            const PixelRun intersection{run.y, std::max(run.begin, other->begin), std::min(run.end, other->end) - 1};
            if (intersection.getLength() > 0)
                overlap.push_back(intersection);
        }
    }
    return overlap;
}

/// Returns a rectangle that contains the largest disc in `blob`. Streaks make the blob's own bounds many times larger,
/// so this bounds the positions where a large square fits: the largest disc is at least as wide as the largest square,
/// and so contains a square 1/√2 as wide. The result is empty if no square has `minSidePx`.
cv::Rect computeCoreBounds(const Blob& blob, int minSidePx)
{
    std::vector<cv::Rect> squareBounds; // Entry n bounds all squares of side n + 1.
    for (std::vector<PixelRun> corners(blob.runs.begin(), blob.runs.end()); !corners.empty();
         corners = findSquareCorners(corners)) {
        const int growthPx = static_cast<int>(squareBounds.size());
        squareBounds.push_back(computeRunBounds(corners) + cv::Size(growthPx, growthPx));
    }
    const int maxSide = static_cast<int>(squareBounds.size());
    if (maxSide < minSidePx)
        return {};
    return expandRect(squareBounds[std::max(maxSide * 2 / 3 - 2, 0)], maxSide / 4 + 3) & blob.bounds;
}

} // namespace

std::optional<HeatedZone> findInscribedDisc(const Blob& blob, cv::Rect region, cv::Size frameSize,
                                            double minRadiusFraction)
{
    const DistanceMap distances(blob.runs, region, frameSize);
    const float radiusPx = distances.computeMaxDistancePx();
    if (radiusPx == 0)
        return std::nullopt;
    return HeatedZone{distances.computeCenter(static_cast<float>(minRadiusFraction * radiusPx)), radiusPx, blob.areaPx};
}

std::optional<HeatedZone> findInscribedZone(const Blob& blob, cv::Size frameSize, double minRadiusPx,
                                            double minRadiusFraction)
{
    if (blob.areaPx > frameSize.area() / 2)
        return std::nullopt;
    // The frame's border is not an edge of the blob, so a disc may extend past it although no square does.
    const bool isAtBorder = (expandRect(blob.bounds, 1) & cv::Rect({}, frameSize)) != expandRect(blob.bounds, 1);
    // A disc contains a square, to which the erosion adds a pixel on each side. At the border, a quarter of it remains.
    const int halfSidePx = std::max(cvCeil(minRadiusPx / 1.401), 1);
    const int minSidePx =
        isAtBorder ? std::min({halfSidePx + 1, frameSize.width / 2, frameSize.height / 2}) : 2 * halfSidePx + 1;
    const cv::Rect region =
        isAtBorder && blob.bounds.area() < 4 * blob.areaPx ? blob.bounds : computeCoreBounds(blob, minSidePx);
    if (region.empty())
        return std::nullopt;
    const std::optional<HeatedZone> zone = findInscribedDisc(blob, region, frameSize, minRadiusFraction);
    return zone && zone->radiusPx >= minRadiusPx ? zone : std::nullopt;
}

bool canContainDisc(const Blob& blob, double radiusPx)
{
    // The erosion removes one more pixel.
    return blob.areaPx >= 2.5 * std::pow(radiusPx + 0.5, 2) &&
           std::min(blob.bounds.width, blob.bounds.height) >= radiusPx + 1;
}

std::optional<ZoneBlob> findHeatedZone(const Blobs& blobs, cv::Size frameSize)
{
    std::optional<ZoneBlob> best;
    const auto evaluateBlob = [&](const Blob& blob) {
        const double minRadiusPx = best ? best->zone.radiusPx : 1;
        if (!canContainDisc(blob, minRadiusPx))
            return;
        const std::optional<HeatedZone> zone = findInscribedZone(blob, frameSize, minRadiusPx);
        if (zone && (!best || zone->radiusPx > best->zone.radiusPx))
            best = {*zone, &blob};
    };
    const Blob* largestBlob = blobs.findLargest();
    if (largestBlob != nullptr)
        evaluateBlob(*largestBlob);
    for (const Blob& blob : blobs)
        if (&blob != largestBlob)
            evaluateBlob(blob);
    return best;
}

bool isLasing(const HeatedZone& zone, double nominalRadiusPx)
{
    return zone.radiusPx >= (nominalRadiusPx > 0 ? nominalRadiusPx / 3 : maxSpatterRadiusPx);
}

bool isDimLasing(const HeatedZone& zone, double nominalRadiusPx)
{
    return zone.radiusPx >= std::max(nominalRadiusPx / 2.5, maxSpatterRadiusPx) &&
           zone.radiusPx <= 2 * nominalRadiusPx && isCompact(zone);
}

bool isCompact(const HeatedZone& zone)
{
    return zone.areaPx <= 6 * CV_PI * std::pow(zone.radiusPx + 1, 2);
}

} // namespace spatter
