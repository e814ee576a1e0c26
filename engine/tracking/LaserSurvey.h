#pragma once

#include "engine/tracking/LaserTracker.h"

#include <functional>

namespace spatter {

/// Estimates the laser layout from the first few thousand laser-on frames of a stream.
class LaserSurvey {
public:
    explicit LaserSurvey(std::optional<double> fps) : m_fps(fps) {}

    /// Adds the next frame. Has no effect once the survey is complete.
    void addMeasurement(const Measurement& measurement);
    [[nodiscard]] bool isComplete() const;
    /// Returns whether more frames have several zones than false detections can explain.
    [[nodiscard]] bool hasConcurrentZones() const;
    [[nodiscard]] const std::vector<Measurement>& getMeasurements() const { return m_measurements; }

    /// Returns the layout of the frames added so far. The lasers are in the order of `computeLaserOrder()`, so that the
    /// recordings of one camera agree.
    [[nodiscard]] LaserLayout computeLayout() const;

private:
    std::optional<double> m_fps;
    std::vector<Measurement> m_measurements;
    std::size_t m_laserOnFrameCount = 0;
    std::size_t m_elementCount = 0;
};

/// A `LaserTracker` for recordings. It buffers the first frames for a `LaserSurvey`, so that the laser count and the
/// numbers hold from the first frame on.
class BufferedLaserTracker {
public:
    /// Receives each frame in order.
    using Callback = std::function<void(const LaserFrame&)>;

    using LayoutSelector = std::function<LaserLayout(const LaserSurvey&)>;

    BufferedLaserTracker(std::optional<double> fps, Callback callback,
                         LayoutSelector selectLayout = &LaserSurvey::computeLayout);

    void addMeasurement(const Measurement& measurement);
    /// Passes the buffered frames to the callback. Must be called after the last frame.
    void flushFrames();

private:
    std::optional<double> m_fps;
    Callback m_callback;
    LayoutSelector m_selectLayout;
    LaserSurvey m_survey;
    std::optional<LaserTracker> m_tracker; ///< Empty during the survey.
};

} // namespace spatter
