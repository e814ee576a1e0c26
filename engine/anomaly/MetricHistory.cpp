#include "engine/anomaly/MetricHistory.h"

#include <algorithm>
#include <map>

namespace spatter {

void MetricAccumulator::addMetrics(const MetricWindow& window)
{
    for (const Metric metric : allMetrics)
        addMetrics(metric, window.metrics[metric], window.frameCount);
    m_frameCount += window.frameCount;
}

void MetricAccumulator::addMetrics(const MetricAccumulator& other)
{
    for (const Metric metric : allMetrics) {
        m_sums[metric] += other.m_sums[metric];
        m_weights[metric] += other.m_weights[metric];
    }
    m_frameCount += other.m_frameCount;
}

MetricValues MetricAccumulator::computeMeans() const
{
    MetricValues means;
    std::ranges::transform(m_sums.values, m_weights.values, means.values.begin(), [](double sum, double weight) {
        return weight > 0 ? static_cast<float>(sum / weight) : unknownValue;
    });
    return means;
}

void MetricHistory::addMetrics(const MetricWindow& window)
{
    if (window.frameCount == 0)
        return;
    m_windows.push_back(window);
    m_frameCount += window.frameCount;
    while (m_frameCount - m_windows.front().frameCount >= m_requiredFrameCount) {
        m_frameCount -= m_windows.front().frameCount;
        m_windows.pop_front();
    }
}

MetricAccumulator MetricHistory::accumulateMetrics(int frameCount) const
{
    MetricAccumulator accumulator;
    for (auto window = m_windows.rbegin(); window != m_windows.rend() && accumulator.getFrameCount() < frameCount;
         ++window)
        accumulator.addMetrics(*window);
    return accumulator;
}

int MetricHistory::findMajorityClass() const
{
    std::map<int, int> frameCountByClass{{-1, 0}};
    for (std::size_t index = m_windows.size() * 2 / 3; index < m_windows.size(); ++index)
        frameCountByClass[m_windows[index].modelClass] += m_windows[index].frameCount;
    return std::ranges::max_element(frameCountByClass, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace spatter
