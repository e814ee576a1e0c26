#include "engine/stats/Histogram.h"

#include <cmath>

namespace spatter {

void Histogram::addValue(double value)
{
    ++m_bins[std::llround(value / m_binWidth)];
    ++m_valueCount;
}

Curve Histogram::computeQuantiles(std::span<const double> fractions) const
{
    Curve values;
    double cumulativeCount = 0;
    for (const auto& [bin, binCount] : m_bins) {
        while (values.size() < fractions.size()) {
            const double binFraction =
                (fractions[values.size()] * static_cast<double>(m_valueCount) - cumulativeCount) /
                static_cast<double>(binCount);
            if (binFraction > 1)
                break;
            values.push_back((static_cast<double>(bin) - 0.5 + binFraction) * m_binWidth);
        }
        cumulativeCount += static_cast<double>(binCount);
    }
    return values;
}

} // namespace spatter
