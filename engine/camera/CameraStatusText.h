#pragma once

#include "engine/camera/CameraVideoSource.h"

namespace spatter {

/// Returns a text such as "1000 fps, none dropped", or an empty string if no camera is open.
[[nodiscard]] QString formatCameraStatus(const CameraVideoSource::ConnectionStatus& cameraStatus);

} // namespace spatter
