#pragma once

#include "engine/video/ffmpeg/SeekingDecoder.h"

namespace spatter {

/// Removes from `table` the frames that a rate conversion has repeated, and restores the original rate and timestamps.
/// It decodes the whole video only if a short interval shows repeats, and nothing if the packets rule them out.
void removeRepeatedFrames(FrameTable& table, SeekingDecoder& seekingDecoder, const TaskContext& task);

} // namespace spatter
