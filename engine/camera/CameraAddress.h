#pragma once

#include <QString>

namespace spatter {

/// A parsed source address. docs/camera.md lists the syntax.
struct CameraAddress {
    enum class Kind {
        File, ///< not a camera: a recording that is processed at full speed
        Device,
        Stream,
        Genicam,
        Simulator,
        Play,
        Loop,
    };

    Kind kind = Kind::File;
    QString target; ///< the text without the kind's prefix

    [[nodiscard]] static CameraAddress fromString(const QString& text);
    [[nodiscard]] bool isRecording() const { return kind == Kind::File || kind == Kind::Play || kind == Kind::Loop; }
    /// Returns whether the source may be offline temporarily, so that a retry can succeed.
    [[nodiscard]] bool canReconnect() const
    {
        return kind == Kind::Device || kind == Kind::Stream || kind == Kind::Genicam;
    }
};

/// Returns a network `address`, even a malformed one, without its login and without its parameters, which may also
/// contain passwords. An address is displayed or stored only in this form.
[[nodiscard]] QString redactAddress(const QString& address);

/// Returns the network `address` with its login replaced by `user` and `password`; unchanged if `user` is empty.
[[nodiscard]] QString replaceLogin(const QString& address, const QString& user, const QString& password);

} // namespace spatter
