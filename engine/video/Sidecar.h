#pragma once

#include <QString>

#include <optional>

/// A sidecar is a small file named VIDEO + suffix that contains one number, or "auto" for none. It stores a setting
/// with the video, so that the setting applies to every command, project and window.
namespace spatter::sidecar {

/// Returns the sidecar that applies to `videoPath`, or an empty string. It looks beside `videoPath`, then beside each
/// target along its symbolic links. A Photron header and its .mraw file share their sidecars.
[[nodiscard]] QString findFile(const QString& videoPath, const QString& suffix);

/// Returns std::nullopt for an empty `sidecarPath` and for "auto". Other text throws `invalidMessage`.
[[nodiscard]] std::optional<double> readNumber(const QString& sidecarPath, const QString& invalidMessage);

/// Writes beside `videoPath` itself, never beside a link's target. std::nullopt removes the setting.
void writeNumber(const QString& videoPath, const QString& suffix, std::optional<double> value);

} // namespace spatter::sidecar
