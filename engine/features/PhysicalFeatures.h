#pragma once

#include "engine/features/FeatureExtractor.h"

namespace spatter {

/// Creates an extractor of a few dozen physically interpretable features: spatter by distance, direction, size and
/// brightness, the zone size, their variation over time, and trajectory statistics. Each is a logarithm, because the
/// process scales them multiplicatively. None uses the zone's position or speed, which encode the machine settings and
/// not the melting.
[[nodiscard]] std::unique_ptr<FeatureExtractor> createPhysicalFeatureExtractor(const MeasurementProfile& profile,
                                                                               int windowFrameCount);

/// Creates an extractor of only the first physical feature: the spatter count or the total streak length.
[[nodiscard]] std::unique_ptr<FeatureExtractor> createCountFeatureExtractor(const MeasurementProfile& profile);

} // namespace spatter
