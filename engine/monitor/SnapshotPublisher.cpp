#include "engine/monitor/SnapshotPublisher.h"

namespace spatter {
namespace {

LaserAssignment computeMatchedAssignment(const BuildAnalyzer& analyzer)
{
    LaserAssignment assignment = analyzer.getLaserTracker().getAssignment();
    for (std::vector<int>* lasers : {&assignment.zoneLasers, &assignment.spatterLasers, &assignment.segmentLasers})
        for (int& laser : *lasers)
            laser = laser == noLaser ? noLaser : analyzer.getMatchedLaserNumber(laser);
    return assignment;
}

} // namespace

SnapshotPublisher::SnapshotPublisher(Callback onSnapshot) : m_onSnapshot(std::move(onSnapshot))
{
    m_timer.start();
}

void SnapshotPublisher::resetTrails(MeasurementMethod method, double fps)
{
    if (isEnabled() && method == MeasurementMethod::Points)
        m_tracker.emplace(fps);
}

void SnapshotPublisher::addMeasurement(const Measurement& measurement, const LaserAssignment& assignment)
{
    if (m_tracker)
        m_tracker->addMeasurement(measurement, assignment);
}

bool SnapshotPublisher::isSnapshotDue(bool hasStateChanged) const
{
    constexpr qint64 snapshotIntervalMs = 14;
    return isEnabled() && (hasStateChanged || m_timer.hasExpired(snapshotIntervalMs));
}

void SnapshotPublisher::publishSnapshot(MonitorSnapshot snapshot, const BuildAnalyzer* analyzer)
{
    m_timer.start();
    if (analyzer != nullptr) {
        snapshot.reference = analyzer->getSettings().reference;
        snapshot.learnedLayerCount = analyzer->getLearnedLayerCount();
        snapshot.distribution = analyzer->computeRecentDistribution();
        snapshot.prediction = analyzer->getPrediction();
        snapshot.laserCount = analyzer->getLaserTracker().getLaserCount();
        if (snapshot.measurement.isLaserOn())
            snapshot.laserAssignment = computeMatchedAssignment(*analyzer);
    }
    if (m_tracker && !snapshot.measurement.spatters.empty())
        snapshot.trails = m_tracker->getTrails();
    m_onSnapshot(std::move(snapshot));
}

} // namespace spatter
