#pragma once

namespace spatter {

class ErrorRegistry;
class VideoPlayer;

/// Reports the errors of `player` to `registry`, and removes them when it closes or starts to open another video.
void trackPlayerErrors(ErrorRegistry& registry, VideoPlayer& player);

} // namespace spatter
