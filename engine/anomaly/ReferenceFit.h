#pragma once

#include "engine/anomaly/ReferenceModel.h"

#include <span>

namespace spatter {

/// The indices of consecutive windows of one laser on one part in one layer. Blocks are treated as independent samples.
using WindowBlock = std::vector<std::size_t>;

/// Sets the statistics, indicators and levels of `reference` from lasing `windows`, which `blocks` partition. Outlying
/// blocks and layers are ignored. Returns the other blocks.
std::vector<WindowBlock> fitReference(ReferenceModel& reference, std::span<const MetricWindow> windows,
                                      const std::vector<WindowBlock>& blocks);

} // namespace spatter
