#include "engine/measure/FrameMeasurer.h"

#include "engine/core/Geometry.h"
#include "engine/core/Limits.h"
#include "engine/measure/GhostFilter.h"
#include "engine/measure/HeatedZoneDetection.h"
#include "engine/measure/LocalContrast.h"
#include "engine/measure/RigMask.h"
#include "engine/measure/SegmentDetector.h"
#include "engine/measure/ZoneDetector.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace spatter {
namespace {

Spatter measureSpatter(const Blob& blob, const cv::Mat& pixels, int bitDepth)
{
    int peak = 0;
    std::int64_t sum = 0;
    const auto accumulatePixel = [&](int value) {
        peak = std::max(peak, value);
        sum += value;
    };
    if (pixels.depth() == CV_8U)
        blob.forEachPixel<std::uint8_t>(pixels, accumulatePixel);
    else
        blob.forEachPixel<std::uint16_t>(pixels, accumulatePixel);
    const auto maxValue = static_cast<float>(computeFullScale(bitDepth));
    return {blob.centroid, blob.areaPx, static_cast<float>(peak) / maxValue, static_cast<float>(sum) / maxValue};
}

bool isWithinZone(const Blob& blob, const HeatedZone& zone)
{
    return cv::norm(cv::Point2f(blob.centroid) - zone.center) <= zone.radiusPx;
}

/// The margin around the disc covers the eroded pixels and the zone's glowing rim.
bool touchesZone(const Blob& blob, const HeatedZone& zone)
{
    const double radiusPx = 1.3 * (zone.radiusPx + 1);
    if (!expandRect(blob.bounds, cvCeil(radiusPx)).contains(zone.center))
        return false;
    return std::ranges::any_of(blob.runs, [&](const PixelRun& run) {
        const double nearestX = std::clamp<double>(zone.center.x, run.begin, run.end - 1);
        return cv::norm(cv::Point2d(nearestX, run.y) - cv::Point2d(zone.center)) <= radiusPx;
    });
}

} // namespace

FrameMeasurer::FrameMeasurer(BackgroundModel backgroundModel, const MeasurementProfile& profile)
    : m_backgroundModel(applyRigMasks(std::move(backgroundModel), profile.rigSettings)), m_profile(profile),
      m_threshold(profile.rigSettings.threshold.value_or(profile.levels.threshold)),
      m_backgroundEnvelope(profile.hasPaperDefinitions()
                               ? cv::Mat()
                               : computeBackgroundEnvelope(m_backgroundModel, profile.levels.zoneRadiusPx)),
      m_blobDetector(profile.thresholdOverride
                         ? BlobDetector::createAtGrayLevel(m_backgroundModel, *profile.thresholdOverride)
                         : BlobDetector::createAboveBackground(m_backgroundModel, m_threshold)),
      m_qualityEstimator(m_backgroundModel, profile.hasPaperDefinitions())
{
    if (!profile.thresholdOverride && profile.levels.zoneRadiusPx > 0)
        m_dimBlobDetector = BlobDetector::createAboveBackground(m_backgroundModel, profile.levels.threshold / 4);
}

Measurement FrameMeasurer::measureFrame(const Frame& frame) const
{
    if (frame.pixels.empty())
        return {.frame = frame.index, .timeS = frame.timeS, .frameError = FrameError::DecodeFailed};
    Measurement measurement{frame.index, frame.timeS};
    cv::Mat noBinaryImage;
    detectBlobs(frame.pixels, measurement, noBinaryImage);
    if (measurement.frameError != FrameError::None)
        return measurement;
    if (measurement.isLaserOn() && m_profile.method == MeasurementMethod::Streaks)
        detectSegments(frame.pixels, measurement);
    if (m_profile.levels.zoneRadiusPx > 0)
        for (HeatedZone& zone : measurement.zones)
            measurePlumeAndGlare({frame.pixels, m_backgroundModel}, m_profile.levels.zoneRadiusPx, zone);
    m_qualityEstimator.estimateQuality(frame.pixels, measurement);
    return measurement;
}

cv::Mat FrameMeasurer::computeBinaryImage(const Frame& frame) const
{
    if (frame.pixels.empty())
        return {};
    cv::Mat binaryImage = cv::Mat::zeros(frame.pixels.size(), CV_8U);
    Measurement measurement;
    detectBlobs(frame.pixels, measurement, binaryImage);
    return binaryImage;
}

void FrameMeasurer::detectBlobs(const cv::Mat& pixels, Measurement& measurement, cv::Mat& binaryImage) const
{
    Blobs blobs = m_blobDetector.detectBlobs(pixels);
    const Illumination illumination =
        m_profile.hasPaperDefinitions() ? Illumination() : estimateIllumination({pixels, m_backgroundModel});
    if (blobs.size() > limits::maxBlobsPerFrame) {
        measurement.isExternallyLit = illumination.isBrightened;
        measurement.frameError = illumination.isBrightened ? FrameError::None : FrameError::TooManyBlobs;
        return;
    }
    removeGhosts(blobs, pixels, m_backgroundModel);
    measurement.spatters.reserve(blobs.size());
    if (m_profile.hasPaperDefinitions())
        applyPaperDefinitions(pixels, blobs, measurement, binaryImage);
    else
        applyLocalContrast(pixels, blobs, illumination, measurement, binaryImage);
}

