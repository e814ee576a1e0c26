#pragma once

#include "engine/core/Clip.h"
#include "engine/video/simulation/SimulationConfig.h"

namespace spatter::bench {

/// Creates one clip from `config` for each of `energyDensities` and each of `layerCount` layers. The files stay in the
/// cache directory, so that their measurements are reused across runs.
[[nodiscard]] std::vector<Clip> createSimulatedClips(SimulationConfig config,
                                                     const std::vector<double>& energyDensities, int layerCount);

} // namespace spatter::bench
