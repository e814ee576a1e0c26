#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace spatter {

/// Returns the nearest-rank quantile of `values` at `fraction`, from 0 (minimum) to 1 (maximum). Returns 0 if `values`
/// is empty.
template <typename T>
[[nodiscard]] T computeQuantile(std::vector<T> values, double fraction)
{
    if (values.empty())
        return {};
    const auto nth = values.begin() + std::lround(fraction * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
}

template <typename T>
[[nodiscard]] T computeMedian(std::vector<T> values)
{
    return computeQuantile(std::move(values), 0.5);
}

} // namespace spatter
