#pragma once

#include "engine/core/ClipSet.h"
#include "engine/measure/KnownViews.h"
#include "engine/pipeline/CachedMeasurements.h"
#include "engine/pipeline/CameraMismatch.h"

namespace spatter {

/// Returns the mean levels and the majority method of those `profiles` with `frameSize` in which lasing was detected.
/// The levels are rounded, so that adding a video rarely changes them and invalidates the cached measurements.
[[nodiscard]] MeasurementProfile computeMeanProfile(std::vector<MeasurementProfile> profiles, cv::Size frameSize);

/// Returns the distinct video paths of the `clips` that are not excluded.
[[nodiscard]] QStringList listVideoPaths(const std::vector<Clip>& clips);

/// Calibrates those of the videos at `paths` that are not cached. Reports none of their warnings.
[[nodiscard]] std::vector<CalibratedVideo> calibrateVideos(const QStringList& paths, const TaskContext& task);

/// Returns the mean profile of those videos of `clips` that have the first one's frame size. Throws if they
/// come from different cameras; another view counts as such unless `viewPolicy` accepts it.
[[nodiscard]] MeasurementProfile computeSharedProfile(const std::vector<Clip>& clips, const TaskContext& task,
                                                      ViewPolicy viewPolicy = ViewPolicy::RequireSame);

/// Returns the views and heated zone sizes of the videos of `clips`.
[[nodiscard]] KnownViews collectKnownViews(const std::vector<Clip>& clips, const TaskContext& task);

/// Like `parallelFor`, for a `callback` that opens a video: a few run concurrently, each with a fraction of the threads
/// and of the progress range.
void forEachVideo(std::size_t videoCount, const TaskContext& task,
                  const std::function<void(std::size_t index, const TaskContext& task)>& callback);

/// Calls `callback` for each of `clips`. Each video is opened once, and different videos run in parallel.
void forEachClip(
    const std::vector<Clip>& clips, const TaskContext& task,
    const std::function<void(int clipIndex, CachedMeasurements& video, const TaskContext& task)>& callback);

} // namespace spatter
