#include "engine/measure/ImageQualityEstimator.h"

#include "engine/core/Frame.h"
#include "engine/core/Geometry.h"
#include "engine/core/Quantile.h"

#include <QByteArrayView>

#include <opencv2/core.hpp>

#include <array>
#include <numeric>

namespace spatter {
namespace {

/// A view that returns pixels as fractions of full scale.
class NormalizedImage {
public:
    NormalizedImage(const cv::Mat& pixels, int bitDepth)
        : m_pixels(pixels), m_scale(1.0F / static_cast<float>(computeFullScale(bitDepth)))
    {
    }

    [[nodiscard]] cv::Rect getBounds() const { return {{}, m_pixels.size()}; }
    [[nodiscard]] float getLevel(cv::Point position) const
    {
        const int level =
            m_pixels.depth() == CV_8U ? m_pixels.at<std::uint8_t>(position) : m_pixels.at<std::uint16_t>(position);
        return static_cast<float>(level) * m_scale;
    }

private:
    const cv::Mat& m_pixels;
    float m_scale;
};

constexpr int gridSide = 12;
using SampleGrid = std::array<float, std::size_t{gridSide} * gridSide>;

SampleGrid sampleGrid(const NormalizedImage& image)
{
    SampleGrid grid{};
    const cv::Size size = image.getBounds().size();
    for (int row = 0; row < gridSide; ++row)
        for (int column = 0; column < gridSide; ++column)
            grid[row * gridSide + column] = image.getLevel(
                {(2 * column + 1) * size.width / (2 * gridSide), (2 * row + 1) * size.height / (2 * gridSide)});
    return grid;
}

/// Returns the mean of the darkest three quarters of `grid`, which resolves less than one gray level and is robust to
/// spatter.
float estimateBackgroundLevel(SampleGrid grid)
{
    constexpr std::size_t retainedCount = SampleGrid().size() * 3 / 4;
    std::ranges::nth_element(grid, grid.begin() + retainedCount);
    return std::accumulate(grid.begin(), grid.begin() + retainedCount, 0.0F) / retainedCount;
}

/// Returns the interpolated number of steps from `start` at which the intensity falls below `level`, or 0 if the image
/// border comes first.
float findLevelCrossing(const NormalizedImage& image, cv::Point start, cv::Point step, float level)
{
    float previousLevel = image.getLevel(start);
    for (int stepCount = 1; image.getBounds().contains(start + stepCount * step); ++stepCount) {
        const float currentLevel = image.getLevel(start + stepCount * step);
        if (currentLevel < level)
            return static_cast<float>(stepCount) - (level - currentLevel) / (previousLevel - currentLevel);
        previousLevel = currentLevel;
    }
    return 0;
}

/// Returns the peak of the Gaussian that has the zone's widths at two gray levels. Unlike the zone's radius, it depends
/// on the light that reaches the sensor and not on the melt pool's size, and it remains valid if the zone's center is
/// saturated.
float estimatePeakIntensity(const NormalizedImage& image, cv::Point center, float baseLevel)
{
    constexpr float upperFraction = 0.8F;
    constexpr float lowerFraction = 0.4F;
    constexpr float maxWidthRatio = 0.9F;
    const float height = image.getLevel(center) - baseLevel;
    if (height <= 0)
        return 0;
    std::vector<float> ratios;
    for (const cv::Point step : {cv::Point(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
        const auto computeWidth = [&](float heightFraction) {
            return findLevelCrossing(image, center, step, baseLevel + heightFraction * height) +
                   findLevelCrossing(image, center, -step, baseLevel + heightFraction * height);
        };
        if (const float lowerWidth = computeWidth(lowerFraction); lowerWidth > 0)
            ratios.push_back(std::min(computeWidth(upperFraction) / lowerWidth, maxWidthRatio));
    }
    if (ratios.empty())
        return 0;
    // Spatter that leaves the zone widens it more at the lower level.
    const float ratio = computeQuantile(ratios, 0.7);
    const float squaredRatio = ratio * ratio;
    return height * std::exp((std::log(upperFraction) - squaredRatio * std::log(lowerFraction)) / (1 - squaredRatio));
}

/// Returns the mean, over a few unsaturated `spatters`, of the maximum gradient near the centroid divided by the height
/// above `baseLevel`.
float estimateSharpness(const NormalizedImage& image, const std::vector<Spatter>& spatters, float baseLevel)
{
    constexpr int maxSpatterCount = 6;
    constexpr int searchRadiusPx = 2;
    constexpr float saturationLevel = 0.9F;
    float sum = 0;
    int spatterCount = 0;
    for (const Spatter& spatter : spatters) {
        const cv::Point spatterCenter(spatter.centroid);
        const cv::Rect neighborhood = expandRect({spatterCenter, cv::Size(1, 1)}, searchRadiusPx + 1);
        if (spatter.peakBrightness > saturationLevel || (neighborhood & image.getBounds()) != neighborhood ||
            image.getLevel(spatterCenter) - baseLevel < (spatter.peakBrightness - baseLevel) / 2)
            continue;
        float maxGradient = 0;
        for (const cv::Point step : {cv::Point(1, 0), {0, 1}})
            for (int stepIndex = -searchRadiusPx - 1; stepIndex <= searchRadiusPx; ++stepIndex)
                maxGradient = std::max(maxGradient, std::abs(image.getLevel(spatterCenter + (stepIndex + 1) * step) -
                                                             image.getLevel(spatterCenter + stepIndex * step)));
        sum += maxGradient / std::max(image.getLevel(spatterCenter) - baseLevel, maxGradient + 1e-6F);
        if (++spatterCount == maxSpatterCount)
            break;
    }
    return spatterCount > 0 ? sum / static_cast<float>(spatterCount) : 0;
}

/// Searches the pixels for a bright disc away from the zone. Blobs are not sufficient, because streaks can join two
/// zones into one.
bool hasSecondZone(const NormalizedImage& image, const Measurement& measurement, const cv::Mat& ignoredMask,
                   float baseLevel)
{
    const cv::Point2f center = measurement.getZone().center;
    const float radiusPx = measurement.getZone().radiusPx;
    const double discAreaPx = CV_PI * (radiusPx + 1) * (radiusPx + 1);
    if (measurement.getZone().areaPx < 1.7 * discAreaPx &&
        std::ranges::none_of(
            measurement.spatters, [=](const Spatter& spatter) { return spatter.areaPx > discAreaPx / 2; }))
        return false;
    const float brightThreshold = (baseLevel + image.getLevel(center)) / 2;
    const int sampleRadiusPx = std::max(cvRound(0.55 * radiusPx), 2);
    const auto isDisc = [&](cv::Point discCenter) {
        constexpr int angleCount = 12;
        for (int angleIndex = 0; angleIndex < angleCount; ++angleIndex)
            if (const double angle = 2 * CV_PI * angleIndex / angleCount;
                image.getLevel(discCenter + cv::Point(cv::Point2d(std::cos(angle), std::sin(angle)) * sampleRadiusPx)) <
                brightThreshold)
                return false;
        return ignoredMask.empty() || ignoredMask.at<std::uint8_t>(discCenter) == 0;
    };
    for (cv::Point position(0, sampleRadiusPx); position.y < image.getBounds().height - sampleRadiusPx;
         position.y += sampleRadiusPx)
        for (position.x = sampleRadiusPx; position.x < image.getBounds().width - sampleRadiusPx;
             position.x += sampleRadiusPx)
            if (image.getLevel(position) >= brightThreshold &&
                cv::norm(cv::Point2f(position) - center) > 4 * radiusPx && isDisc(position))
                return true;
    return false;
}

} // namespace

ImageQualityEstimator::ImageQualityEstimator(const BackgroundModel& backgroundModel, bool searchesSecondZone)
    : m_bitDepth(backgroundModel.bitDepth), m_smoothBackground(backgroundModel.smoothBackground),
      m_ignoredMask(backgroundModel.ignoredMask), m_noise(static_cast<float>(backgroundModel.noise / 255)),
      m_calibratedBackgroundLevel(estimateBackgroundLevel(sampleGrid({backgroundModel.background, 8}))),
      m_landmarks(findLandmarks(backgroundModel)), m_searchesSecondZone(searchesSecondZone)
{
}

std::vector<ImageQualityEstimator::Landmark>
ImageQualityEstimator::findLandmarks(const BackgroundModel& backgroundModel)
{
    constexpr int tilesPerAxis = 8;
    constexpr int spanPx = 4;
    constexpr std::size_t minLandmarkCount = 12;
    const cv::Size tileSize = (backgroundModel.background.size() - cv::Size(spanPx, spanPx)) / tilesPerAxis;
    std::vector<Landmark> landmarks;
    if (backgroundModel.background.data == backgroundModel.smoothBackground.data || tileSize.empty())
        return landmarks;
    for (int index = 0; index < tilesPerAxis * tilesPerAxis; ++index) {
        const cv::Rect area({index % tilesPerAxis * tileSize.width, index / tilesPerAxis * tileSize.height}, tileSize);
        const cv::Point edgeOffset =
            (index + index / tilesPerAxis) % 2 == 0 ? cv::Point(spanPx, 0) : cv::Point(0, spanPx);
        cv::Mat differences = backgroundModel.background(area) - backgroundModel.background(area + edgeOffset);
        // Burned-in text does not shift when the camera moves.
        if (!backgroundModel.ignoredMask.empty())
            differences.setTo(0, backgroundModel.ignoredMask(area));
        double maxDifference = 0;
        cv::Point position;
        cv::minMaxLoc(differences, nullptr, &maxDifference, nullptr, &position);
        if (maxDifference > 2 * backgroundModel.computeNoiseThreshold())
            landmarks.push_back({area.tl() + position, area.tl() + position + edgeOffset});
    }
    return landmarks.size() < minLandmarkCount ? std::vector<Landmark>() : landmarks;
}

void ImageQualityEstimator::estimateQuality(const cv::Mat& pixels, Measurement& measurement) const
{
    const NormalizedImage image(pixels, m_bitDepth);
    const SampleGrid grid = sampleGrid(image);
    ImageQuality quality{.background = estimateBackgroundLevel(grid),
                         .pixelHash =
                             qChecksum(QByteArrayView(reinterpret_cast<const char*>(grid.data()), sizeof grid))};
    if (!m_landmarks.empty()) {
        const auto matchCount = std::ranges::count_if(m_landmarks, [&](const Landmark& landmark) {
            return image.getLevel(landmark.brightPosition) - image.getLevel(landmark.darkPosition) > 3 * m_noise;
        });
        quality.matchedEdgeFraction = static_cast<float>(matchCount) / static_cast<float>(m_landmarks.size());
    }
    const auto computeBaseLevel = [&](const HeatedZone& zone) {
        return NormalizedImage(m_smoothBackground, 8).getLevel(zone.center) + quality.background -
               m_calibratedBackgroundLevel;
    };
    for (HeatedZone& zone : measurement.zones)
        zone.peakBrightness = estimatePeakIntensity(image, zone.center, computeBaseLevel(zone));
    if (measurement.isLaserOn()) {
        const float baseLevel = computeBaseLevel(measurement.getZone());
        quality.sharpness = estimateSharpness(image, measurement.spatters, baseLevel);
        quality.hasSecondZone =
            m_searchesSecondZone && hasSecondZone(image, measurement, m_ignoredMask, baseLevel) ? 1 : 0;
    }
    measurement.imageQuality = quality;
}

} // namespace spatter
