#pragma once

#include <array>

namespace spatter {

/// Selects the alarm threshold. A higher `level` raises alarms for smaller deviations.
struct Sensitivity {
    static constexpr int minLevel = 1;
    static constexpr int maxLevel = 7;

    int level = 4;

    /// Returns the alarm threshold in standard deviations of good lasing.
    [[nodiscard]] constexpr double getSigmaThreshold() const
    {
        return std::array{9.0, 7.5, 6.5, 5.5, 4.75, 4.0, 3.25}.at(level - minLevel);
    }
    bool operator==(const Sensitivity&) const = default;
};

} // namespace spatter
