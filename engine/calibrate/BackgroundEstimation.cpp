#include "engine/calibrate/BackgroundEstimation.h"

#include "engine/core/Geometry.h"
#include "engine/core/Quantile.h"
#include "engine/measure/Blobs.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace spatter {

cv::Mat estimateSmoothBackground(const cv::Mat& image, int saturationLevel)
{
    constexpr int cellsPerShortSide = 48;
    const double downscaleFactor =
        std::max(std::min(image.cols, image.rows) / static_cast<double>(cellsPerShortSide), 1.0);
    cv::Mat coarse;
    cv::resize(image, coarse, {cvRound(image.cols / downscaleFactor), cvRound(image.rows / downscaleFactor)}, 0, 0,
               cv::INTER_LINEAR_EXACT);
    cv::medianBlur(coarse, coarse, cellsPerShortSide / 3 + 1);
    // A large plume survives the median filter, and must still stand out from the result.
    const int medianLevel = computeMedian(std::vector<std::uint8_t>(coarse.reshape(1, 1)));
    coarse = cv::min(coarse, (medianLevel + saturationLevel) / 2.0);
    // A median filter preserves edges, which would be detected as segments.
    cv::blur(coarse, coarse, {7, 7}, {-1, -1}, cv::BORDER_REPLICATE);
    cv::Mat smoothBackground;
    cv::resize(coarse, smoothBackground, image.size(), 0, 0, cv::INTER_LINEAR_EXACT);
    return smoothBackground;
}

double estimateNoise(const cv::Mat& baseline, const std::vector<cv::Mat>& samples)
{
    // Use only the upper half of the distribution, since a dark sensor clips the lower. The 84% quantile of a normal
    // distribution is at one σ.
    constexpr std::size_t tilesPerAxis = 3;
    const int stepPx = 1 + cvFloor(std::sqrt(static_cast<double>(baseline.total() * samples.size()) / 50'000));
    std::array<std::vector<int>, tilesPerAxis * tilesPerAxis> tileResiduals;
    std::vector<int> localDifferences;
    for (const cv::Mat& sample : samples) {
        const auto computeResidual = [&](int x, int y) {
            return sample.at<std::uint8_t>(y, x) - baseline.at<std::uint8_t>(y, x);
        };
        for (int y = 0; y < baseline.rows; y += stepPx) {
            for (int x = y % stepPx; x < baseline.cols; x += stepPx) {
                tileResiduals.at(y * tilesPerAxis / baseline.rows * tilesPerAxis + x * tilesPerAxis / baseline.cols)
                    .push_back(computeResidual(x, y));
                localDifferences.push_back(std::abs(computeResidual(x, y) - computeResidual(std::max(x - 2, 0), y)));
            }
        }
    }
    const auto estimateSigma = [](const std::vector<int>& residuals) {
        return std::max(computeQuantile(residuals, 0.84) - computeMedian(residuals), 1);
    };
    std::vector<int> allResiduals;
    std::vector<int> tileSigmas;
    for (const std::vector<int>& tile : tileResiduals) {
        allResiduals.insert(allResiduals.end(), tile.begin(), tile.end());
        if (!tile.empty())
            tileSigmas.push_back(estimateSigma(tile));
    }
    // Noise is nearly uniform over the image, so a σ far above the tiles' median is caused by dense spatter.
    // Noise also differs between neighboring pixels, whereas glare does not. Their median difference is about one σ.
    return std::min({estimateSigma(allResiduals), 2 * computeMedian(tileSigmas),
                     2 * computeMedian(std::move(localDifferences)) + 2});
}

cv::Mat estimateDetailedBackground(const BackgroundModel& backgroundModel, const TemporalQuartiles& quartiles,
                                   const cv::Mat& processMask)
{
    constexpr int featherPx = 8;
    cv::Mat absoluteDifference;
    cv::absdiff(quartiles.lower, backgroundModel.smoothBackground, absoluteDifference);
    absoluteDifference.setTo(0, processMask);

    // The glow around a moving zone is also always present, but its temporal spread is as large as its intensity.
    cv::Mat detailMask = cv::Mat::zeros(absoluteDifference.size(), CV_8U);
    cv::Rect bounds;
    for (const Blob& blob : Blobs(absoluteDifference, 3 + 2 * backgroundModel.noise)) {
        const double temporalSpread =
            blob.computeMean(quartiles.upper) - blob.computeMean(quartiles.lower) - 2 * backgroundModel.noise;
        if (temporalSpread < blob.computeMean(absoluteDifference) / 3) {
            blob.drawMask(detailMask);
            bounds |= blob.bounds;
        }
    }
    if (bounds.empty())
        return backgroundModel.smoothBackground;

    // Feather the detail into the smooth background, so that its outline forms no edge.
    bounds = expandRect(bounds, 2 * featherPx) & cv::Rect({}, absoluteDifference.size());
    const cv::Size kernelSize(featherPx + 1, featherPx + 1);
    cv::Mat weight;
    cv::dilate(detailMask(bounds), weight, cv::Mat::ones(kernelSize, CV_8U));
    cv::blur(weight, weight, kernelSize);
    const cv::Mat positiveDetail = quartiles.lower(bounds) - backgroundModel.smoothBackground(bounds);
    const cv::Mat negativeDetail = backgroundModel.smoothBackground(bounds) - quartiles.lower(bounds);
    cv::Mat background = backgroundModel.smoothBackground.clone();
    background(bounds) += positiveDetail.mul(weight, 1.0 / 255);
    background(bounds) -= negativeDetail.mul(weight, 1.0 / 255);
    return background;
}

} // namespace spatter
