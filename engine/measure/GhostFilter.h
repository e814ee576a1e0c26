#pragma once

#include "engine/core/Measurement.h"
#include "engine/measure/BackgroundModel.h"
#include "engine/measure/Blobs.h"

namespace spatter {

// The second surface of the chamber window reflects a shifted, dimmer copy of the process, the sensor's pixel grid
// diffracts it into shifted spots, and the lens mirrors it about its axis. A blob or segment is such a ghost if, for
// one of the background model's ghosts, at least three quarters of its points have a source pixel that is at least as
// bright.

void removeGhosts(Blobs& blobs, const cv::Mat& pixels, const BackgroundModel& backgroundModel);
[[nodiscard]] bool isGhost(const Segment& segment, const cv::Mat& pixels, const BackgroundModel& backgroundModel);

} // namespace spatter
