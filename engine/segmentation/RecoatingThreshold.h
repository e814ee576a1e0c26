#pragma once

#include <optional>
#include <vector>

namespace spatter {

/// No recoater is faster.
constexpr double defaultMinRecoatingS = 0.3;

/// Returns a duration in seconds that separates the recoatings among `gapsS` from the delays between parts, by Otsu's
/// method on the logarithms. Returns `std::nullopt` if the gaps are similar, or if the long ones look like pauses.
[[nodiscard]] std::optional<double> findRecoatingThreshold(std::vector<double> gapsS);

} // namespace spatter
