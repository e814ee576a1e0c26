#include "engine/features/SlidingFeatureWindow.h"

namespace spatter {

SlidingFeatureWindow::SlidingFeatureWindow(const FeatureSettings& settings, const MeasurementProfile& profile,
                                           std::optional<double> fps)
    : m_settings(settings), m_fps(fps), m_extractor(FeatureExtractor::createExtractor(settings, profile)),
      m_sums(m_extractor->getSumCount() + 1, settings.windowFrameCount)
{
}

bool SlidingFeatureWindow::isGap(FrameStamp before, FrameStamp after) const
{
    return spatter::isLaserOffGap(before, after, m_fps, m_settings.maxJumpS);
}

bool SlidingFeatureWindow::addFrame(const Measurement& measurement)
{
    if (getFrameCount() > 0 && isGap(m_lastLaserOnFrame, measurement.getStamp()))
        clear();
    if (!measurement.isLaserOn())
        return false;
    m_lastLaserOnFrame = measurement.getStamp();
    m_sums.beginFrame();
    m_extractor->accumulateFrame(measurement, m_sums);
    m_sums.addValue(m_extractor->getSumCount(), measurement.getZone().radiusPx);
    return isFull();
}

void SlidingFeatureWindow::clear()
{
    m_sums.clear();
}

QStringList SlidingFeatureWindow::getNames() const
{
    return hasZoneRadiusFeature() ? m_extractor->getNames() << "zone_radius" : m_extractor->getNames();
}

std::vector<FeatureGroup> SlidingFeatureWindow::getGroups() const
{
    std::vector<FeatureGroup> groups = m_extractor->getGroups();
    if (hasZoneRadiusFeature())
        groups.push_back({Error::tr("Zone size"), {size() - 1}});
    return groups;
}

std::vector<float> SlidingFeatureWindow::computeFeatures() const
{
    std::vector<float> features(size());
    if (getFrameCount() == 0)
        return features;
    m_extractor->computeFeatures(m_sums, features);
    if (hasZoneRadiusFeature())
        features.back() = static_cast<float>(m_sums[m_extractor->getSumCount()] / getFrameCount());
    return features;
}

} // namespace spatter
