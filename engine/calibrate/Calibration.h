#pragma once

#include "engine/core/Frame.h"
#include "engine/core/MeasurementProfile.h"
#include "engine/core/TaskContext.h"
#include "engine/measure/BackgroundModel.h"

#include <vector>

namespace spatter {

/// The camera properties estimated from a sample of frames. docs/methods.md describes the method.
struct Calibration {
    BackgroundModel backgroundModel;
    MeasurementProfile profile;     ///< Holds the estimated levels and the method that suits the video.
    std::vector<double> otsuLevels; ///< One per laser-on frame; their mean is the threshold.

    [[nodiscard]] bool hasLasing() const { return profile.levels.zoneRadiusPx > 0; }
};

/// Calibrates on `frames`, which come from one video and should be far apart in time. `fps` selects the method if no
/// spatter is detected.
[[nodiscard]] Calibration calibrateFrames(const std::vector<Frame>& frames, std::optional<double> fps,
                                          const TaskContext& task);

/// Returns the laser-on frames among `frames`, given a `backgroundModel` that was calibrated on laser-off frames.
[[nodiscard]] std::vector<Frame> selectLasingFrames(const std::vector<Frame>& frames,
                                                    const BackgroundModel& backgroundModel, const TaskContext& task);

} // namespace spatter
