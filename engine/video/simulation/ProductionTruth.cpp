#include "engine/video/simulation/ProductionTruth.h"

#include <cmath>
#include <numbers>

namespace spatter {

float GaussianSpot::computeAreaPx(float brightness) const
{
    return peakBrightness > brightness
               ? 2 * std::numbers::pi_v<float> * sigmaPx.x * sigmaPx.y * std::log(peakBrightness / brightness)
               : 0;
}

} // namespace spatter
