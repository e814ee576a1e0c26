#pragma once

#include "engine/monitor/MonitorConfig.h"

/// Opens a recording as a build's source. The build stores a resume position, so that no layer is counted twice.
namespace spatter::playback {

/// Computes the fingerprint and frame index of `path` in advance, for use in a `MonitorConfig`. The result has no
/// video.
[[nodiscard]] PlaybackSource indexRecording(const QString& path, const TaskContext& task);

/// Opens the recording of `config` at its resume position. Throws if it is incompatible with `config` or has no frames
/// left. `cachedIndex` is the `savedIndex` for `openVideo` unless `config` has one; it may be empty.
[[nodiscard]] PlaybackSource openRecording(const MonitorConfig& config, const QByteArray& cachedIndex);

} // namespace spatter::playback
