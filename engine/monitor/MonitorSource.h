#pragma once

#include "engine/camera/CameraVideoSource.h"
#include "engine/journal/BuildSettings.h"
#include "engine/monitor/MonitorConfig.h"
#include "engine/pipeline/ShardReader.h"

namespace spatter {

/// Controls the frame source of a monitored build: opens it, calibrates it and tracks its resume position.
class MonitorSource {
public:
    /// Receives the reason why a frame is not evaluated. The frame has a timestamp, and may have no pixels.
    using UnavailableCallback = std::function<void(UnavailableReason, const Frame&)>;

    /// The build times between which frames were subsampled.
    struct SubsampledInterval {
        double startS = 0;
        double endS = 0;
    };

    /// Validates the source of `config`, and opens it if it is a recording.
    MonitorSource(const MonitorConfig& config, UnavailableCallback onUnavailable);

    /// Returns false for a file, which is processed at full speed and needs no `connectCamera()`.
    [[nodiscard]] bool isLive() const { return m_isLive; }
    /// Blocks until the camera delivers frames. Throws if it never can. `startS` is the current build time.
    void connectCamera(double startS, const TaskContext& task);
    void disconnectCamera() { m_camera.reset(); }
    /// Returns the connected camera, else the recording.
    [[nodiscard]] VideoSource& getVideo() { return m_camera ? *m_camera : *m_settings.playback.video; }
    /// The reader has no cached results for a live source.
    [[nodiscard]] ShardReader& getShardReader() { return m_shardReader; }
    [[nodiscard]] CameraVideoSource::ConnectionStatus getCameraStatus() const;
    /// Reports the warnings from opening a recording to `task`.
    void reportRecordingWarnings(const TaskContext& task) const;

    /// Subsamples the camera's frames until they suffice for a calibration. Returns `std::nullopt` if a played
    /// recording ends first. `hasProfile` states that the levels of the process are already known.
    [[nodiscard]] std::optional<Calibration> calibrateCamera(bool hasProfile, const TaskContext& task);
    /// Must follow a successful `calibrateCamera()`. The camera delivers the subsampled frames again, then every frame.
    [[nodiscard]] SubsampledInterval endSubsampling();

    /// Returns the position of the frame of `lastStatus`, or `std::nullopt` if the source is no recording or no frame
    /// has been processed.
    [[nodiscard]] std::optional<ResumePosition> findResumePosition(const MonitorStatus& lastStatus) const;

private:
    void reportUnavailable(UnavailableReason reason, Frame frame = {}) const;

    CameraSettings m_settings;
    bool m_isLive;
    UnavailableCallback m_onUnavailable;
    ShardReader m_shardReader;
    std::unique_ptr<CameraVideoSource> m_camera;
    std::deque<Frame> m_subsampledFrames;
};

} // namespace spatter
