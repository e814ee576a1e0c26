#pragma once

#include "engine/core/FrameRange.h"

#include <chrono>
#include <thread>

namespace spatter {

/// Limits a source that is faster than real time to a camera's frame rate.
class FrameRateLimiter {
public:
    explicit FrameRateLimiter(double fps) : m_fps(fps) {}

    /// Waits until the next frame is due, and returns its index. As with a camera, a caller that lags by more than 1 s
    /// misses the frames in between.
    [[nodiscard]] FrameIndex waitForNextFrame()
    {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_startTime;
        const double lagS = elapsed.count() - computeTimeS(m_nextIndex);
        if (lagS > 1)
            m_nextIndex = static_cast<FrameIndex>(elapsed.count() * m_fps);
        else if (lagS < 0)
            std::this_thread::sleep_for(std::chrono::duration<double>(-lagS));
        return m_nextIndex++;
    }

    [[nodiscard]] double computeTimeS(FrameIndex frameIndex) const { return static_cast<double>(frameIndex) / m_fps; }

private:
    double m_fps;
    std::chrono::steady_clock::time_point m_startTime = std::chrono::steady_clock::now();
    FrameIndex m_nextIndex = 0;
};

} // namespace spatter
