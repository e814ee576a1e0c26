#pragma once

#include "engine/camera/Camera.h"

namespace spatter {

// The backends of `openCamera()`. `target` is the address without its prefix.

[[nodiscard]] std::unique_ptr<Camera> openStream(const QString& target, const CameraSettings& settings,
                                                 const std::stop_token& stopToken);
[[nodiscard]] std::unique_ptr<Camera> openDevice(const QString& target, const CameraSettings& settings,
                                                 const std::stop_token& stopToken);
[[nodiscard]] std::unique_ptr<Camera> openGenicam(const QString& target, const CameraSettings& settings,
                                                  const std::stop_token& stopToken);
[[nodiscard]] std::unique_ptr<Camera> openSimulator(const QString& target, const CameraSettings& settings);
[[nodiscard]] std::unique_ptr<Camera> openPlayback(const PlaybackSource& playback, bool isLooping);

/// Returns the local USB cameras and capture cards.
[[nodiscard]] std::vector<CameraDescriptor> findDevices();
/// Broadcasts on the network, so call it only at the user's request.
[[nodiscard]] std::vector<CameraDescriptor> findGenicamCameras();

} // namespace spatter
