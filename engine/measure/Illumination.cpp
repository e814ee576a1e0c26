#include "engine/measure/Illumination.h"

namespace spatter {

Illumination estimateIllumination(const ExcessImage& image)
{
    const BackgroundModel& model = image.getBackgroundModel();
    const auto computeGridMedian = [&](const auto& computeValue) {
        return computeMedianOverGrid(image.getBounds().size(), computeValue);
    };
    const int offset = computeGridMedian([&](cv::Point position) { return image.getExcess(position); });
    if (offset <= model.computeNoiseThreshold())
        return {};
    const int backgroundLevel = computeGridMedian([&](cv::Point position) { return image.getBackground(position); });
    if (4 * offset <= backgroundLevel) // A lamp on mains power flickers by less.
        return {};

    const double gain = computeGridMedian([&](cv::Point position) {
        return image.getLevel(position) / std::max<double>(image.getBackground(position), 1);
    });
    const double residual = computeGridMedian([&](cv::Point position) {
        return std::abs(image.getLevel(position) -
                        std::min<double>(gain * image.getBackground(position), model.saturationLevel));
    });
    return {true, 4 * residual < offset ? gain : 1};
}

bool hasLitStructure(const Blobs& blobs, cv::Size frameSize)
{
    return std::ranges::any_of(blobs, [&](const Blob& blob) {
        return 2 * blob.bounds.width > frameSize.width || 2 * blob.bounds.height > frameSize.height;
    });
}

} // namespace spatter
