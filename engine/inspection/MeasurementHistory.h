#pragma once

#include "engine/inspection/FrameCache.h"
#include "engine/measure/FrameMeasurer.h"
#include "engine/tracking/LaserTracker.h"

namespace spatter {

/// Caches one profile's measurements of the recently inspected frames, so that a new grid, window length or laser needs
/// no decoding.
class MeasurementHistory {
public:
    MeasurementHistory(FrameCache& frameCache, const BackgroundModel& backgroundModel,
                       const MeasurementProfile& profile);

    [[nodiscard]] const MeasurementProfile& getProfile() const { return m_measurer.getProfile(); }
    /// `layout` is null until the video has been surveyed.
    void setLaserLayout(std::shared_ptr<const LaserLayout> layout);

    /// The results of these three functions are valid until the next call of any of them.
    const Measurement& getMeasurement(FrameIndex index);
    LaserFrame getLaserFrame(FrameIndex index);
    /// With one laser, returns its measurement regardless of `laser`.
    const Measurement& getLaserMeasurement(FrameIndex index, int laser);

private:
    struct SplitFrame {
        std::vector<Measurement> laserMeasurements; ///< Empty if the frame's measurement is that of the only laser.
        LaserAssignment assignment;
    };

    [[nodiscard]] SplitFrame splitFrame(FrameIndex index);

    FrameCache& m_frameCache;
    FrameMeasurer m_measurer;
    std::map<FrameIndex, Measurement> m_measurements;

    std::shared_ptr<const LaserLayout> m_layout;
    std::map<FrameIndex, SplitFrame> m_splitFrames;
    std::optional<LaserTracker> m_tracker;
    FrameIndex m_nextTrackedIndex = 0;
};

} // namespace spatter
