#pragma once

#include "engine/ml/CaptureConditions.h"
#include "engine/ml/ValidationWarning.h"

namespace spatter {

/// Returns a warning for each capture condition that separates two labels, naming the first such pair. A model can
/// classify by that condition instead of the process. `conditions` has an entry for each of `clips`, or none.
[[nodiscard]] std::vector<ValidationWarning> findConfounding(std::span<const Clip> clips,
                                                             std::span<const CaptureConditions> conditions);

} // namespace spatter
