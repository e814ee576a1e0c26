#pragma once

#include "engine/camera/SimulatorControls.h"
#include "engine/core/EnumNames.h"
#include "engine/video/VideoSource.h"

#include <chrono>
#include <map>

namespace spatter {

enum class CameraControl { ExposureUs, RateFps, Gain };
constexpr EnumNames<CameraControl, 3> cameraControlNames{{"exposure", "fps", "gain"}};

/// An open recording, and the frame to start at.
struct PlaybackSource {
    std::shared_ptr<VideoSource> video;
    FrameIndex firstFrame = 0;
    QByteArray fingerprint; ///< of the content of `video`
    QByteArray savedIndex;  ///< the frame index of that content; empty if the video has not been scanned before
    /// The maximum multiple of the capture rate at which it is played. Above 1, it waits instead of dropping frames.
    double speed = 1;
};

struct CameraSettings {
    QString address; ///< in a form that `CameraAddress::fromString()` parses
    /// An absent control keeps the camera's current value. For a stream or a recording, the rate overrides the
    /// source's.
    std::map<CameraControl, double> controls;
    std::shared_ptr<SimulatorControls> simulatorControls = std::make_shared<SimulatorControls>();
    PlaybackSource playback;                     ///< the source, if `address` names a recording
    QString caFile;                              ///< PEM certificates that a TLS stream trusts; empty for the system's
    std::chrono::milliseconds readTimeout{3000}; ///< the camera is reopened after this time without a frame

    [[nodiscard]] std::optional<double> findRequestedValue(CameraControl control) const
    {
        return controls.contains(control) ? std::optional(controls.at(control)) : std::nullopt;
    }
};

struct CameraInfo {
    struct Range {
        double value = 0;
        double minimum = 0;
        double maximum = 0;
    };

    cv::Size size;
    double fps = 0;
    bool isSimulated = false;
    std::map<CameraControl, Range> controls; ///< only the controls that the camera supports
};

/// An open live source. Any failure throws an Error, after which the caller must reopen the camera.
class Camera {
public:
    struct CapturedFrame {
        PendingFrame frame;         ///< may outlive the camera; its index and time are ignored
        double timeS = 0;           ///< by the camera's clock, with an arbitrary origin
        FrameIndex missedCount = 0; ///< frames that were captured since the previous one but not received
        bool hasNewFormat = false;  ///< whether the size or pixel format differs from that of the previous frame
    };

    Camera() = default;
    virtual ~Camera() = default;
    Q_DISABLE_COPY_MOVE(Camera)

    [[nodiscard]] const CameraInfo& getInfo() const { return m_info; }
    /// Waits up to a few seconds for the next frame. Returns `std::nullopt` at the end of a recording.
    [[nodiscard]] virtual std::optional<CapturedFrame> grabFrame() = 0;

protected:
    void setInfo(CameraInfo info) { m_info = std::move(info); }

private:
    CameraInfo m_info;
};

struct CameraDescriptor {
    QString address;
    QString name;
};

/// Returns the capture rate of `video` in fps. Throws, with the remedy, if it is unknown.
[[nodiscard]] double requireCaptureRate(const VideoInfo& video);

/// Throws for errors that no retry can fix: a malformed address, an unsupported scheme or an unusable CA file.
void validateCameraSettings(const CameraSettings& settings);

/// Opens the camera at `settings.address`. `stopToken` cancels any blocking call on it.
[[nodiscard]] std::unique_ptr<Camera> openCamera(const CameraSettings& settings, const std::stop_token& stopToken);

} // namespace spatter
