#include "engine/anomaly/LaserMatcher.h"

namespace spatter {

void LaserMatcher::matchLaser(MetricWindow& window)
{
    if (!m_matchByLaser.contains(window.laser)) {
        const auto isUnmatched = [this](int laser) {
            return !std::ranges::contains(std::views::values(m_matchByLaser), laser);
        };
        int match = *std::ranges::find_if(std::views::iota(0), isUnmatched);
        double minDistance = std::numeric_limits<double>::infinity();
        for (const ScanContext& context : m_knownContexts)
            if (const double distance = cv::norm(context.position - cv::Point2f(window.x, window.y));
                distance < minDistance && isUnmatched(context.laser))
                std::tie(minDistance, match) = std::tie(distance, context.laser);
        m_matchByLaser[window.laser] = match;
    }
    window.laser = static_cast<std::uint8_t>(m_matchByLaser[window.laser]);
}

void LaserMatcher::renumberLasers(const std::map<int, int>& newIndexByOld)
{
    const auto renumberLaser = [&newIndexByOld](int& laser) {
        laser = newIndexByOld.contains(laser) ? newIndexByOld.at(laser) : laser;
    };
    std::ranges::for_each(m_matchByLaser | std::views::values, renumberLaser);
    std::ranges::for_each(m_knownContexts, renumberLaser, &ScanContext::laser);
}

} // namespace spatter
