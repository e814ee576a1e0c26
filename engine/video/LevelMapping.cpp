#include "engine/video/LevelMapping.h"

#include "engine/core/Quantile.h"
#include "engine/video/VideoSource.h"

#include <numbers>
#include <span>

namespace spatter {
namespace {

struct SampleStatistics {
    float min = 0;
    float max = std::numeric_limits<float>::lowest();
    bool hasFractions = false;
    std::vector<float> subsample;

    void addFrame(const cv::Mat& samples)
    {
        constexpr float maxMagnitude = 1e20F; // Larger values are no-data markers.
        for (int y = 0; y < samples.rows; ++y) {
            const std::span row(samples.ptr<float>(y), samples.cols);
            for (const float sample : row) {
                const float value = std::abs(sample) < maxMagnitude ? sample : 0;
                min = std::min(min, value);
                max = std::max(max, value);
                hasFractions = hasFractions || value != std::trunc(value);
            }
            if (const float sample = row[y * 37 % row.size()]; std::abs(sample) < maxMagnitude)
                subsample.push_back(sample);
        }
    }
};

SampleStatistics computeSampleStatistics(VideoSource& source, const TaskContext& task)
{
    constexpr double maxSampleCount = 256e6;
    const VideoInfo& info = source.getInfo();
    const FrameIndex frameCount =
        std::min(info.frameCount, static_cast<FrameIndex>(std::clamp(maxSampleCount / info.size.area(), 32.0, 2000.0)));
    const double stride = static_cast<double>(info.frameCount) / static_cast<double>(frameCount);
    SampleStatistics statistics;
    for (FrameIndex step = 0; step < frameCount; ++step) {
        task.throwIfCancelled();
        // The irrational phase keeps the subsample from locking on to the period of a layer.
        const double phase =
            frameCount == info.frameCount ? 0 : std::fmod(static_cast<double>(step) * std::numbers::phi, 1);
        statistics.addFrame(
            source.fetchFrame(static_cast<FrameIndex>((static_cast<double>(step) + phase) * stride))().pixels);
    }
    return statistics;
}

double roundUpToPowerOfTwo(double value)
{
    return std::exp2(std::ceil(std::log2(value)));
}

/// Returns 0 for negative noise around a subtracted background. A negative background indicates an offset.
double estimateBlackLevel(const SampleStatistics& statistics)
{
    if (computeMedian(statistics.subsample) >= (statistics.min - statistics.max) / 20)
        return 0;
    const double typeMin = -roundUpToPowerOfTwo(-statistics.min);
    return statistics.min <= 0.7 * typeMin ? typeMin : statistics.min;
}

/// Returns the conventional full scale for samples that reach `range` above `blackLevel`.
double estimateFullScale(double range, double blackLevel, bool hasFractions)
{
    // Filtering and noise take fractional samples slightly past their nominal full scale.
    const double fullScaleFloor = hasFractions ? range / 1.25 : range;
    if (hasFractions && blackLevel < 0 && fullScaleFloor <= -2 * blackLevel && blackLevel > -128)
        return -2 * blackLevel;
    if (range > 0 && range < 1.0 / 256)
        return roundUpToPowerOfTwo(range);
    for (const double candidate : {1.0, 255.0, 65535.0})
        if (fullScaleFloor <= candidate)
            return candidate;
    return roundUpToPowerOfTwo(range);
}

template <typename Level>
cv::Mat convertToLevels(const cv::Mat& samples, float blackLevel, float gain)
{
    constexpr float maxLevel = std::numeric_limits<Level>::max();
    cv::Mat_<Level> levels(samples.size());
    for (int y = 0; y < samples.rows; ++y)
        std::ranges::transform(std::span(samples.ptr<float>(y), samples.cols), levels[y], [=](float sample) {
            const float level = (sample - blackLevel) * gain + 0.5F;
            return static_cast<Level>(level > 0 ? std::min(level, maxLevel) : 0);
        });
    return levels;
}

} // namespace

cv::Mat LevelMapping::convertSamples(const cv::Mat& samples) const
{
    const auto conversionFunction = bitDepth == 8 ? convertToLevels<std::uint8_t> : convertToLevels<std::uint16_t>;
    return conversionFunction(samples, static_cast<float>(blackLevel), static_cast<float>(gain));
}

LevelMapping computeLevelMapping(VideoSource& source, const TaskContext& task)
{
    const SampleStatistics statistics = computeSampleStatistics(source, task);
    const double blackLevel = estimateBlackLevel(statistics);
    const double whiteLevel = estimateFullScale(statistics.max - blackLevel, blackLevel, statistics.hasFractions);
    const int bitDepth = !statistics.hasFractions && whiteLevel <= 255 ? 8 : 16;
    return {.blackLevel = blackLevel, .gain = computeFullScale(bitDepth) / whiteLevel, .bitDepth = bitDepth};
}

} // namespace spatter
