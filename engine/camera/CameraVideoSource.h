#pragma once

#include "engine/camera/Camera.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace spatter {

/// Adapts a camera to an endless VideoSource. Frames are returned in arrival order regardless of the requested index,
/// and carry the build's frame indices and times. Frames that are not fetched in time are dropped. While the camera is
/// offline, the connection is retried and a few empty frames per second are returned.
class CameraVideoSource final : public VideoSource {
public:
    /// The index of the frames that are returned after the end of a played recording.
    static constexpr FrameIndex endOfStreamIndex = -1;

    struct ConnectionStatus {
        std::optional<CameraInfo> camera; ///< set once the camera has been opened
        QString errorMessage;             ///< empty unless the camera is offline
        bool isFatalError = false;        ///< a retry cannot succeed
        /// the error is a frame size, bit depth or rate that differs from the initial one
        bool hasFormatChanged = false;
        FrameIndex receivedCount = 0;
        FrameIndex droppedCount = 0; ///< missed, damaged or not fetched in time
        double clockOffsetS = 0;     ///< build time minus camera time
    };

    /// Opens the camera asynchronously. `startTimeS` is the current build time.
    CameraVideoSource(CameraSettings settings, double startTimeS);
    ~CameraVideoSource() override;
    Q_DISABLE_COPY_MOVE(CameraVideoSource)

    /// Waits up to 100 ms for the camera. Once this returns true, `getInfo()` is valid and frames may be fetched.
    [[nodiscard]] bool waitForCamera();
    [[nodiscard]] ConnectionStatus getStatus() const;
    [[nodiscard]] double getCurrentTimeS() const
    {
        return m_startS + m_suspendedS + static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    }
    /// Queues only frames whose index is a multiple of `stride` from now on, and counts none as dropped.
    void startSubsampling(int stride);
    /// Queues `frames` again ahead of all queued frames, and returns the time at which subsampling ends. That is the
    /// time of the latest frame, or later if the queue would overflow while `frames` are processed.
    [[nodiscard]] double requeueFrames(const std::deque<Frame>& frames);

private:
    struct QueuedFrame {
        PendingFrame frame;
        FrameIndex index = 0;
        double timeS = 0;
    };

    PendingFrame createPendingFrame(FrameIndex index) override;
    void runConnectionLoop(const std::stop_token& stopToken);
    /// Runs until `camera` throws, a recording ends or a stop is requested.
    void receiveFrames(Camera& camera, const std::stop_token& stopToken);
    /// If `isClockSynchronized` is false, the offset from camera time to build time is recomputed.
    void enqueueFrame(Camera::CapturedFrame capturedFrame, double fps, bool isClockSynchronized);
    [[nodiscard]] bool isQueueFull() const;
    /// Adds the duration of a system suspend to the build time. Returns whether one occurred since the last call.
    bool detectSuspend();
    /// Returns false, with the cause in `m_status`, if `firstFrame` or the rate differs from this source's format.
    [[nodiscard]] bool acceptFormat(const CameraInfo& camera, const Frame& firstFrame);
    [[nodiscard]] bool hasSameRate(const CameraInfo& camera) const;
    /// Assigns the next index and `timeS` to `frame`. The caller holds `m_mutex`.
    [[nodiscard]] QueuedFrame stampFrame(PendingFrame frame, FrameIndex indexStep, double timeS);

    CameraSettings m_settings;
    double m_startS;
    QElapsedTimer m_clock; ///< monotonic; does not advance during a system suspend
    qint64 m_startMs;      ///< wall-clock time
    std::atomic<double> m_suspendedS = 0;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_stateChanged;
    ConnectionStatus m_status;
    std::deque<QueuedFrame> m_requeuedFrames; ///< returned first, and not counted toward `m_queueCapacity`
    std::deque<QueuedFrame> m_queue;
    std::size_t m_queueCapacity = 0;
    FrameIndex m_lastIndex = -1;
    double m_lastTimeS = 0;
    std::optional<int> m_stride; ///< set while subsampling
    std::optional<double> m_subsamplingEndS;
    bool m_isStalled = false;
    bool m_hasEnded = false;
    std::jthread m_thread;
};

} // namespace spatter
