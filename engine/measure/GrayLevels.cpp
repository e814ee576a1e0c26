#include "engine/measure/GrayLevels.h"

#include "engine/core/Frame.h"
#include "engine/measure/BrightnessOffset.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace spatter {

double computeBackgroundLevel(const BackgroundModel& backgroundModel)
{
    return estimateBrightnessOffset(backgroundModel.smoothBackground, 8,
                                    cv::Mat::zeros(backgroundModel.smoothBackground.size(), CV_8U)) /
           255.0;
}

double computePixelThreshold(const BackgroundModel& backgroundModel, double backgroundLevel, double calibratedThreshold)
{
    if (calibratedThreshold >= 1)
        return 1;
    // Over a bright background the sensor clips before the whole threshold is reached.
    return backgroundLevel +
           std::max(std::min(calibratedThreshold, 0.75 * (backgroundModel.saturationLevel / 255.0 - backgroundLevel)),
                    backgroundModel.computeNoiseThreshold() / 255);
}

double computeEquivalentGrayLevel(const BackgroundModel& backgroundModel, double calibratedThreshold)
{
    // Halfway between two pixel values, so that rounding to three decimals selects the same 8-bit pixels.
    const double maxValue = computeFullScale(backgroundModel.bitDepth);
    const double threshold =
        computePixelThreshold(backgroundModel, computeBackgroundLevel(backgroundModel), calibratedThreshold);
    return std::min((std::floor(threshold * maxValue + 1e-9) + 0.5) / maxValue, 1.0);
}

} // namespace spatter
