#pragma once

#include <limits>

namespace spatter {

/// Stands for a metric that could not be measured. Test for it with `std::isnan`.
constexpr float unknownValue = std::numeric_limits<float>::quiet_NaN();

} // namespace spatter
