#pragma once

#include <algorithm>
#include <cmath>

namespace spatter {

/// Gives the lengths of the monitor's averaging windows, in frames of lasing.
struct WindowLengths {
    double fps = 0;

    [[nodiscard]] int getMetricFrameCount() const
    {
        return std::max(toFrameCount(0.05), std::min(10, toFrameCount(0.25)));
    }
    /// Returns the number of frames that are averaged for a warning.
    [[nodiscard]] int getWarningFrameCount() const { return std::max(toFrameCount(0.15), getMetricFrameCount()); }
    /// Returns the number of frames that are averaged for an alarm.
    [[nodiscard]] int getAlarmFrameCount() const { return toFrameCount(0.75); }
    [[nodiscard]] int toFrameCount(double seconds) const
    {
        return std::max(1, static_cast<int>(std::lround(seconds * fps)));
    }
};

} // namespace spatter
