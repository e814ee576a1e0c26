#include "engine/core/ProcessParameters.h"

namespace spatter {

ProcessParameters::Value ProcessParameters::computeEnergyDensity() const
{
    const bool isPulsed = pointDistanceUm > 0 && exposureTimeUs > 0;
    const double effectiveSpeedMmPerS = isPulsed ? 1000 * *pointDistanceUm / *exposureTimeUs : speedMmPerS.value_or(0);
    const double volumeMm3PerS = effectiveSpeedMmPerS * hatchUm.value_or(0) * layerThicknessUm.value_or(0) / 1e6;
    return powerW > 0 && volumeMm3PerS > 0 ? *powerW / volumeMm3PerS : statedEnergyDensity;
}

} // namespace spatter
