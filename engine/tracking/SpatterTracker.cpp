#include "engine/tracking/SpatterTracker.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>

namespace spatter {
namespace {

constexpr TrackTime maxOcclusionTicks = 2; // Behind another spatter or the zone.
constexpr std::size_t maxAssociationsPerTrack = 4;

/// Returns the indices of the brightest `maxTrackedCount` of `spatters`, in ascending order.
std::vector<int> selectBrightest(const std::vector<Spatter>& spatters)
{
    std::vector<int> indices(spatters.size());
    std::ranges::iota(indices, 0);
    if (indices.size() > SpatterTracker::maxTrackedCount) {
        std::ranges::stable_sort(indices, std::greater(),
                                 [&](int index) { return spatters[index].integratedBrightness; });
        indices.resize(SpatterTracker::maxTrackedCount);
        std::ranges::sort(indices);
    }
    return indices;
}

} // namespace

bool SpatterTracker::advanceTo(const Measurement& measurement)
{
    TrackTime elapsedTicks = m_lastFrame ? measurement.frame - m_lastFrame->frame : 0;
    if (elapsedTicks > 0 && m_fps && m_lastFrame->timeS && measurement.timeS)
        elapsedTicks = std::max<TrackTime>(std::llround((*measurement.timeS - *m_lastFrame->timeS) * *m_fps), 1);
    m_lastFrame = {measurement.frame, measurement.timeS};
    const bool isContinuous = elapsedTicks > 0 && elapsedTicks <= maxOcclusionTicks + 1;
    m_currentTick += isContinuous ? elapsedTicks : maxOcclusionTicks + 2;
    m_startTick = isContinuous ? m_startTick : m_currentTick;
    return isContinuous;
}

void SpatterTracker::updateZones(const Measurement& measurement, const LaserAssignment& assignment, bool isContinuous)
{
    if (!isContinuous)
        m_zones = {};
    if (assignment.zoneLasers.empty() && measurement.isLaserOn())
        m_zones[1] = measurement.getZone();
    for (const auto& [zone, laser] : std::views::zip(measurement.zones, assignment.zoneLasers))
        m_zones.at(laser) = zone;
}

void SpatterTracker::endTracksSeenBefore(TrackTime tick)
{
    const auto isExpired = [tick](const Track& track) { return track.getLastObservation().tick < tick; };
    m_endedTracks.clear();
    std::ranges::copy_if(m_tracks, std::back_inserter(m_endedTracks), isExpired);
    std::erase_if(m_tracks, isExpired);
}

float SpatterTracker::computeBirthDensity(const Observation& observation) const
{
    constexpr float uniformDensity = 1e-5F;
    const std::optional<HeatedZone>& zone = m_zones.at(observation.laser);
    if (!zone)
        return uniformDensity;
    // Most spatters are first detected within a few radii of the zone.
    const cv::Point2f offset = observation.position - zone->center;
    const float area = 4 * zone->radiusPx * zone->radiusPx;
    const float base = 1 + offset.dot(offset) / area;
    return uniformDensity + 0.25F / (area * base * base);
}

std::vector<SpatterTracker::Association>
SpatterTracker::findCandidateAssociations(std::span<const Observation> observations) const
{
    std::vector<float> birthDensities(observations.size());
    std::ranges::transform(observations, birthDensities.begin(),
                           [this](const Observation& observation) { return computeBirthDensity(observation); });

    std::vector<Association> associations;
    for (int trackIndex = 0; trackIndex < std::ssize(m_tracks); ++trackIndex) {
        const Track::PredictedState predictedState = m_tracks[trackIndex].predictState(m_currentTick);
        const float survivalProbability = m_tracks[trackIndex].getLastObservation().tick == m_previousTick ? 1 : 0.1F;
        const auto firstIndex = std::ssize(associations);
        for (int observationIndex = 0; observationIndex < std::ssize(observations); ++observationIndex) {
            if (!predictedState.isWithinGate(observations[observationIndex].position))
                continue;
            if (const float likelihoodRatio = survivalProbability *
                                              predictedState.computeLikelihood(observations[observationIndex]) /
                                              birthDensities[observationIndex];
                likelihoodRatio > 1)
                associations.push_back({likelihoodRatio, trackIndex, observationIndex});
        }
        if (const std::span trackAssociations = std::span(associations).subspan(firstIndex);
            trackAssociations.size() > maxAssociationsPerTrack) {
            std::ranges::nth_element(trackAssociations, trackAssociations.begin() + maxAssociationsPerTrack,
                                     std::greater(), &Association::likelihoodRatio);
            associations.resize(firstIndex + maxAssociationsPerTrack);
        }
    }
    std::ranges::stable_sort(associations, std::greater(), &Association::likelihoodRatio);
    return associations;
}

void SpatterTracker::addMeasurement(const Measurement& measurement, const LaserAssignment& assignment)
{
    m_previousTick = m_currentTick;
    const bool isContinuous = advanceTo(measurement);
    updateZones(measurement, assignment, isContinuous);
    m_trackLasers = assignment.spatterLasers;
    m_trackLasers.resize(measurement.spatters.size(), 1);
    endTracksSeenBefore(m_currentTick - maxOcclusionTicks - 1);

    const std::vector<int> trackedIndices = selectBrightest(measurement.spatters);
    std::vector<Observation> observations;
    observations.reserve(trackedIndices.size());
    for (const int index : trackedIndices) {
        const Spatter& spatter = measurement.spatters[index];
        observations.push_back({measurement.frame, m_currentTick, spatter.centroid, spatter.areaPx,
                                std::log(spatter.integratedBrightness + 1e-6F), m_trackLasers[index]});
    }

    m_trackIds.assign(measurement.spatters.size(), 0);
    for (const auto& [likelihoodRatio, trackIndex, observationIndex] : findCandidateAssociations(observations)) {
        if (TrackId& id = m_trackIds[trackedIndices[observationIndex]];
            id == 0 && m_tracks[trackIndex].getLastObservation().tick != m_currentTick) {
            m_tracks[trackIndex].addObservation(observations[observationIndex]);
            id = m_tracks[trackIndex].getId();
            m_trackLasers[trackedIndices[observationIndex]] = m_tracks[trackIndex].getLaser();
        }
    }
    for (std::size_t observationIndex = 0; observationIndex < observations.size(); ++observationIndex)
        if (TrackId& id = m_trackIds[trackedIndices[observationIndex]]; id == 0)
            m_tracks.emplace_back(id = ++m_lastId, observations[observationIndex],
                                  m_zones.at(observations[observationIndex].laser), isContinuous);
    for (TrackId& id : m_trackIds)
        id = id == 0 ? ++m_lastId : id;
}

void SpatterTracker::endAllTracks()
{
    endTracksSeenBefore(m_currentTick + 1);
    m_lastFrame.reset();
}

std::vector<Trail> SpatterTracker::getTrails() const
{
    std::vector<Trail> trails;
    for (const Track& track : m_tracks)
        if (track.getLastObservation().tick == m_currentTick && track.getObservationCount() > 1)
            trails.push_back(track.getTrail());
    return trails;
}

} // namespace spatter
