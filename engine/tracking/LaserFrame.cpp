#include "engine/tracking/LaserFrame.h"

namespace spatter {

Measurement LaserFrame::extractLaser(int laser) const
{
    Measurement result = laser <= getLaserCount() ? laserMeasurements[laser - 1]
                                                  : Measurement{.frame = measurement.frame,
                                                                .timeS = measurement.timeS,
                                                                .frameError = measurement.frameError,
                                                                .isExternallyLit = measurement.isExternallyLit,
                                                                .imageQuality = measurement.imageQuality};
    result.rejectedSegments = measurement.rejectedSegments;
    return result;
}

void LaserFrame::forEachLaser(std::optional<int> selectedLaser,
                              const std::function<void(int, const Measurement&)>& visit) const
{
    for (int laser = 1; laser <= getLaserCount(); ++laser)
        if (laser == selectedLaser.value_or(laser))
            visit(laser, laserMeasurements[laser - 1]);
}

} // namespace spatter
