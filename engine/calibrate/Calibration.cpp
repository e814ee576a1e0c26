#include "engine/calibrate/Calibration.h"

#include "engine/calibrate/BackgroundEstimation.h"
#include "engine/calibrate/Reflections.h"
#include "engine/calibrate/SampleLighting.h"
#include "engine/calibrate/StaticHighlights.h"
#include "engine/calibrate/StationaryMeltPool.h"
#include "engine/calibrate/ZoneCalibration.h"
#include "engine/core/Geometry.h"
#include "engine/core/Quantile.h"
#include "engine/measure/Blobs.h"

#include <opencv2/imgproc.hpp>

#include <span>

namespace spatter {
namespace {

/// 16-bit files often hold a sensor's 10, 12 or 14 bits at their low end.
int detectBitDepth(const std::vector<Frame>& frames)
{
    if (frames.front().bitDepth < 16)
        return frames.front().bitDepth;
    unsigned usedBits = 0;
    for (const Frame& frame : frames)
        for (int y = 0; y < frame.pixels.rows; ++y)
            for (const std::uint16_t value : std::span(frame.pixels.ptr<std::uint16_t>(y), frame.pixels.cols))
                usedBits |= value;
    // Unused low bits indicate a dim, MSB-aligned image, unless it would be implausibly dim.
    const bool isMsbAligned = usedBits % 4 == 0;
    if (usedBits < 1U << 12U)
        return usedBits < 1U << 10U && usedBits % 16 != 0 ? 10 : 12;
    return usedBits < 1U << 14U && !isMsbAligned ? 14 : 16;
}

/// Returns false for too few or identical `samples`, in which static features cannot be distinguished from the process.
bool hasTemporalVariation(const std::vector<cv::Mat>& samples)
{
    constexpr int codecNoise = 6;
    return samples.size() >= 5 && std::ranges::any_of(samples, [&](const cv::Mat& sample) {
               return cv::norm(sample, samples.front(), cv::NORM_INF) > codecNoise;
           });
}

/// Adds the static features to `backgroundModel`, and returns the detections in `samples` relative to it.
std::vector<FrameDetection> estimateStaticFeatures(BackgroundModel& backgroundModel,
                                                   const std::vector<cv::Mat>& samples,
                                                   const TemporalQuartiles& quartiles, const TaskContext& task)
{
    cv::Mat processMask = cv::Mat::zeros(backgroundModel.smoothBackground.size(), CV_8U);
    if (const std::optional<HeatedZone> pool = findStationaryMeltPool(samples, backgroundModel, quartiles, task))
        cv::circle(processMask, pool->center, cvCeil(4 * pool->radiusPx) + 8, 255, cv::FILLED);
    backgroundModel.background = estimateDetailedBackground(backgroundModel, quartiles, processMask);
    std::vector<FrameDetection> detections = detectInSamples(samples, backgroundModel, task);
    backgroundModel.ignoredMask =
        findStaticHighlights(backgroundModel, quartiles, processMask, selectLasingDetections(detections));
    if (!backgroundModel.ignoredMask.empty())
        detections = detectInSamples(samples, backgroundModel, task);

    // Search for ghosts before glints: if the zone stays within a small field, part of its ghost is always lit too.
    const std::vector<FrameDetection> lasingDetections = selectLasingDetections(detections);
    backgroundModel.ghostOffsetsPx = findGhostOffsets(samples, lasingDetections, backgroundModel);
    backgroundModel.mirroredGhostSumsPx = findMirroredGhostSums(samples, lasingDetections, backgroundModel);
    const cv::Mat glintMask = findGlints(samples, lasingDetections, backgroundModel, quartiles, task);
    if (!glintMask.empty())
        backgroundModel.ignoredMask =
            backgroundModel.ignoredMask.empty() ? glintMask : backgroundModel.ignoredMask | glintMask;
    return glintMask.empty() && !backgroundModel.hasGhosts() ? detections
                                                             : detectInSamples(samples, backgroundModel, task);
}

/// Returns the lower quartile image without the glow of spatter around the zones that is dense enough to persist in all
/// samples.
cv::Mat computeStaticImage(const TemporalQuartiles& quartiles, const BackgroundModel& backgroundModel,
                           const std::vector<FrameDetection>& lasingDetections)
{
    cv::Mat sprayMask = cv::Mat::zeros(backgroundModel.smoothBackground.size(), CV_8U);
    for (const Blob& blob :
         Blobs(quartiles.lower - backgroundModel.smoothBackground, backgroundModel.computeNoiseThreshold()))
        if (std::ranges::all_of(lasingDetections, [&](const FrameDetection& detection) {
                return blob.bounds.contains(detection.zone->center);
            }))
            blob.drawMask(sprayMask);
    return quartiles.lower - sprayMask;
}

/// Returns true if `samples` are ordinary images from a moving camera, whose highlights would be detected as a zone and
/// spatter. Two conditions must both hold. Many pixels are much darker than in the static image, whereas spatter only
/// adds light for a fixed camera. And the zone's disc is a small fraction of the equally bright pixels, unlike a melt
/// pool's.
bool isMovingCameraVideo(const std::vector<cv::Mat>& samples, const TemporalQuartiles& quartiles,
                         const BackgroundModel& backgroundModel, const std::vector<FrameDetection>& lasingDetections)
{
    constexpr int minDarkeningLevel = 12;
    constexpr double minZoneFraction = 0.1;
    std::vector<double> zoneFractions;
    for (const FrameDetection& detection : lasingDetections) {
        const cv::Mat& sample = samples[detection.sampleIndex];
        // At the border, any bright area holds a large disc.
        const cv::Rect disc = expandRect({detection.zone->center, cv::Size(1, 1)}, cvFloor(detection.zone->radiusPx));
        if ((disc & cv::Rect({}, sample.size())) != disc)
            continue;
        const double level = 0.95 * sample.at<std::uint8_t>(cv::Point(detection.zone->center));
        zoneFractions.push_back(CV_PI * std::pow(detection.zone->radiusPx + 1, 2) / cv::countNonZero(sample >= level));
        if (zoneFractions.back() > 3 * minZoneFraction)
            return false;
    }
    if (lasingDetections.empty() || computeMedian(zoneFractions) >= minZoneFraction)
        return false;

    const cv::Mat staticImage = computeStaticImage(quartiles, backgroundModel, lasingDetections);
    std::vector<int> darkenedPixelCounts(lasingDetections.size());
    std::ranges::transform(lasingDetections, darkenedPixelCounts.begin(), [&](const FrameDetection& detection) {
        return cv::countNonZero(staticImage - samples[detection.sampleIndex] > minDarkeningLevel);
    });
    return computeMedian(darkenedPixelCounts) > 0.001 * static_cast<double>(staticImage.total());
}

MeasurementMethod suggestMethod(const std::vector<FrameDetection>& lasingDetections, std::optional<double> fps)
{
    constexpr double streakElongation = 3;
    constexpr double highSpeedFps = 300;
    std::vector<double> elongations;
    for (const FrameDetection& detection : lasingDetections)
        if (detection.otherBlobCount > 0)
            elongations.push_back(detection.elongation);
    const bool hasStreaks =
        elongations.empty() ? fps && *fps < highSpeedFps : computeMedian(elongations) > streakElongation;
    return hasStreaks ? MeasurementMethod::Streaks : MeasurementMethod::Points;
}

std::vector<cv::Mat> convertToEightBits(const std::vector<Frame>& frames, int bitDepth)
{
    std::vector<cv::Mat> samples;
    samples.reserve(frames.size());
    for (const Frame& frame : frames)
        samples.push_back(toEightBits(frame.pixels, bitDepth));
    return samples;
}

} // namespace

std::vector<Frame> selectLasingFrames(const std::vector<Frame>& frames, const BackgroundModel& backgroundModel,
                                      const TaskContext& task)
{
    std::vector<Frame> lasingFrames;
    for (const FrameDetection& detection : selectLasingDetections(detectInSamples(
             convertToEightBits(frames, backgroundModel.bitDepth), backgroundModel, task.createSilentCopy())))
        if (detection.isZoneDominant)
            lasingFrames.push_back(frames[detection.sampleIndex]);
    return lasingFrames;
}

Calibration calibrateFrames(const std::vector<Frame>& frames, std::optional<double> fps, const TaskContext& task)
{
    const TaskContext silentTask = task.createSilentCopy();
    BackgroundModel backgroundModel{.bitDepth = detectBitDepth(frames)};
    std::vector<cv::Mat> rawSamples = convertToEightBits(frames, backgroundModel.bitDepth);
    backgroundModel.saturationLevel = estimateSaturationLevel(rawSamples);
    removeFlashSamples(rawSamples, backgroundModel.saturationLevel);
    const std::vector<cv::Mat> samples = normalizeBrightness(rawSamples, backgroundModel.saturationLevel);
    const TemporalQuartiles quartiles = TemporalQuartiles::fromSamples(samples, silentTask);
    const bool hasVariation = hasTemporalVariation(samples);
    backgroundModel.background = backgroundModel.smoothBackground =
        estimateSmoothBackground(quartiles.lower, backgroundModel.saturationLevel);
    backgroundModel.noise = estimateNoise(hasVariation ? quartiles.lower : backgroundModel.smoothBackground, samples);
    if (!hasVariation)
        backgroundModel.ignoredMask = findHotPixels(backgroundModel, quartiles.lower);
    const std::vector<FrameDetection> lasingDetections =
        selectLasingDetections(hasVariation ? estimateStaticFeatures(backgroundModel, samples, quartiles, silentTask)
                                            : detectInSamples(samples, backgroundModel, silentTask));

    MeasurementProfile profile{backgroundModel.smoothBackground.size(), suggestMethod(lasingDetections, fps)};
    std::vector<double> otsuLevels(lasingDetections.size());
    std::ranges::transform(lasingDetections, otsuLevels.begin(),
                           [](const FrameDetection& detection) { return detection.otsuLevel / 255; });
    if (hasVariation && isMovingCameraVideo(samples, quartiles, backgroundModel, lasingDetections))
        profile.levels = CalibratedLevels::createUncalibrated();
    else if (!lasingDetections.empty())
        profile.levels = calibrateLevels(rawSamples, lasingDetections, backgroundModel, cv::mean(otsuLevels)[0]);
    return {backgroundModel, profile, otsuLevels};
}

} // namespace spatter
