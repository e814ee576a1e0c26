#pragma once

#include "engine/video/simulation/ProductionCamera.h"
#include "engine/video/simulation/ProductionTruth.h"

#include <span>

namespace spatter {

/// Returns the leading elements of `vectors` that start at or before `timeS`.
[[nodiscard]] std::span<const ScanVector> selectStartedVectors(std::span<const ScanVector> vectors, double timeS);

/// Appends the spatter and the large drops of laser `laserIndex` that glow in the exposure time from `startS`.
void appendParticles(std::uint32_t seed, const ProductionCamera& camera, const LayerPlan& plan, int laserIndex,
                     double startS, std::vector<ParticleTruth>& particles);

} // namespace spatter
