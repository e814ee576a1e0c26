#pragma once

#include "engine/anomaly/MetricWindow.h"

#include <deque>

namespace spatter {

/// Accumulates the mean of each metric, weighted by frame count. NaN values are ignored.
class MetricAccumulator {
public:
    void addMetrics(Metric metric, float value, int frameCount = 1)
    {
        if (std::isnan(value))
            return;
        m_sums[metric] += static_cast<double>(value) * frameCount;
        m_weights[metric] += frameCount;
    }
    void addMetrics(const MetricWindow& window);
    void addMetrics(const MetricAccumulator& other);

    [[nodiscard]] MetricValues computeMeans() const;
    /// Returns the total frame count of the windows that were added.
    [[nodiscard]] int getFrameCount() const { return m_frameCount; }

private:
    MetricArray<double> m_sums;
    MetricArray<double> m_weights;
    int m_frameCount = 0;
};

/// Keeps the minimum number of recent lasing windows that contain the required frame count.
class MetricHistory {
public:
    explicit MetricHistory(int frameCount) : m_requiredFrameCount(frameCount) {}

    void addMetrics(const MetricWindow& window);
    /// Accumulates the newest windows that contain `frameCount` frames, or all windows if they contain fewer.
    [[nodiscard]] MetricAccumulator accumulateMetrics(int frameCount = std::numeric_limits<int>::max()) const;
    /// Returns the class predicted for the most frames in the newest third of the windows, or -1.
    [[nodiscard]] int findMajorityClass() const;

private:
    std::deque<MetricWindow> m_windows;
    int m_requiredFrameCount;
    int m_frameCount = 0;
};

} // namespace spatter
