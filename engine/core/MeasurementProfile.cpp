#include "engine/core/MeasurementProfile.h"

#include "engine/core/Cbor.h"
#include "engine/core/Error.h"
#include "engine/core/FrameSize.h"
#include "engine/core/Limits.h"

#include <algorithm>

namespace spatter {

cv::Size MeasurementProfile::computeRegionSize() const
{
    const double scale = std::max(1.0, std::min(frameSize.width, frameSize.height) / 1080.0);
    return isFullFrameRegion ? frameSize : regionPx.value_or(cv::Size(cvRound(1052 * scale), cvRound(640 * scale)));
}

cv::Rect MeasurementProfile::computeRegionAround(cv::Point2f center) const
{
    if (isFullFrameRegion)
        return {{}, frameSize};
    const cv::Size size = computeRegionSize();
    const cv::Point topLeft(cvRound(center.x) - size.width / 2, cvRound(center.y) - size.height / 2);
    return cv::Rect(topLeft, size) & cv::Rect({}, frameSize);
}

QString MeasurementProfile::checkFrameSize(cv::Size size) const
{
    const auto formatSize = [](cv::Size dimensions) {
        return QString("%1 × %2").arg(dimensions.width).arg(dimensions.height);
    };
    if (size == frameSize)
        return {};
    return Error::tr("The frame size is %1, but the model or the other clips have %2. Distances in pixels are "
                     "comparable only within one camera set-up.")
        .arg(formatSize(size), formatSize(frameSize));
}

void MeasurementProfile::validateFields() const
{
    validateFrameSize(frameSize);
    validateRange(Error::tr("The calibrated threshold"), levels.threshold, 0, 1);
    validateRange(Error::tr("The calibrated radius of the heated zone"), levels.zoneRadiusPx, 0,
                  limits::maxFrameSidePx);
    validateRange(Error::tr("The calibrated threshold"), levels.zoneThreshold.value_or(0), 0, 1);
    rigSettings.validateFields(frameSize);
    ProfileOverrides{method, thresholdOverride, regionPx}.validateFields();
}

QCborMap MeasurementProfile::toCbor() const
{
    return {{"frame_size", cbor::toValue(frameSize)},
            {"method", measurementMethodNames.getName(method)},
            {"calibrated_threshold", levels.threshold},
            {"zone_radius", levels.zoneRadiusPx},
            {"zone_threshold", cbor::toValue(levels.zoneThreshold)},
            {"threshold", cbor::toValue(thresholdOverride)},
            {"region", cbor::toValue(regionPx)},
            {"whole_frame", isFullFrameRegion},
            {"rig", rigSettings.toCbor()}};
}

MeasurementProfile MeasurementProfile::fromCbor(const QCborMap& map)
{
    const QCborValue value = map;
    const MeasurementProfile profile{cbor::toSize(value["frame_size"]).value_or(cv::Size()),
                                     measurementMethodNames.parseName(value["method"].toString()),
                                     {value["calibrated_threshold"].toDouble(), value["zone_radius"].toDouble(),
                                      cbor::toNumber(value["zone_threshold"])},
                                     cbor::toNumber(value["threshold"]),
                                     cbor::toSize(value["region"]),
                                     value["whole_frame"].toBool(),
                                     RigSettings::fromCbor(value["rig"].toMap())};
    profile.validateFields();
    return profile;
}

void ProfileOverrides::validateFields() const
{
    if (threshold)
        validateRange(Error::tr("The threshold, a fraction of full scale,"), *threshold, 0.001, 0.999);
    if (regionPx) {
        validateRange(Error::tr("The region's width"), regionPx->width, 16, 2 * limits::maxFrameSidePx);
        validateRange(Error::tr("The region's height"), regionPx->height, 16, 2 * limits::maxFrameSidePx);
    }
}

MeasurementProfile ProfileOverrides::applyTo(MeasurementProfile profile) const
{
    profile.method = method.value_or(profile.method);
    profile.thresholdOverride = threshold ? threshold : profile.thresholdOverride;
    profile.regionPx = regionPx ? regionPx : profile.regionPx;
    profile.isFullFrameRegion = isFullFrameRegion || profile.isFullFrameRegion;
    profile.validateFields();
    return profile;
}

} // namespace spatter
