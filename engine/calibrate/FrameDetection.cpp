#include "engine/calibrate/FrameDetection.h"

#include "engine/core/Limits.h"
#include "engine/core/Quantile.h"
#include "engine/measure/BlobDetector.h"
#include "engine/measure/GhostFilter.h"
#include "engine/measure/HeatedZoneDetection.h"
#include "engine/measure/ZoneDetector.h"

#include <opencv2/core.hpp>

#include <array>

namespace spatter {
namespace {

using Histogram = std::array<double, 256>;

/// Returns the level that best separates `histogram` into the levels up to it and those above (Otsu 1979). OpenCV's
/// implementation does not accept a histogram.
int computeOtsuLevel(const Histogram& histogram)
{
    double totalCount = 0;
    double totalSum = 0;
    for (int level = 0; level < 256; ++level) {
        totalCount += histogram.at(level);
        totalSum += level * histogram.at(level);
    }
    double lowerCount = 0;
    double lowerSum = 0;
    double maxVariance = 0;
    int firstBestLevel = 0;
    int lastBestLevel = 0;
    for (int level = 0; level < 255; ++level) {
        lowerCount += histogram.at(level);
        lowerSum += level * histogram.at(level);
        if (lowerCount == 0 || lowerCount == totalCount)
            continue;
        const double meanDifference = lowerSum / lowerCount - (totalSum - lowerSum) / (totalCount - lowerCount);
        const double betweenClassVariance = lowerCount * (totalCount - lowerCount) * meanDifference * meanDifference;
        if (betweenClassVariance > maxVariance)
            firstBestLevel = level;
        if (betweenClassVariance >= maxVariance)
            lastBestLevel = level;
        maxVariance = std::max(maxVariance, betweenClassVariance);
    }
    return (firstBestLevel + lastBestLevel) / 2;
}

/// Returns the histogram of levels above the background. Pixels below the noise threshold count as 0, so that Otsu's
/// method cannot split the noise.
Histogram computeExcessHistogram(const BackgroundModel& backgroundModel, const cv::Mat& sample,
                                 const Blobs& foregroundBlobs)
{
    Histogram histogram{static_cast<double>(sample.total())};
    for (const Blob& blob : foregroundBlobs) {
        histogram[0] -= blob.areaPx;
        for (const PixelRun& run : blob.runs) {
            const auto* values = sample.ptr<std::uint8_t>(run.y);
            const auto* background = backgroundModel.background.ptr<std::uint8_t>(run.y);
            // A saturated pixel exceeds every level, regardless of the background.
            for (int x = run.begin; x < run.end; ++x)
                ++histogram.at(values[x] == 255 ? 255 : std::max(values[x] - background[x], 0));
        }
    }
    return histogram;
}

/// Returns the parts of `foregroundBlobs` that are more than `level` above the background.
Blobs thresholdBlobs(const BackgroundModel& backgroundModel, const cv::Mat& sample, const Blobs& foregroundBlobs,
                     int level)
{
    std::vector<PixelRun> runs;
    const ExcessImage image(sample, backgroundModel);
    for (const Blob& blob : foregroundBlobs)
        blob.appendRunsWhere(runs, [&](cv::Point position) {
            return image.getLevel(position) == 255 || image.getExcess(position) > level;
        });
    sortRuns(runs);
    return Blobs(runs);
}

/// Returns the saturated melt pool in `blobs`, or else their largest disc, unless another source lights the frame. Sets
/// `zones` to all saturated melt pools.
std::optional<ZoneBlob> findSampleZone(const ExcessImage& image, const Blobs& blobs, std::vector<HeatedZone>& zones)
{
    const cv::Size frameSize = image.getBounds().size();
    const Illumination illumination = estimateIllumination(image);
    const std::optional<ZoneBlob> largestDisc = findHeatedZone(blobs, frameSize);
    zones = detectZones(image, blobs, {.zoneThreshold = saturatedZoneThreshold}, illumination);
    if (zones.empty())
        return illumination.gain > 1 || hasLitStructure(blobs, frameSize) ? std::nullopt : largestDisc;
    const HeatedZone& zone = zones.front();
    // A saturated spatter must not outrank a melt pool that is larger but dimmer. A disc around a pool is its glare.
    const auto isPoolInDisc = [&](const HeatedZone& core) {
        return core.radiusPx >= minDominantZoneRadiusPx &&
               cv::norm(core.center - largestDisc->zone.center) < largestDisc->zone.radiusPx;
    };
    if (largestDisc && isCompact(largestDisc->zone) && largestDisc->zone.radiusPx > 2.5 * zone.radiusPx &&
        std::ranges::none_of(zones, isPoolInDisc))
        return largestDisc;
    const Blob* zoneBlob = nullptr;
    for (const Blob& blob : blobs)
        if (blob.bounds.contains(zone.center) && (zoneBlob == nullptr || blob.areaPx > zoneBlob->areaPx))
            zoneBlob = &blob;
    return zoneBlob != nullptr ? ZoneBlob{zone, zoneBlob} : largestDisc;
}

FrameDetection detectInSample(const BackgroundModel& backgroundModel, const BlobDetector& foregroundDetector,
                              const cv::Mat& sample)
{
    Blobs foregroundBlobs = foregroundDetector.detectBlobs(sample);
    removeGhosts(foregroundBlobs, sample, backgroundModel);
    const int level = computeOtsuLevel(computeExcessHistogram(backgroundModel, sample, foregroundBlobs));
    const Blobs blobs = thresholdBlobs(backgroundModel, sample, foregroundBlobs, level);
    FrameDetection detection{.otsuLevel = static_cast<double>(level)};
    const auto zoneBlob = blobs.size() <= limits::maxBlobsPerFrame
                              ? findSampleZone({sample, backgroundModel}, blobs, detection.laserZones)
                              : std::nullopt;

    std::vector<int> areas;
    double squaredExtentSum = 0;
    double totalArea = 0;
    for (const Blob& blob : blobs) {
        if (zoneBlob && &blob == zoneBlob->blob)
            continue;
        areas.push_back(blob.areaPx);
        squaredExtentSum += std::pow(std::max(blob.bounds.width, blob.bounds.height), 2);
        totalArea += blob.areaPx;
    }
    detection.otherBlobCount = static_cast<int>(areas.size());
    detection.elongation = squaredExtentSum / std::max(totalArea, 1.0);
    if (zoneBlob) {
        int peak = 0;
        zoneBlob->blob->forEachPixel<std::uint8_t>(sample, [&peak](int value) { peak = std::max(peak, value); });
        const int backgroundLevel = backgroundModel.background.at<std::uint8_t>(cv::Point(zoneBlob->zone.center));
        detection.zone = zoneBlob->zone;
        detection.zonePeak =
            (peak - backgroundLevel) / std::max<double>(backgroundModel.saturationLevel - backgroundLevel, 1);
        detection.isZoneSaturated = computeRingQuantile({sample, backgroundModel}, zoneBlob->zone.center,
                                                        0.6 * zoneBlob->zone.radiusPx, 0.5) > saturatedZoneThreshold;
        detection.isZoneDominant =
            zoneBlob->zone.radiusPx >= minDominantZoneRadiusPx && zoneBlob->zone.areaPx >= 3 * computeMedian(areas);
    }
    return detection;
}

template <typename Projection>
double computeDetectionQuantile(const std::vector<FrameDetection>& detections, double probability,
                                const Projection& projection)
{
    std::vector<double> values(detections.size());
    std::ranges::transform(detections, values.begin(), projection);
    return computeQuantile(values, probability);
}

double getZoneRadiusPx(const FrameDetection& detection)
{
    return detection.zone->radiusPx;
}

} // namespace

std::vector<FrameDetection> detectInSamples(const std::vector<cv::Mat>& samples, const BackgroundModel& backgroundModel,
                                            const TaskContext& task)
{
    BackgroundModel eightBitModel = backgroundModel;
    eightBitModel.bitDepth = 8;
    const BlobDetector foregroundDetector = BlobDetector::createAboveBackground(eightBitModel, 0);
    std::vector<FrameDetection> detections(samples.size());
    runParallelFor(samples.size(), task, [&](std::size_t index) {
        detections[index] = detectInSample(eightBitModel, foregroundDetector, samples[index]);
        detections[index].sampleIndex = index;
    });
    return detections;
}

std::vector<FrameDetection> selectLasingDetections(std::vector<FrameDetection> detections)
{
    // The melt pool is the brightest and largest object, so the 90% quantiles of the detections are the reference.
    std::erase_if(detections, [](const FrameDetection& detection) { return !detection.zone; });
    const double brightPeak = computeDetectionQuantile(detections, 0.9, &FrameDetection::zonePeak);
    std::erase_if(detections, [=](const FrameDetection& detection) { return detection.zonePeak < brightPeak / 2; });
    const double largeRadiusPx = computeDetectionQuantile(detections, 0.9, getZoneRadiusPx);
    std::erase_if(detections,
                  [=](const FrameDetection& detection) { return !isLasing(*detection.zone, largeRadiusPx); });

    // A dim blob that recurs is an underexposed melt pool. In only a few frames, it is a cooling spatter.
    if (brightPeak < 1.0 / 3 && std::ranges::count(detections, true, &FrameDetection::isZoneDominant) < 4)
        return {};
    return detections;
}

double computeMedianZoneRadiusPx(const std::vector<FrameDetection>& lasingDetections)
{
    return computeDetectionQuantile(lasingDetections, 0.5, getZoneRadiusPx);
}

} // namespace spatter
