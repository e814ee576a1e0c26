#pragma once

#include "engine/calibrate/TemporalQuartiles.h"
#include "engine/core/Measurement.h"
#include "engine/measure/BackgroundModel.h"

namespace spatter {

/// Returns a melt pool with a constant image position, as seen by a coaxial camera, or `std::nullopt` if there is none.
/// Flicker, or spatter with no other source, distinguishes it from a lamp's reflection.
[[nodiscard]] std::optional<HeatedZone> findStationaryMeltPool(const std::vector<cv::Mat>& samples,
                                                               const BackgroundModel& backgroundModel,
                                                               const TemporalQuartiles& quartiles,
                                                               const TaskContext& task);

} // namespace spatter
