#pragma once

#include "engine/video/VideoSource.h"

namespace spatter {

/// The processing of a frame's result that must run after that of all earlier frames.
using OrderedCallback = std::function<void()>;

/// Reads the frames of `range` and calls `processFrame` for each on the threads of `task`. The returned callbacks run
/// serially in frame order. The number of frames and results in memory is bounded, regardless of the range's length.
void processFrames(VideoSource& source, FrameRange range, const TaskContext& task,
                   const std::function<OrderedCallback(const Frame&)>& processFrame);

} // namespace spatter
