#include "engine/calibrate/ZoneCalibration.h"

#include "engine/core/Quantile.h"
#include "engine/measure/BlobDetector.h"
#include "engine/measure/GhostFilter.h"
#include "engine/measure/ZoneDetector.h"

namespace spatter {
namespace {

/// Returns the radii of all zones in the laser-on samples.
std::vector<double> measureZoneRadii(const std::vector<cv::Mat>& samples,
                                     const std::vector<FrameDetection>& lasingDetections,
                                     const BackgroundModel& backgroundModel, const CalibratedLevels& levels)
{
    const BlobDetector detector = BlobDetector::createAboveBackground(backgroundModel, levels.threshold);
    std::vector<double> radiiPx;
    for (const FrameDetection& detection : lasingDetections) {
        const cv::Mat& sample = samples[detection.sampleIndex];
        const ExcessImage image(sample, backgroundModel);
        Blobs blobs = detector.detectBlobs(sample);
        removeGhosts(blobs, sample, backgroundModel);
        for (const HeatedZone& zone : detectZones(image, blobs, levels, estimateIllumination(image)))
            radiiPx.push_back(zone.radiusPx);
    }
    return radiiPx;
}

} // namespace

CalibratedLevels calibrateLevels(const std::vector<cv::Mat>& samples,
                                 const std::vector<FrameDetection>& lasingDetections, BackgroundModel backgroundModel,
                                 double threshold)
{
    backgroundModel.bitDepth = 8;
    const auto saturatedCount = std::ranges::count(lasingDetections, true, &FrameDetection::isZoneSaturated);
    const bool isSaturated = 3 * saturatedCount >= std::ssize(lasingDetections);
    // An unsaturated pool is outlined at the spatter threshold, where its size varies least with its brightness.
    CalibratedLevels levels{threshold, computeMedianZoneRadiusPx(lasingDetections),
                            isSaturated ? saturatedZoneThreshold : 0};
    if (const std::vector<double> radiiPx = measureZoneRadii(samples, lasingDetections, backgroundModel, levels);
        !radiiPx.empty())
        levels.zoneRadiusPx = computeMedian(radiiPx);
    return levels;
}

} // namespace spatter
