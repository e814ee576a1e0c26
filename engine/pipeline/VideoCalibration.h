#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/video/VideoSource.h"

namespace spatter {

/// Calibrates on a deterministic sample of frames from the whole of `source`, selected so that few other frames need
/// decoding. If the laser is off in all of them, searches the video for laser-on frames.
[[nodiscard]] Calibration calibrateVideo(VideoSource& source, const TaskContext& task);

/// Issues the warning of `calibrateVideo` if `suggestedProfile` indicates that no process was detected.
void warnIfNoProcessDetected(const VideoInfo& video, const MeasurementProfile& suggestedProfile,
                             const TaskContext& task);

/// Returns up to 24 frames spread over `range`.
[[nodiscard]] std::vector<Frame> sampleFrames(VideoSource& source, FrameRange range, const TaskContext& task);

} // namespace spatter
