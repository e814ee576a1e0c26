#pragma once

#include "engine/stats/Curve.h"

#include <cstdint>
#include <map>

namespace spatter {

/// Counts values in bins centered on the multiples of `binWidth`. Memory use grows with the range of the values, not
/// their number.
class Histogram {
public:
    explicit Histogram(double binWidth) : m_binWidth(binWidth) {}

    void addValue(double value);
    [[nodiscard]] std::int64_t getValueCount() const { return m_valueCount; }
    /// Returns the quantiles at the ascending `fractions` from 0 to 1, interpolated linearly within each bin. Returns
    /// an empty curve if there are no values.
    [[nodiscard]] Curve computeQuantiles(std::span<const double> fractions) const;

private:
    double m_binWidth;
    std::map<std::int64_t, std::int64_t> m_bins;
    std::int64_t m_valueCount = 0;
};

} // namespace spatter
