#pragma once

#include "engine/core/FrameRange.h"

#include <optional>

namespace spatter {

/// Assigns times to a camera's frames and counts the missed ones. It uses the camera's timestamps only while they agree
/// with the arrival times: a camera whose rate drops may still send consecutive timestamps, or none.
class FrameTimeline {
public:
    struct Entry {
        double timeS = 0;           ///< since the first frame
        FrameIndex missedCount = 0; ///< since the previous frame
    };

    /// `fps` is the nominal frame rate.
    explicit FrameTimeline(double fps) : m_fps(fps) {}

    /// `timestampS` is by the camera's clock, and `arrivalS` by this computer's.
    /// Throws if the frame rate has risen far above the nominal one.
    [[nodiscard]] Entry addFrame(std::optional<double> timestampS, double arrivalS);

private:
    [[nodiscard]] double computeStepS(double timestampStepS, double arrivalStepS);
    [[nodiscard]] FrameIndex countMissedFrames(double stepS);
    void validateRate();

    double m_fps;
    double m_timeS = 0;
    std::optional<double> m_lastTimestampS;
    std::optional<double> m_lastArrivalS;
    double m_lagS = 0;           ///< of the timeline behind the arrival times
    double m_insertedS = 0;      ///< the time that was added to limit the lag, up to a few seconds
    double m_missedFraction = 0; ///< of a frame, carried to the next step
    double m_rateIntervalStartS = 0;
    FrameIndex m_rateIntervalFrameCount = 0;
};

} // namespace spatter
