#pragma once

#include "engine/calibrate/FrameDetection.h"
#include "engine/calibrate/TemporalQuartiles.h"

namespace spatter {

/// Returns a mask of the bright features that are not part of the process: hot pixels, reflections and lines of
/// burned-in text. It is empty if there are none. It excludes `processMask` and the zones of `lasingDetections`.
[[nodiscard]] cv::Mat findStaticHighlights(const BackgroundModel& backgroundModel, const TemporalQuartiles& quartiles,
                                           const cv::Mat& processMask,
                                           const std::vector<FrameDetection>& lasingDetections);

/// Returns a mask of the hot pixels in a single `image`: very bright pixels whose neighbors are at the background
/// level, which no lens can produce. It is empty if there are none.
[[nodiscard]] cv::Mat findHotPixels(const BackgroundModel& backgroundModel, const cv::Mat& image);

} // namespace spatter
