#pragma once

#include "engine/calibrate/FrameDetection.h"
#include "engine/core/MeasurementProfile.h"

namespace spatter {

/// Returns the levels with the spatter `threshold`, and with the zone threshold and nominal zone radius of the 8-bit
/// `samples` to which `lasingDetections` refer. There must be at least one detection.
[[nodiscard]] CalibratedLevels calibrateLevels(const std::vector<cv::Mat>& samples,
                                               const std::vector<FrameDetection>& lasingDetections,
                                               BackgroundModel backgroundModel, double threshold);

} // namespace spatter
