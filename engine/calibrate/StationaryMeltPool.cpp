#include "engine/calibrate/StationaryMeltPool.h"

#include "engine/calibrate/FrameDetection.h"
#include "engine/core/Geometry.h"
#include "engine/core/Quantile.h"
#include "engine/measure/BlobDetector.h"
#include "engine/measure/HeatedZoneDetection.h"

#include <opencv2/core.hpp>

namespace spatter {
namespace {

constexpr double brightThreshold = 0.6;
constexpr double dimThreshold = 0.15;

struct MeltPoolCandidate {
    HeatedZone zone;
    bool isFlickering = false;
};

/// Returns true if the interquartile range of the intensity around `zone` exceeds 5% of its median over `samples`.
bool hasFlicker(const HeatedZone& zone, const std::vector<cv::Mat>& samples, const cv::Mat& smoothBackground)
{
    const cv::Rect neighborhood =
        expandRect({zone.center, cv::Size()}, cvCeil(1.5 * zone.radiusPx) + 3) & cv::Rect({}, smoothBackground.size());
    std::vector<double> intensitySums;
    intensitySums.reserve(samples.size());
    for (const cv::Mat& sample : samples)
        intensitySums.push_back(cv::sum(sample(neighborhood) - smoothBackground(neighborhood))[0]);
    return computeQuantile(intensitySums, 0.75) - computeQuantile(intensitySums, 0.25) >
           0.05 * computeMedian(intensitySums);
}

/// Returns the most likely melt pool among the compact blobs in `lowerQuartile`: one that flickers, otherwise the
/// largest.
std::optional<MeltPoolCandidate> findBestCandidate(const std::vector<cv::Mat>& samples, BackgroundModel backgroundModel,
                                                   const cv::Mat& lowerQuartile)
{
    backgroundModel.bitDepth = 8;
    std::optional<MeltPoolCandidate> best;
    for (const double threshold : {brightThreshold, dimThreshold}) {
        for (const Blob& blob :
             BlobDetector::createAboveBackground(backgroundModel, threshold).detectBlobs(lowerQuartile)) {
            const std::optional<HeatedZone> zone =
                blob.areaPx >= 20 ? findInscribedZone(blob, lowerQuartile.size(), 0) : std::nullopt;
            if (!zone || zone->radiusPx < 1.9 || !isCompact(*zone))
                continue;
            const MeltPoolCandidate candidate{*zone, hasFlicker(*zone, samples, backgroundModel.smoothBackground)};
            const auto computeRank = [](const MeltPoolCandidate& rankedCandidate) {
                return std::pair(rankedCandidate.isFlickering, rankedCandidate.zone.radiusPx);
            };
            if ((candidate.isFlickering || threshold == brightThreshold) &&
                (!best || computeRank(candidate) > computeRank(*best)))
                best = candidate;
        }
        if (best && best->isFlickering)
            break;
    }
    return best;
}

} // namespace

std::optional<HeatedZone> findStationaryMeltPool(const std::vector<cv::Mat>& samples,
                                                 const BackgroundModel& backgroundModel,
                                                 const TemporalQuartiles& quartiles, const TaskContext& task)
{
    const std::optional<MeltPoolCandidate> candidate = findBestCandidate(samples, backgroundModel, quartiles.lower);
    if (!candidate)
        return std::nullopt;

    BackgroundModel staticModel = backgroundModel;
    staticModel.background = quartiles.lower;
    const HeatedZone& pool = candidate->zone;
    std::size_t spatterSampleCount = 0;
    std::size_t competingZoneCount = 0;
    std::size_t adjacentZoneCount = 0;
    for (const FrameDetection& detection : detectInSamples(samples, staticModel, task)) {
        spatterSampleCount += detection.otsuLevel > 2 * backgroundModel.computeNoiseThreshold() ? 1 : 0;
        if (!detection.isZoneDominant)
            continue;
        const HeatedZone& zone = *detection.zone;
        // A lit surface appears to flicker while a brighter zone moves across it.
        const bool isBrighter = samples[detection.sampleIndex].at<std::uint8_t>(cv::Point(zone.center)) >
                                1.5 * quartiles.median.at<std::uint8_t>(cv::Point(pool.center));
        const bool isDistant = cv::norm(zone.center - pool.center) > 3 * std::max(pool.radiusPx, zone.radiusPx);
        competingZoneCount +=
            isBrighter || (isDistant && (!candidate->isFlickering || zone.radiusPx > 0.75 * pool.radiusPx)) ? 1 : 0;
        adjacentZoneCount += isBrighter || isDistant ? 0 : 1;
    }
    // A candidate with an adjacent moving zone in most samples is that zone's core, even without flicker.
    const bool isActive = candidate->isFlickering || 2 * adjacentZoneCount > samples.size();
    const bool isPool = isActive
                            ? 4 * competingZoneCount <= 3 * spatterSampleCount
                            : 2 * spatterSampleCount >= samples.size() && 4 * competingZoneCount < spatterSampleCount;
    return isPool ? std::optional(pool) : std::nullopt;
}

} // namespace spatter
