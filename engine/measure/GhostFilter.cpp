#include "engine/measure/GhostFilter.h"

#include "engine/core/Geometry.h"
#include "engine/measure/ExcessImage.h"

#include <algorithm>
#include <array>

namespace spatter {
namespace {

/// Returns the 8-bit gray level above the background at `position`: 255 for a saturated pixel, and 0 for an ignored
/// one.
int computeExcessLevel(const ExcessImage& image, cv::Point position)
{
    if (image.isMasked(position))
        return 0;
    return image.getLevel(position) >= 250 ? 255 : image.getExcess(position);
}

/// Searches a 3 x 3 neighborhood, because the true `source` position may be fractional.
bool hasGhostSource(const ExcessImage& image, cv::Point position, cv::Point source)
{
    const int requiredLevel =
        std::max(computeExcessLevel(image, position), cvCeil(image.getBackgroundModel().computeNoiseThreshold()));
    const cv::Rect neighborhood = expandRect({source, cv::Size(1, 1)}, 1) & image.getBounds();
    // The level bounds the excess, so a dark pixel needs neither its background nor its mask.
    const int minLevel = std::min(requiredLevel, 250);
    for (int y = neighborhood.y; y < neighborhood.br().y; ++y)
        for (int x = neighborhood.x; x < neighborhood.br().x; ++x)
            if (image.getLevel({x, y}) >= minLevel && computeExcessLevel(image, {x, y}) >= requiredLevel)
                return true;
    return false;
}

/// Returns true if three quarters of the `pixelCount` pixels of `runs` have a source in one of the camera's ghosts.
bool isGhostRegion(const ExcessImage& image, std::span<const PixelRun> runs, int pixelCount)
{
    const auto hasSources = [&](cv::Point origin, int direction) {
        int missCount = 0;
        for (const PixelRun& run : runs)
            for (cv::Point position(run.begin, run.y); position.x < run.end; ++position.x)
                if (!hasGhostSource(image, position, origin + direction * position) && 4 * ++missCount > pixelCount)
                    return false;
        return true;
    };
    const BackgroundModel& model = image.getBackgroundModel();
    return std::ranges::any_of(model.ghostOffsetsPx, [&](cv::Point offset) { return hasSources(-offset, 1); }) ||
           std::ranges::any_of(model.mirroredGhostSumsPx, [&](cv::Point sum) { return hasSources(sum, -1); });
}

} // namespace

void removeGhosts(Blobs& blobs, const cv::Mat& pixels, const BackgroundModel& backgroundModel)
{
    const ExcessImage image(pixels, backgroundModel);
    blobs.removeIf([&](const Blob& blob) { return isGhostRegion(image, blob.runs, blob.areaPx); });
}

bool isGhost(const Segment& segment, const cv::Mat& pixels, const BackgroundModel& backgroundModel)
{
    if (!backgroundModel.hasGhosts())
        return false;
    constexpr int sampleCount = 12;
    std::array<PixelRun, sampleCount> samples;
    for (int sampleIndex = 0; sampleIndex < sampleCount; ++sampleIndex) {
        const cv::Point position = segment.from + (segment.to - segment.from) * ((sampleIndex + 0.5) / sampleCount);
        const int x = std::clamp(position.x, 0, pixels.cols - 1);
        samples.at(sampleIndex) = {std::clamp(position.y, 0, pixels.rows - 1), x, x + 1};
    }
    return isGhostRegion({pixels, backgroundModel}, samples, sampleCount);
}

} // namespace spatter
