#include "engine/monitor/ExposureReassessor.h"

#include "engine/core/LaserOffGap.h"

#include <ranges>

namespace spatter {
namespace {

/// How far a window lies outside an exposure.
struct ExposureDistance {
    double timeS = 0;
    float positionPx = 0;

    ExposureDistance(const ExposureRecord& exposure, const MetricWindow& window)
        : timeS(std::max({exposure.startS - window.endS, window.endS - exposure.endS, 0.0}))
    {
        const cv::Rect2f& area = exposure.scannedArea;
        positionPx =
            std::max({area.x - window.x, window.x - area.br().x, area.y - window.y, window.y - area.br().y, 0.0F});
    }
};

} // namespace

ExposureReassessor::ExposureReassessor(std::span<const ExposureRecord> originalExposures)
    : m_originalExposures(originalExposures), m_exposures(std::from_range, originalExposures)
{
    for (ExposureRecord& exposure : m_exposures) {
        exposure.state = MonitorState::NotMonitored;
        exposure.energyDeviation = unknownValue;
        exposure.dismissedAlarmNumber = 0;
    }
}

std::optional<std::size_t> ExposureReassessor::findExposureIndex(const MetricWindow& window) const
{
    if (const auto last = m_lastExposureIndexByPart.find(window.part); last != m_lastExposureIndexByPart.end())
        if (const ExposureDistance distance(m_exposures[last->second], window);
            distance.timeS == 0 && distance.positionPx == 0)
            return last->second;

    const std::size_t endIndex =
        std::ranges::upper_bound(m_exposures, window.endS, {}, &ExposureRecord::startS) - m_exposures.begin();
    std::optional<std::size_t> bestIndex;
    std::tuple<double, float, float> bestRank;
    // Only the exposures of one layer overlap. Of nested parts, the inner one matches.
    for (const std::size_t index : std::views::iota(0UZ, endIndex) | std::views::reverse) {
        const ExposureRecord& exposure = m_exposures[index];
        if (exposure.layer != m_exposures[endIndex - 1].layer)
            break;
        const ExposureDistance distance(exposure, window);
        const std::tuple rank(distance.timeS, distance.positionPx, exposure.scannedArea.area());
        if (!exposure.isMissed && distance.timeS <= 2 * defaultMaxJumpS && (!bestIndex || rank < bestRank))
            std::tie(bestIndex, bestRank) = std::tie(index, rank);
    }
    return bestIndex;
}

void ExposureReassessor::addLasingWindow(const MetricWindow& window)
{
    if (const std::optional<std::size_t> index = findExposureIndex(window)) {
        m_lastExposureIndexByPart[window.part] = *index;
        m_frameCountsByExposure[*index][window.part] += window.frameCount;
        m_layerShift = m_exposures[*index].layer - window.layer;
    }
}

void ExposureReassessor::addPartAssessments(const std::map<int, PartAssessment>& assessments)
{
    m_assessments.addAssessments(assessments);
}

void ExposureReassessor::finishLayer()
{
    // The end of a layer may only be recognized after the first windows of the next, which stay open.
    const int layer = m_frameCountsByExposure.empty() ? 0 : m_exposures[m_frameCountsByExposure.begin()->first].layer;
    while (!m_frameCountsByExposure.empty() && m_exposures[m_frameCountsByExposure.begin()->first].layer == layer) {
        const auto entry = m_frameCountsByExposure.extract(m_frameCountsByExposure.begin());
        const int mainPart =
            std::ranges::max_element(entry.mapped(), {}, [](const auto& part) { return part.second; })->first;
        const PartAssessment assessment = m_assessments.assessExposure(entry.mapped(), mainPart);
        const bool isCutShort = m_isInterrupted && m_originalExposures[entry.key()].state == MonitorState::NotMonitored;
        ExposureRecord& exposure = m_exposures[entry.key()];
        exposure.state = isCutShort ? std::max(assessment.state, MonitorState::NotMonitored) : assessment.state;
        exposure.energyDeviation = assessment.energyDeviation;
    }
    m_assessments = {};
    m_isInterrupted = false;
}

QString ExposureReassessor::getPartName(int part) const
{
    const auto entry = m_lastExposureIndexByPart.find(part);
    return entry != m_lastExposureIndexByPart.end() ? m_exposures[entry->second].part : QString('?');
}

} // namespace spatter
