#pragma once

#include "engine/core/Measurement.h"

#include <cmath>

namespace spatter {

/// A laser-off interval up to this duration is a scanner jump; a longer one is a gap between exposures.
constexpr double defaultMaxJumpS = 0.06;

/// Returns whether the interval between the successive laser-on frames `before` and `after` exceeds `maxJumpS`. Without
/// `fps` or timestamps, the duration is unknown, so any skipped frame counts as a gap.
[[nodiscard]] inline bool isLaserOffGap(FrameStamp before, FrameStamp after, std::optional<double> fps, double maxJumpS)
{
    if (!fps || !before.timeS || !after.timeS)
        return after.frame != before.frame + 1;
    // Timestamps jitter, so the interval is rounded to whole frames.
    const double skippedFrameCount = std::round((*after.timeS - *before.timeS) * *fps) - 1;
    return skippedFrameCount / *fps > maxJumpS + 1e-9;
}

} // namespace spatter
