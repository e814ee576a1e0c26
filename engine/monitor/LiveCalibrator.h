#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/measure/FrameMeasurer.h"

#include <deque>

namespace spatter {

/// Calibrates a live camera in rounds of under 2 s. It buffers the frames captured meanwhile, because they may contain
/// the build's first exposures. Frames that a flash or the recoater lights are not sampled, and prolong the round.
class LiveCalibrator {
public:
    LiveCalibrator(double fps, bool isLasingRequired) : m_fps(fps), m_isLasingRequired(isLasingRequired) {}

    /// Adds the next `frame`, which must have pixels and a timestamp. Returns the calibration once it is complete.
    [[nodiscard]] std::optional<Calibration> addFrame(const Frame& frame, const TaskContext& task);
    /// Returns the frames of this round and those of the previous round from its first lasing, up to 400 MB.
    [[nodiscard]] const std::deque<Frame>& getBufferedFrames() const { return m_bufferedFrames; }

private:
    void updateSample();
    [[nodiscard]] bool isExternallyLit(const Frame& frame) const;
    void startNextRound(const BackgroundModel& backgroundModel, const TaskContext& task);

    double m_fps;
    bool m_isLasingRequired;
    std::deque<Frame> m_bufferedFrames;
    std::vector<Frame> m_sample;
    std::optional<FrameMeasurer> m_measurer; ///< From the latest provisional calibration.
    double m_lastCandidateS = -1;            ///< The time of the last frame that was sampled or rejected.
    double m_lastSampleS = 0;
    std::vector<Frame> m_previousLasingFrames; ///< From the previous round.
};

} // namespace spatter
