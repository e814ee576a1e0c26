#pragma once

#include "engine/calibrate/FrameDetection.h"
#include "engine/calibrate/TemporalQuartiles.h"

namespace spatter {

// Detects reflections of the process's own light. `lasingDetections` are the detections in those 8-bit `samples` that
// have the laser on.

/// Returns the pixel offsets from the heated zone to its ghost reflections in `samples`.
[[nodiscard]] std::vector<cv::Point> findGhostOffsets(const std::vector<cv::Mat>& samples,
                                                      const std::vector<FrameDetection>& lasingDetections,
                                                      const BackgroundModel& backgroundModel);

/// Returns the sums of the positions of the heated zone and of its point-mirrored ghosts in `samples`.
[[nodiscard]] std::vector<cv::Point> findMirroredGhostSums(const std::vector<cv::Mat>& samples,
                                                           const std::vector<FrameDetection>& lasingDetections,
                                                           const BackgroundModel& backgroundModel);

/// Returns a mask of the regions away from the process that are lit whenever the laser is on; empty if there are none.
[[nodiscard]] cv::Mat findGlints(const std::vector<cv::Mat>& samples,
                                 const std::vector<FrameDetection>& lasingDetections,
                                 const BackgroundModel& backgroundModel, const TemporalQuartiles& allQuartiles,
                                 const TaskContext& task);

} // namespace spatter
