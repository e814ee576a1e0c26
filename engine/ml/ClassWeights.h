#pragma once

#include <span>
#include <vector>

namespace spatter {

/// Returns a weight for each of `classCount` classes that gives every class in `classes` the same total weight. The
/// mean over `classes` is 1, so balanced classes all get 1. A class that does not occur gets 1.
[[nodiscard]] std::vector<double> computeClassWeights(std::span<const int> classes, int classCount);

} // namespace spatter
