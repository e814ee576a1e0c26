#include "engine/measure/LocalContrast.h"

#include "engine/measure/GrayLevels.h"
#include "engine/measure/LevelRank.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <limits>

namespace spatter {
namespace {

/// The light that the process adds around a position, in gray levels.
struct Glow {
    float level = 0;
    /// The distance from the median to the lower quartile, which lit powder or moving texture raises.
    float roughness = 0;
};

Glow sampleGlow(const ExcessImage& image, cv::Point center, int spacingPx)
{
    // The padding to whole vectors, and the positions that are not visible, rank last.
    std::array<std::int16_t, 32> excesses{};
    excesses.fill(std::numeric_limits<std::int16_t>::max());
    int sampleCount = 0;
    for (int row = -2; row <= 2; ++row) {
        for (int column = -2; column <= 2; ++column) {
            if (const cv::Point position = center + spacingPx * cv::Point(column, row); image.isVisible(position)) {
                excesses[5 * (row + 2) + column + 2] = static_cast<std::int16_t>(image.getExcess(position));
                ++sampleCount;
            }
        }
    }
    if (sampleCount == 0)
        return {};
    const int median = selectLevelByRank(excesses, sampleCount / 2);
    return {median > image.getBackgroundModel().computeNoiseThreshold() ? static_cast<float>(median) : 0,
            static_cast<float>(median - selectLevelByRank(excesses, sampleCount / 4))};
}

/// The glow over a rectangle, interpolated between grid nodes that are sampled on first use.
class GlowMap {
public:
    GlowMap(const ExcessImage& image, cv::Rect bounds, int spacingPx)
        : m_image(image), m_origin(bounds.tl()), m_spacingPx(spacingPx), m_cellSidePx(2 * spacingPx),
          m_columnCount(bounds.width / m_cellSidePx + 2),
          m_nodes(static_cast<std::size_t>(m_columnCount) * (bounds.height / m_cellSidePx + 2))
    {
    }

    Glow interpolateGlow(cv::Point position)
    {
        if (!m_cell.contains(position))
            selectCell(position);
        const cv::Point2f weight = cv::Point2f(position - m_cell.tl()) / static_cast<float>(m_cellSidePx);
        const auto interpolate = [](Glow first, Glow second, float secondWeight) {
            return Glow{first.level + secondWeight * (second.level - first.level),
                        first.roughness + secondWeight * (second.roughness - first.roughness)};
        };
        return interpolate(interpolate(m_corners[0], m_corners[1], weight.x),
                           interpolate(m_corners[2], m_corners[3], weight.x), weight.y);
    }

private:
    void selectCell(cv::Point position)
    {
        const auto [column, row] = (position - m_origin) / m_cellSidePx;
        m_cell = {m_origin + m_cellSidePx * cv::Point(column, row), cv::Size(m_cellSidePx, m_cellSidePx)};
        m_corners = {sampleNode(column, row), sampleNode(column + 1, row), sampleNode(column, row + 1),
                     sampleNode(column + 1, row + 1)};
    }

    Glow sampleNode(int column, int row)
    {
        std::optional<Glow>& node = m_nodes[row * m_columnCount + column];
        if (!node)
            node = sampleGlow(m_image, m_origin + m_cellSidePx * cv::Point(column, row), m_spacingPx);
        return *node;
    }

