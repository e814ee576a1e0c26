#include "engine/tracking/LaserTracker.h"

#include "engine/core/Error.h"

#include <algorithm>
#include <ranges>

namespace spatter {
namespace {

constexpr double defaultTrackingFps = 100; // For a video without a frame rate.

/// Replaces `member` in each of `laserMeasurements` with its laser's elements of `measurement`.
template <typename Element>
void distributeElements(const Measurement& measurement, std::vector<Element> Measurement::* member,
                        const std::vector<int>& lasers, std::vector<Measurement>& laserMeasurements)
{
    for (Measurement& laserMeasurement : laserMeasurements)
        (laserMeasurement.*member).clear();
    for (const auto& [element, laser] : std::views::zip(measurement.*member, lasers))
        if (laser != noLaser)
            (laserMeasurements[laser - 1].*member).push_back(element);
}

} // namespace

LaserTracker::LaserTracker(std::optional<double> fps, const LaserLayout& layout)
    : m_periodS(1 / fps.value_or(defaultTrackingFps)), m_zoneTracker(layout.scanFields),
      m_spatterAssigner(fps, layout.ejectionDensities)
{
}

std::span<const Measurement> LaserTracker::addMeasurement(const Measurement& measurement)
{
    const double timeS = measurement.timeS.value_or(static_cast<double>(measurement.frame) * m_periodS);
    const std::vector<ZoneTracker::Association>& associations =
        m_zoneTracker.addZones(measurement.zones, timeS, m_periodS);
    m_assignment.zoneLasers.assign_range(associations | std::views::transform(&ZoneTracker::Association::laser));
    m_spatterAssigner.addZones(measurement.zones, associations, timeS);

    if (getLaserCount() == 1 && std::ranges::none_of(associations, [](ZoneTracker::Association association) {
            return association.isPersistent && association.laser == noLaser;
        })) {
        m_assignment.spatterLasers.assign(measurement.spatters.size(), 1);
        m_assignment.segmentLasers.assign(measurement.segments.size(), 1);
        if (!std::ranges::contains(m_assignment.zoneLasers, noLaser))
            return {&measurement, 1};
    } else {
        m_spatterAssigner.assignElements(measurement, m_assignment);
    }
    splitMeasurement(measurement);
    return m_laserMeasurements;
}

void LaserTracker::splitMeasurement(const Measurement& measurement)
{
    m_laserMeasurements.resize(getLaserCount());
    for (Measurement& laserMeasurement : m_laserMeasurements) {
        laserMeasurement.frame = measurement.frame;
        laserMeasurement.timeS = measurement.timeS;
        laserMeasurement.frameError = measurement.frameError;
        laserMeasurement.isExternallyLit = measurement.isExternallyLit;
        laserMeasurement.imageQuality = measurement.imageQuality;
    }
    distributeElements(measurement, &Measurement::zones, m_assignment.zoneLasers, m_laserMeasurements);
    distributeElements(measurement, &Measurement::spatters, m_assignment.spatterLasers, m_laserMeasurements);
    distributeElements(measurement, &Measurement::segments, m_assignment.segmentLasers, m_laserMeasurements);
}

LaserLayout LaserTracker::computeLayout() const
{
    return {m_zoneTracker.collectScanFields(), m_spatterAssigner.getDensities()};
}

void validateLaserNumber(const QString& videoPath, int laser, int laserCount)
{
    if (laser > laserCount)
        throw Error(videoPath, Error::tr("There is no laser %1. The number of lasers in the video is %2.")
                                   .arg(QString::number(laser), QString::number(laserCount)));
}

} // namespace spatter
