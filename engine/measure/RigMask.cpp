#include "engine/measure/RigMask.h"

#include <opencv2/core.hpp>

namespace spatter {

BackgroundModel applyRigMasks(BackgroundModel backgroundModel, const RigSettings& settings)
{
    if (settings.masks.empty() && settings.unmaskedRegions.empty() && !settings.crop)
        return backgroundModel;
    const cv::Rect frame({}, backgroundModel.background.size());
    cv::Mat mask = cv::Mat::zeros(frame.size(), CV_8U);
    if (!backgroundModel.ignoredMask.empty()) {
        backgroundModel.ignoredMask.copyTo(mask);
        for (const cv::Rect& region : settings.unmaskedRegions)
            mask(region & frame) = 0;
        // A static light is also part of the background, which would still hide it.
        if (!settings.unmaskedRegions.empty() &&
            backgroundModel.background.data != backgroundModel.smoothBackground.data) {
            backgroundModel.background = backgroundModel.background.clone();
            backgroundModel.smoothBackground.copyTo(backgroundModel.background, backgroundModel.ignoredMask & ~mask);
        }
    }
    for (const cv::Rect& region : settings.masks)
        mask(region & frame) = 255;
    if (settings.crop) {
        cv::Mat outside(frame.size(), CV_8U, 255);
        outside(*settings.crop & frame) = 0;
        mask |= outside;
    }
    backgroundModel.ignoredMask = cv::countNonZero(mask) > 0 ? mask : cv::Mat();
    return backgroundModel;
}

} // namespace spatter
