#pragma once

#include "engine/camera/Camera.h"
#include "engine/camera/FrameTimeline.h"
#include "engine/camera/ReadDeadline.h"

#include <QElapsedTimer>

namespace spatter {

/// A frame as a driver or a decoder delivers it.
struct Capture {
    PendingFrame frame;               ///< empty for a damaged frame
    std::optional<double> timestampS; ///< by the camera's clock, if it has one
    std::array<int, 3> format{};      ///< the width, the height and any code of the pixel format
};

/// The common part of streams, V4L2 devices and GenICam cameras: timeouts, the measured rate and missed frames.
class PhysicalCamera : public Camera {
public:
    std::optional<CapturedFrame> grabFrame() final;

protected:
    struct RateHints {
        double statedFps = 0;              ///< is used if the measured rate is within `tolerance` of it
        double tolerance = 0.02;           ///< relative
        std::optional<double> overrideFps; ///< replaces the result, and scales all times
    };

    PhysicalCamera(const CameraSettings& settings, const std::stop_token& stopToken);

    /// Reads the first frames, and sets the result of `getInfo()` from them and `controls`.
    void measureFormat(const RateHints& hints, const std::map<CameraControl, CameraInfo::Range>& controls = {});
    [[nodiscard]] const ReadDeadline& getDeadline() const { return m_deadline; }

private:
    /// Waits for the next frame until getDeadline() expires. Its errors do not name the camera.
    [[nodiscard]] virtual Capture readCapture() = 0;

    [[nodiscard]] Capture readWithTimeout();
    [[nodiscard]] double measureRate();
    [[nodiscard]] double getElapsedS() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e9; }

    QString m_name;
    std::chrono::milliseconds m_readTimeout;
    ReadDeadline m_deadline;
    QElapsedTimer m_clock;
    std::optional<FrameTimeline> m_timeline;
    double m_timeScale = 1;
    std::array<int, 3> m_format{};
};

/// Throws unless the camera has `control`, which `range` then describes, and `value` is within that range.
void validateControlValue(CameraControl control, double value, const std::optional<CameraInfo::Range>& range);

} // namespace spatter