    const ExcessImage& m_image;
    cv::Point m_origin;
    int m_spacingPx;
    int m_cellSidePx;
    int m_columnCount;
    std::vector<std::optional<Glow>> m_nodes;
    cv::Rect m_cell; ///< Contains the latest position.
    std::array<Glow, 4> m_corners;
};

/// Returns true if the small `blob` is a bump on a faint plateau, such as a defocused disc just below the threshold.
bool isFragment(const ExcessImage& image, const Blob& blob, double threshold, double zoneRadiusPx)
{
    const cv::Point center = blob.centroid;
    const int distancePx = std::max(blob.bounds.width, blob.bounds.height) / 2 + std::max(cvRound(zoneRadiusPx / 4), 2);
    const double plateauLevel = image.getLevel(center) - 255 * threshold / 2;
    int plateauSampleCount = 0;
    for (const cv::Point step : {cv::Point(1, 0), {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
        if (const cv::Point position = center + distancePx * step; image.isVisible(position))
            plateauSampleCount += image.getLevel(position) > plateauLevel ? 1 : 0;
    return plateauSampleCount >= 4;
}

/// Returns the lowest level of `pixels` within `stepCount` steps from `start`, or the first that is below `stopLevel`.
int findValleyLevel(const cv::Mat& pixels, cv::Point2f start, cv::Point2f step, int stepCount, double stopLevel)
{
    const cv::Rect bounds({}, pixels.size());
    int valleyLevel = 255;
    for (int index = 1; index <= stepCount && valleyLevel > stopLevel; ++index) {
        const cv::Point position = start + index * step;
        if (!bounds.contains(position))
            break;
        valleyLevel = std::min<int>(valleyLevel, pixels.at<std::uint8_t>(position));
    }
    return valleyLevel;
}

} // namespace

cv::Mat computeBackgroundEnvelope(const BackgroundModel& backgroundModel, double zoneRadiusPx)
{
    if (backgroundModel.background.data == backgroundModel.smoothBackground.data)
        return backgroundModel.background;
    const int sidePx = 2 * std::max(cvRound(zoneRadiusPx / 5), 1) + 1;
    const cv::Mat kernel = cv::Mat::ones(sidePx, sidePx, CV_8U);
    cv::Mat maximum;
    cv::Mat opened;
    cv::dilate(backgroundModel.background, maximum, kernel);
    cv::morphologyEx(backgroundModel.background, opened, cv::MORPH_OPEN, kernel);
    // The background is a quantile over time, which flattens the peaks of a fine texture that shifts.
    cv::Mat textureHeight = backgroundModel.background - opened;
    cv::dilate(textureHeight, textureHeight, kernel);
    return maximum + textureHeight;
}

Blobs applyLocalThreshold(const ExcessImage& image, const cv::Mat& backgroundEnvelope, const Blobs& blobs,
                          double threshold, double zoneRadiusPx)
{
    const auto exceedsGlow = [&](cv::Point position, Glow glow) {
        constexpr double minContrastToRoughness = 6;
        const double surroundLevel = backgroundEnvelope.at<std::uint8_t>(position) + static_cast<double>(glow.level);
        const double minContrast = minContrastToRoughness * glow.roughness;
        if (surroundLevel == image.getBackground(position) && minContrast < 255 * threshold)
            return true;
        const double level = image.getLevel(position);
        return level > surroundLevel + minContrast &&
               level > 255 * computePixelThreshold(image.getBackgroundModel(), surroundLevel / 255, threshold);
    };
    const int spacingPx = std::max(cvRound(0.7 * zoneRadiusPx), 3);
    std::vector<PixelRun> runs;
    for (const Blob& blob : blobs) {
        if (std::max(blob.bounds.width, blob.bounds.height) <= 2 * spacingPx) {
            if (isFragment(image, blob, threshold, zoneRadiusPx))
                continue;
            const Glow glow = sampleGlow(image, blob.centroid, spacingPx);
            blob.appendRunsWhere(runs, [&](cv::Point position) { return exceedsGlow(position, glow); });
        } else {
            GlowMap glowMap(image, blob.bounds, spacingPx);
            blob.appendRunsWhere(
                runs, [&](cv::Point position) { return exceedsGlow(position, glowMap.interpolateGlow(position)); });
        }
    }
    sortRuns(runs);
    return Blobs(runs);
}

bool isStreakEdge(const Segment& segment, const cv::Mat& pixels, const cv::Mat& background, double noiseThreshold,
                  double zoneRadiusPx)
{
    constexpr double minContrastToGlow = 0.3;
    const cv::Rect bounds({}, pixels.size());
    const cv::Point2f span = segment.to - segment.from;
    const cv::Point2f normal = cv::Point2f(-span.y, span.x) / std::max(segment.computeLengthPx(), 1e-6);
    const int searchStepCount = cvCeil(segment.widthPx / 2) + 1;
    const int maxWidthPx = std::max(cvRound(zoneRadiusPx / 2), 4);

    const auto isRidgeAt = [&](float fraction) {
        cv::Point2f ridge;
        int ridgeLevel = -1;
        for (int step = -searchStepCount; step <= searchStepCount; ++step) {
            const cv::Point2f position = segment.from + fraction * span + step * normal;
            const int level = bounds.contains(position) ? pixels.at<std::uint8_t>(cv::Point(position)) : -1;
            if (level > ridgeLevel) {
                ridgeLevel = level;
                ridge = position;
            }
        }
        if (ridgeLevel < 0)
            return false;
        const int excess = ridgeLevel - background.at<std::uint8_t>(cv::Point(ridge));
        const double maxSideLevel = ridgeLevel - std::max(noiseThreshold, minContrastToGlow * excess);
        return findValleyLevel(pixels, ridge, normal, maxWidthPx, maxSideLevel) <= maxSideLevel &&
               findValleyLevel(pixels, ridge, -normal, maxWidthPx, maxSideLevel) <= maxSideLevel;
    };
    return std::ranges::count_if(std::array{0.25F, 0.5F, 0.75F}, isRidgeAt) >= 2;
}

} // namespace spatter
