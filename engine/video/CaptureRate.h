#pragma once

#include <QString>

#include <optional>

/// The playback rate of a slow-motion file differs from its capture rate, and images have no rate. The capture rate is
/// stored in the sidecar VIDEO.rate, so that it applies to every command, project and window.
namespace spatter::captureRate {

constexpr double minFps = 0.001;
constexpr double maxFps = 1e8;

/// Returns `fps` if it is within `minFps` and `maxFps`, which excludes the zeros and NaNs of unset metadata.
[[nodiscard]] constexpr std::optional<double> filterValidFps(double fps)
{
    return fps >= minFps && fps <= maxFps ? std::optional(fps) : std::nullopt;
}

/// Returns the capture rate in the `.rate` file of `videoPath`, in fps, or `std::nullopt` if there is no override.
[[nodiscard]] std::optional<double> readOverride(const QString& videoPath);
/// Writes `fps` to the `.rate` file of `videoPath`. `std::nullopt` removes the override.
void writeOverride(const QString& videoPath, std::optional<double> fps);

} // namespace spatter::captureRate
