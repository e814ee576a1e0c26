#include "engine/core/Frame.h"

namespace spatter {

cv::Mat toEightBits(const cv::Mat& pixels, int bitDepth)
{
    if (pixels.depth() == CV_8U)
        return pixels;
    cv::Mat scaled;
    pixels.convertTo(scaled, CV_8U, 255.0 / computeFullScale(bitDepth));
    return scaled;
}

} // namespace spatter
