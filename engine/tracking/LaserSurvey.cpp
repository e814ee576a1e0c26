#include "engine/tracking/LaserSurvey.h"

#include "engine/tracking/LaserOrder.h"

#include <algorithm>

namespace spatter {
namespace {

constexpr std::size_t surveyLaserOnFrameCount = 4'096;
// These two bound the memory use.
constexpr std::size_t maxSurveyFrameCount = 200'000;
constexpr std::size_t maxSurveyElementCount = 2'000'000;

} // namespace

void LaserSurvey::addMeasurement(const Measurement& measurement)
{
    if (isComplete())
        return;
    m_measurements.push_back(measurement);
    m_laserOnFrameCount += measurement.isLaserOn() ? 1 : 0;
    m_elementCount += measurement.spatters.size() + measurement.segments.size() + measurement.rejectedSegments.size();
}

bool LaserSurvey::isComplete() const
{
    return m_laserOnFrameCount >= surveyLaserOnFrameCount || m_measurements.size() >= maxSurveyFrameCount ||
           m_elementCount >= maxSurveyElementCount;
}

bool LaserSurvey::hasConcurrentZones() const
{
    constexpr double maxFalseZoneRate = 0.05;
    const auto frameCount = std::ranges::count_if(
        m_measurements, [](const Measurement& measurement) { return measurement.zones.size() > 1; });
    return static_cast<double>(frameCount) > maxFalseZoneRate * static_cast<double>(m_laserOnFrameCount);
}

LaserLayout LaserSurvey::computeLayout() const
{
    LaserTracker tracker(m_fps);
    for (const Measurement& measurement : m_measurements)
        tracker.addMeasurement(measurement);
    LaserLayout layout = tracker.computeLayout();

    const std::vector<ScanField> scanFields = std::exchange(layout.scanFields, {});
    std::vector<LaserActivity> activities;
    activities.reserve(scanFields.size());
    for (const ScanField& scanField : scanFields)
        activities.push_back({scanField.computeCentroid(), scanField.getZoneCount()});
    for (const std::size_t index : computeLaserOrder(activities))
        layout.scanFields.push_back(scanFields[index]);
    if (layout.getLaserCount() == 1)
        layout.ejectionDensities.reset(); // They are estimated only while there are several lasers.
    return layout;
}

BufferedLaserTracker::BufferedLaserTracker(std::optional<double> fps, Callback callback, LayoutSelector selectLayout)
    : m_fps(fps), m_callback(std::move(callback)), m_selectLayout(std::move(selectLayout)), m_survey(fps)
{
}

void BufferedLaserTracker::addMeasurement(const Measurement& measurement)
{
    if (m_tracker) {
        m_callback(m_tracker->addFrame(measurement));
        return;
    }
    m_survey.addMeasurement(measurement);
    if (m_survey.isComplete())
        flushFrames();
}

void BufferedLaserTracker::flushFrames()
{
    if (m_tracker)
        return;
    const LaserSurvey survey = std::exchange(m_survey, LaserSurvey(m_fps));
    LaserTracker& tracker = m_tracker.emplace(m_fps, m_selectLayout(survey));
    for (const Measurement& measurement : survey.getMeasurements())
        m_callback(tracker.addFrame(measurement));
}

} // namespace spatter
