#include "engine/calibrate/SampleLighting.h"

#include "engine/calibrate/FrameDetection.h"
#include "engine/core/Quantile.h"
#include "engine/measure/BlobDetector.h"
#include "engine/measure/ZoneDetector.h"

#include <opencv2/core.hpp>

#include <array>
#include <numeric>
#include <ranges>

namespace spatter {
namespace {

std::vector<int> computeBrightnessOffsets(const std::vector<cv::Mat>& samples)
{
    std::vector<int> offsets(samples.size());
    std::ranges::transform(samples, offsets.begin(),
                           [&](const cv::Mat& sample) { return estimateBrightnessOffset(sample, 8, samples.front()); });
    return offsets;
}

/// Codecs and resampling blur the clipped level by a few gray levels.
constexpr int saturationTolerance = 5;

} // namespace

int estimateSaturationLevel(const std::vector<cv::Mat>& samples)
{
    constexpr int minPixelCount = 25;
    constexpr int minLevel = 48;
    const int stepPx = 1 + cvFloor(std::sqrt(static_cast<double>(samples.front().total() * samples.size()) / 2e6));
    std::array<int, 256> histogram{};
    for (const cv::Mat& sample : samples)
        for (int y = 0; y < sample.rows; y += stepPx)
            for (int x = y % stepPx; x < sample.cols; x += stepPx)
                ++histogram.at(sample.at<std::uint8_t>(y, x));

    const auto countPixels = [&](int first, int last) {
        return std::reduce(histogram.begin() + std::min(first, 256), histogram.begin() + std::min(last + 1, 256));
    };
    // Clipping piles up pixels at one level, with almost none above it.
    for (int level = 255; level >= minLevel; --level) {
        const int count = histogram.at(level);
        const bool isPeak = count >= minPixelCount && count >= histogram.at(level - 1) &&
                            2 * count > countPixels(level - 3 * saturationTolerance, level - 2 * saturationTolerance);
        if (countPixels(level + 2 * saturationTolerance, 255) >= minPixelCount)
            break;
        // A uniform background also piles up, but is most of the image.
        if (isPeak && 2 * countPixels(level - 2 * saturationTolerance, 255) < countPixels(0, 255))
            return level;
    }
    return 255;
}

void removeFlashSamples(std::vector<cv::Mat>& samples, int saturationLevel)
{
    const std::vector<int> offsets = computeBrightnessOffsets(samples);
    const cv::Mat unlitSample = samples[std::ranges::find(offsets, computeQuantile(offsets, 0.25)) - offsets.begin()];
    const BackgroundModel model{
        .noise = 2, .smoothBackground = unlitSample, .background = unlitSample, .saturationLevel = saturationLevel};
    const CalibratedLevels levels{.zoneThreshold = saturatedZoneThreshold};
    std::erase_if(samples, [&](const cv::Mat& sample) {
        const ExcessImage image(sample, model);
        const Illumination illumination = estimateIllumination(image);
        if (illumination.gain <= 1)
            return false;
        const Blobs blobs = BlobDetector::createAboveBackground(model, levels.threshold).detectBlobs(sample);
        const std::vector<HeatedZone> zones = detectZones(image, blobs, levels, illumination);
        return zones.empty() || zones.front().radiusPx < minDominantZoneRadiusPx;
    });
}

std::vector<cv::Mat> normalizeBrightness(std::vector<cv::Mat> samples, int saturationLevel)
{
    constexpr int minOffset = 3;
    const std::vector<int> offsets = computeBrightnessOffsets(samples);
    const int baselineOffset = computeQuantile(offsets, 0.25);
    for (auto&& [sample, offset] : std::views::zip(samples, offsets)) {
        if (offset - baselineOffset < minOffset)
            continue;
        cv::Mat normalized = sample - (offset - baselineOffset);
        sample.copyTo(normalized, sample >= saturationLevel - saturationTolerance);
        sample = normalized;
    }
    return samples;
}

} // namespace spatter
