#pragma once

#include <optional>
#include <vector>

namespace spatter {

/// Returns the frame rate, in fps, from the intervals of `timesS` near their median, so dropped frames do not affect
/// it. The header's `declaredFps` is more exact than rounded timestamps, so it is returned if it agrees within 1% or if
/// no rate can be measured.
[[nodiscard]] std::optional<double> estimateFrameRate(const std::vector<double>& timesS,
                                                      std::optional<double> declaredFps);

/// Makes `timesS` evenly spaced if they are evenly spaced times rounded to a coarse `tickS`. For example, Matroska's
/// tick of 1 ms can be longer than a high-speed frame period.
void undoTimestampRounding(std::vector<double>& timesS, std::optional<double> declaredFps, double tickS);

} // namespace spatter
