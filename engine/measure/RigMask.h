#pragma once

#include "engine/core/RigSettings.h"
#include "engine/measure/BackgroundModel.h"

namespace spatter {

/// Returns `backgroundModel` with the masks and the crop of `settings` in its `ignoredMask`, and without the automatic
/// masks that `settings` undo. The images of the argument stay unchanged.
[[nodiscard]] BackgroundModel applyRigMasks(BackgroundModel backgroundModel, const RigSettings& settings);

} // namespace spatter
