#include "engine/measure/BlobDetector.h"

#include "engine/core/Frame.h"
#include "engine/measure/BrightnessOffset.h"
#include "engine/measure/GrayLevels.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace spatter {
namespace {

/// Returns `computeThreshold(level)` for each background pixel, converted to the frames' pixel type. The function takes
/// and returns fractions of full scale.
template <typename ThresholdFunction>
cv::Mat computeThresholdImage(const BackgroundModel& backgroundModel, const ThresholdFunction& computeThreshold)
{
    cv::Mat table(1, 256, CV_32S);
    for (int level = 0; level < 256; ++level)
        table.at<int>(level) =
            cvFloor(computeThreshold(level / 255.0) * computeFullScale(backgroundModel.bitDepth) + 1e-9);
    table.convertTo(table, backgroundModel.bitDepth > 8 ? CV_16U : CV_8U);
    cv::Mat thresholds;
    cv::LUT(backgroundModel.background, table, thresholds);
    return thresholds;
}

cv::Mat maskIgnoredPixels(cv::Mat thresholds, const BackgroundModel& backgroundModel)
{
    if (!backgroundModel.ignoredMask.empty())
        thresholds.setTo(computeFullScale(thresholds.depth() == CV_8U ? 8 : 16), backgroundModel.ignoredMask);
    return thresholds;
}

} // namespace

BlobDetector::BlobDetector(const BackgroundModel& backgroundModel, cv::Mat thresholds, bool isBrightnessCompensated)
    : m_thresholdMap(maskIgnoredPixels(std::move(thresholds), backgroundModel)), m_backgroundModel(backgroundModel),
      m_isBrightnessCompensated(isBrightnessCompensated)
{
}

BlobDetector BlobDetector::createAboveBackground(const BackgroundModel& backgroundModel, double threshold)
{
    return {
        backgroundModel,
        computeThresholdImage(backgroundModel,
                              [&](double level) { return computePixelThreshold(backgroundModel, level, threshold); }),
        true};
}

BlobDetector BlobDetector::createAtGrayLevel(const BackgroundModel& backgroundModel, double threshold)
{
    cv::Mat thresholds = computeThresholdImage(backgroundModel, [threshold](double) { return threshold; });
    if (!backgroundModel.isFeatureless()) {
        const double margin = backgroundModel.computeNoiseThreshold() / 255;
        computeThresholdImage(backgroundModel, [=](double level) { return std::max(threshold, level + margin); })
            .copyTo(thresholds, backgroundModel.background - backgroundModel.smoothBackground >
                                    backgroundModel.computeNoiseThreshold());
    }
    return {backgroundModel, thresholds, false};
}

Blobs BlobDetector::detectBlobs(const cv::Mat& pixels) const
{
    const int brightnessOffset =
        m_isBrightnessCompensated
            ? estimateBrightnessOffset(pixels, m_backgroundModel.bitDepth, m_backgroundModel.background)
            : 0;
    const int maxValue = computeFullScale(m_backgroundModel.bitDepth);
    std::vector<PixelRun> runs =
        m_thresholdMap.findBrightRuns(pixels, {brightnessOffset > m_backgroundModel.computeNoiseThreshold() / 2
                                                   ? std::min(brightnessOffset, 255) * maxValue / 255
                                                   : 0,
                                               maxValue * 49 / 50});
    if (m_backgroundModel.ignoredMask.empty())
        return Blobs(runs);

    // Merge runs that only ignored pixels separate, so that a hot pixel leaves no hole in a blob.
    std::vector<PixelRun> mergedRuns;
    for (const PixelRun& run : runs) {
        const auto* ignoredRow = m_backgroundModel.ignoredMask.ptr<std::uint8_t>(run.y);
        if (!mergedRuns.empty() && mergedRuns.back().y == run.y &&
            std::find(ignoredRow + mergedRuns.back().end, ignoredRow + run.begin, 0) == ignoredRow + run.begin)
            mergedRuns.back().end = run.end;
        else
            mergedRuns.push_back(run);
    }
    return Blobs(mergedRuns);
}

} // namespace spatter
