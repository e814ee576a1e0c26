#include "engine/measure/BrightnessOffset.h"

namespace spatter {

int estimateBrightnessOffset(const cv::Mat& pixels, int bitDepth, const cv::Mat& background)
{
    return computeMedianOverGrid(pixels.size(), [&](cv::Point position) {
        return readEightBitLevel(pixels, bitDepth, position) - background.at<std::uint8_t>(position);
    });
}

} // namespace spatter
