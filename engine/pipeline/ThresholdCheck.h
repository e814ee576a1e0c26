#pragma once

#include "engine/pipeline/CachedMeasurements.h"
#include "engine/stats/EvenSample.h"

namespace spatter {

/// Detects a user's threshold that leaves no heated zone, so that lasing is not silently reported as laser off.
class ThresholdCheck {
public:
    explicit ThresholdCheck(MeasurementProfile profile) : m_profile(std::move(profile)) {}

    /// Adds a `measurement` that was made with the profile.
    void addMeasurement(const Measurement& measurement);
    /// Returns true if the profile has a user's threshold and enough frames lack a zone for `warnOfLostZones` to warn.
    [[nodiscard]] bool hasSuspectFrames() const;
    /// Measures a sample of the frames without a zone again with the calibrated threshold. Warns if the user's
    /// threshold loses more than a tenth of the laser-on frames, or leaves no zone in the whole video.
    void warnOfLostZones(VideoSource& source, const Calibration& calibration, const TaskContext& task) const;

private:
    [[nodiscard]] bool isLossSignificant(double lostFrameCount) const;

    MeasurementProfile m_profile;
    FrameIndex m_laserOnFrameCount = 0;
    EvenSample<FrameIndex, 24> m_framesWithoutZone;
};

/// Calls `video.forEachMeasurement`, then warns as `ThresholdCheck` does.
void visitWithThresholdCheck(CachedMeasurements& video, const MeasurementProfile& profile, FrameRange range,
                             const TaskContext& task, const CachedMeasurements::Visitor& visit);

} // namespace spatter
