#pragma once

#include "engine/anomaly/PartSummary.h"

#include <set>

// Derives the figures that the window, the report and the command line show for a stored build.
namespace spatter {

/// Returns the detection limit of the latest reference at the latest sensitivity, or `std::nullopt` without a
/// reference.
[[nodiscard]] std::optional<DetectionLimit> findDetectionLimit(const BuildHistory& history);

/// Returns the layers in which no part was observed.
[[nodiscard]] std::set<int> findMissedLayers(std::span<const PartSummary> summaries);

} // namespace spatter
