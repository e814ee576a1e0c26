#pragma once

#include "engine/core/ClipLaser.h"
#include "engine/core/ClipSet.h"
#include "engine/pipeline/CachedMeasurements.h"
#include "engine/tracking/LaserSurvey.h"

namespace spatter {

/// Calls `visit` for each frame of `range` in order, split by laser, and warns as `visitWithThresholdCheck` does. With
/// a `laser`, the numbers are those of the whole video. Without one, that holds if lasers are on concurrently in
/// `range`, so that a single-laser video is not measured outside `range`.
void forEachLaserFrame(CachedMeasurements& video, const MeasurementProfile& profile, FrameRange range,
                       std::optional<int> laser, const TaskContext& task, const BufferedLaserTracker::Callback& visit);

/// Returns the laser to which `clip` is restricted, or `std::nullopt` if it includes all lasers of `video`. In a video
/// with one laser, the clip's laser column only describes it. Throws if that column is not a laser number otherwise.
[[nodiscard]] std::optional<int> resolveClipLaser(const Clip& clip, CachedMeasurements& video,
                                                  const MeasurementProfile& profile, const TaskContext& task);

/// Returns `clips` restricted to `laser`, without those that name another. Throws if a video has no such laser.
[[nodiscard]] std::vector<Clip> selectLaserClips(std::vector<Clip> clips, int laser, const MeasurementProfile& profile,
                                                 const TaskContext& task);

/// Replaces each clip that includes several lasers with one clip for each of them.
[[nodiscard]] ClipSet splitClipsByLaser(ClipSet clipSet, const TaskContext& task);

/// Throws if overlapping clips name lasers that their video does not have, since they would repeat the same spatter.
void validateOverlappingClips(const ClipSet& clipSet, const TaskContext& task);

} // namespace spatter
