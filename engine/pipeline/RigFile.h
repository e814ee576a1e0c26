#pragma once

#include "engine/core/CameraRig.h"

#include <QStringList>

/// Reads and writes camera rigs as JSON files. The rig of a recording is its sidecar VIDEO.rig, so that it applies in
/// the window and in every command.
namespace spatter::rigFile {

constexpr auto fileSuffix = ".rig";

[[nodiscard]] QByteArray encodeRig(const CameraRig& rig);
/// Throws if `path` is no rig file, or has an unknown key or an invalid value.
[[nodiscard]] CameraRig loadRig(const QString& path);
/// Throws if `path` exists and is another kind of file.
void saveRig(const QString& path, const CameraRig& rig);

/// Returns the rig in the sidecar of `videoPath`, or `std::nullopt` if there is none.
[[nodiscard]] std::optional<CameraRig> loadRecordingRig(const QString& videoPath);
/// Like the overload without `frameSize`, but throws an error that names the sidecar if its frame size differs.
[[nodiscard]] std::optional<CameraRig> loadRecordingRig(const QString& videoPath, cv::Size frameSize);
void saveRecordingRig(const QString& videoPath, const CameraRig& rig);

} // namespace spatter::rigFile