void FrameMeasurer::applyPaperDefinitions(const cv::Mat& pixels, const Blobs& blobs, Measurement& measurement,
                                          cv::Mat& binaryImage) const
{
    const std::optional<ZoneBlob> zoneBlob = findHeatedZone(blobs, pixels.size());
    const bool isBright = zoneBlob && isLasing(zoneBlob->zone, m_profile.levels.zoneRadiusPx);
    const std::optional<HeatedZone> zone = isBright ? zoneBlob->zone : findDimZone(pixels);
    if (zone)
        measurement.zones = {*zone};

    const Blob* const largestBlob = blobs.findLargest();
    for (const Blob& blob : blobs) {
        if (zone && !isBright ? !isWithinZone(blob, *zone) : &blob != largestBlob)
            addSpatter(pixels, blob, measurement, binaryImage);
        else if (!binaryImage.empty())
            blob.drawMask(binaryImage);
    }
}

void FrameMeasurer::applyLocalContrast(const cv::Mat& pixels, const Blobs& blobs, const Illumination& illumination,
                                       Measurement& measurement, cv::Mat& binaryImage) const
{
    const ExcessImage image(pixels, m_backgroundModel);
    std::vector<HeatedZone>& zones = measurement.zones;
    zones = detectZones(image, blobs, m_profile.levels, illumination);
    if (zones.empty()) {
        measurement.isExternallyLit = illumination.isBrightened || hasLitStructure(blobs, pixels.size());
        if (measurement.isExternallyLit)
            return;
        if (const std::optional<HeatedZone> dimZone = findDimZone(pixels);
            dimZone && isDimmedMeltPool(image, blobs, *dimZone))
            zones = {*dimZone};
    }

    for (const Blob& blob :
         applyLocalThreshold(image, m_backgroundEnvelope, blobs, m_threshold, m_profile.levels.zoneRadiusPx))
        if (std::ranges::none_of(zones, [&](const HeatedZone& zone) { return touchesZone(blob, zone); }))
            addSpatter(pixels, blob, measurement, binaryImage);
    if (!binaryImage.empty())
        for (const HeatedZone& zone : zones)
            cv::circle(binaryImage, zone.center, cvRound(zone.radiusPx + 1), 255, cv::FILLED);
}

void FrameMeasurer::addSpatter(const cv::Mat& pixels, const Blob& blob, Measurement& measurement,
                               cv::Mat& binaryImage) const
{
    if (!m_profile.rigSettings.isSpatterArea(blob.areaPx))
        return;
    measurement.spatters.push_back(measureSpatter(blob, pixels, m_backgroundModel.bitDepth));
    if (!binaryImage.empty())
        blob.drawMask(binaryImage);
}

/// Searches for the zone at a quarter of the threshold, which suits nominal lasing, so that much dimmer lasing is not
/// classified as laser off.
std::optional<HeatedZone> FrameMeasurer::findDimZone(const cv::Mat& pixels) const
{
    if (!m_dimBlobDetector)
        return std::nullopt;
    Blobs blobs = m_dimBlobDetector->detectBlobs(pixels);
    if (blobs.size() > limits::maxBlobsPerFrame)
        return std::nullopt;
    removeGhosts(blobs, pixels, m_backgroundModel);
    const std::optional<ZoneBlob> zoneBlob = findHeatedZone(blobs, pixels.size());
    return zoneBlob && isDimLasing(zoneBlob->zone, m_profile.levels.zoneRadiusPx) ? std::optional(zoneBlob->zone)
                                                                                  : std::nullopt;
}

void FrameMeasurer::detectSegments(const cv::Mat& pixels, Measurement& measurement) const
{
    thread_local SegmentDetector detector;
    cv::Rect region;
    for (const HeatedZone& zone : measurement.zones)
        region |= m_profile.computeRegionAround(zone.center);
    const cv::Mat corrected = subtractStaticDetail(toEightBits(pixels(region), m_backgroundModel.bitDepth), region);
    const cv::Mat background = m_backgroundModel.smoothBackground(region);
    for (Segment segment : detector.detectSegments(corrected, m_backgroundModel.noise)) {
        const bool isStreak = m_profile.hasPaperDefinitions() ||
                              isStreakEdge(segment, corrected, background, m_backgroundModel.computeNoiseThreshold(),
                                           m_profile.levels.zoneRadiusPx);
        segment.from += cv::Point2f(region.tl());
        segment.to += cv::Point2f(region.tl());
        const bool isSpatter = isStreak && !isGhost(segment, pixels, m_backgroundModel);
        (isSpatter ? measurement.segments : measurement.rejectedSegments).push_back(segment);
    }
}

cv::Mat FrameMeasurer::subtractStaticDetail(const cv::Mat& pixels, cv::Rect region) const
{
    if (m_backgroundModel.isFeatureless())
        return pixels;
    cv::Mat corrected(pixels.size(), CV_8U);
    for (int y = 0; y < corrected.rows; ++y) {
        const auto* inputRow = pixels.ptr<std::uint8_t>(y);
        const auto* smoothBackgroundRow = m_backgroundModel.smoothBackground.ptr<std::uint8_t>(region.y + y, region.x);
        const auto* backgroundRow = m_backgroundModel.background.ptr<std::uint8_t>(region.y + y, region.x);
        auto* outputRow = corrected.ptr<std::uint8_t>(y);
        // A saturated pixel contains no background detail, so nothing is subtracted from it.
        for (int x = 0, width = corrected.cols; x < width; ++x) {
            const auto level = std::clamp<std::int16_t>(
                static_cast<std::int16_t>(inputRow[x] - backgroundRow[x] + smoothBackgroundRow[x]), 0, 255);
            outputRow[x] =
                static_cast<std::uint8_t>(inputRow[x] >= 250 && backgroundRow[x] < 230 ? inputRow[x] : level);
        }
    }
    if (!m_backgroundModel.ignoredMask.empty())
        m_backgroundModel.smoothBackground(region).copyTo(corrected, m_backgroundModel.ignoredMask(region));
    return corrected;
}

} // namespace spatter
