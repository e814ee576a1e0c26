#pragma once

#include "engine/measure/BackgroundModel.h"

namespace spatter {

// The calibrated threshold is a height above the background, and a user's is a gray level of the frame. These functions
// convert the first to the second. All values are fractions of full scale.

/// Returns the median gray level of `backgroundModel.smoothBackground`.
[[nodiscard]] double computeBackgroundLevel(const BackgroundModel& backgroundModel);

/// Returns the gray level that a pixel with `backgroundLevel` must exceed under `calibratedThreshold`.
[[nodiscard]] double computePixelThreshold(const BackgroundModel& backgroundModel, double backgroundLevel,
                                           double calibratedThreshold);

/// Returns the user's threshold that selects the same pixels as `calibratedThreshold` at the median background level.
[[nodiscard]] double computeEquivalentGrayLevel(const BackgroundModel& backgroundModel, double calibratedThreshold);

} // namespace spatter
