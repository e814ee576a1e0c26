#include "engine/tracking/ZoneTracker.h"

#include "engine/core/LaserOffGap.h"
#include "engine/tracking/HeavyTailedDensities.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace spatter {
namespace {

constexpr int confirmationFrameCount = 5;
constexpr double confirmationS = 0.02;
constexpr double minFieldDurationS = 0.1;
/// A candidate expires after this long without its zone. It covers the turn between two scan vectors.
constexpr double candidateTimeoutS = 0.003;
constexpr double candidateTimeoutPeriods = 2.5;
/// A second zone within this many radii of a larger one is a part of its plume or smear.
constexpr double minLaserDistanceInRadii = 3;

// The odds of being on in a frame, for a laser that was just on, and for one that was idle.
constexpr double activeOdds = 10;
constexpr double idleOdds = 0.05;
constexpr double jumpProbability = 0.01;
constexpr double foreignFieldWeight = 0.05; // A laser seldom enters the scan field of another.

bool isFragmentOfLargerZone(const std::vector<HeatedZone>& zones, int zoneIndex)
{
    return std::ranges::any_of(zones | std::views::take(zoneIndex), [&](const HeatedZone& largerZone) {
        return cv::norm(largerZone.center - zones[zoneIndex].center) <
               minLaserDistanceInRadii * getZoneScalePx(largerZone);
    });
}

} // namespace

void ZoneTracker::ZoneTrack::addZone(const HeatedZone& zone, double timeS)
{
    if (lastTimeS)
        stepPx += (std::min(cv::norm(zone.center - position), 2 * stepPx + getZoneScalePx(zone)) - stepPx) / 8;
    position = zone.center;
    lastTimeS = timeS;
    scanField.addZone(zone);
}

double ZoneTracker::ZoneTrack::computeContinuityDensity(const HeatedZone& zone) const
{
    const auto scalePx = static_cast<float>(stepPx + getZoneScalePx(zone));
    return computeStudentDensity(zone.center - position, scalePx * scalePx);
}

ZoneTracker::ZoneTracker(const std::vector<ScanField>& scanFields)
{
    m_lasers.reserve(maxLaserCount);
    for (const ScanField& scanField : scanFields | std::views::take(maxLaserCount))
        m_lasers.push_back({.scanField = scanField});
}

std::vector<ScanField> ZoneTracker::collectScanFields() const
{
    return m_lasers | std::views::transform(&ZoneTrack::scanField) | std::ranges::to<std::vector>();
}

bool ZoneTracker::isActive(const ZoneTrack& laser) const
{
    return laser.lastTimeS && std::abs(m_timeS - *laser.lastTimeS) <= defaultMaxJumpS + 1.5 * m_periodS;
}

ZoneTracker::LaserScores ZoneTracker::computeScores(const HeatedZone& zone) const
{
    double maxZoneCount = 0;
    for (const ZoneTrack& laser : m_lasers)
        maxZoneCount = std::max(maxZoneCount, laser.scanField.getZoneCount());
    // The field of a briefly observed, possibly false laser must not attract the zones of the others.
    const double minZoneCount =
        std::min(maxZoneCount / 10, std::max(minFieldDurationS / m_periodS, 2.0 * confirmationFrameCount));
    LaserScores fieldDensities{};
    for (const auto& [laser, fieldDensity] : std::views::zip(m_lasers, fieldDensities))
        fieldDensity = laser.scanField.getZoneCount() >= minZoneCount ? laser.scanField.computeDensity(zone) : 0;
    const double maxFieldDensity = std::max(std::ranges::max(fieldDensities), std::numeric_limits<double>::min());

    LaserScores scores{};
    for (const auto& [laser, fieldDensity, score] : std::views::zip(m_lasers, fieldDensities, scores))
        score =
            isActive(laser)
                ? activeOdds * std::max(fieldDensity / maxFieldDensity, foreignFieldWeight) *
                      ((1 - jumpProbability) * laser.computeContinuityDensity(zone) + jumpProbability * fieldDensity)
                : idleOdds * fieldDensity;
    return scores;
}

std::vector<ZoneTracker::Match> ZoneTracker::listMatches(const std::vector<HeatedZone>& zones,
                                                         const std::vector<LaserScores>& scores) const
{
    const bool hasExtraZone =
        std::ssize(zones) > std::ranges::count_if(m_lasers, [this](const ZoneTrack& laser) { return isActive(laser); });
    std::vector<Match> matches;
    for (int zoneIndex = 0; zoneIndex < std::ssize(scores); ++zoneIndex) {
        for (int index = 0; index < getLaserCount(); ++index)
            matches.push_back({scores[zoneIndex].at(index), index, zoneIndex});
        for (int index = 0; index < std::ssize(m_candidates); ++index)
            if (hasExtraZone || m_candidates[index].frameCount > 1)
                matches.push_back(
                    {activeOdds / 2 * m_candidates[index].track.computeContinuityDensity(zones[zoneIndex]),
                     getLaserCount() + index, zoneIndex});
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    return matches;
}

void ZoneTracker::swapCrossedMatches(const std::vector<LaserScores>& scores, std::vector<int>& trackIndices) const
{
    const auto isLaser = [this](int trackIndex) { return trackIndex >= 0 && trackIndex < getLaserCount(); };
    // Each swap raises the product of the scores, so the loop ends.
    for (bool hasSwapped = true; std::exchange(hasSwapped, false);) {
        for (std::size_t first = 0; first < scores.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                int& firstLaser = trackIndices[first];
                int& secondLaser = trackIndices[second];
                if (isLaser(firstLaser) && isLaser(secondLaser) &&
                    scores[first].at(secondLaser) * scores[second].at(firstLaser) >
                        scores[first].at(firstLaser) * scores[second].at(secondLaser)) {
                    std::swap(firstLaser, secondLaser);
                    hasSwapped = true;
                }
            }
        }
    }
}

std::vector<int> ZoneTracker::matchZones(const std::vector<HeatedZone>& zones) const
{
    const auto scores = zones | std::views::take(2 * maxLaserCount) |
                        std::views::transform([this](const HeatedZone& zone) { return computeScores(zone); }) |
                        std::ranges::to<std::vector>();
    std::vector<int> trackIndices(zones.size(), -1);
    bool isFirstMatch = true;
    for (const auto& [score, trackIndex, zoneIndex] : listMatches(zones, scores)) {
        if (trackIndices[zoneIndex] >= 0 || std::ranges::contains(trackIndices, trackIndex))
            continue;
        const HeatedZone& zone = zones[zoneIndex];
        if (trackIndex >= getLaserCount()) {
            // Unlike a laser, a candidate cannot jump, or false zones all over the frame would confirm it.
            const ZoneTrack& track = m_candidates[trackIndex - getLaserCount()].track;
            if (cv::norm(zone.center - track.position) > 3 * track.stepPx + 8 * getZoneScalePx(zone))
                continue;
        } else if (const ZoneTrack& laser = m_lasers[trackIndex];
                   !isFirstMatch && !isActive(laser) && !laser.scanField.isNear(zone)) {
            continue; // An additional zone outside the scan field may be false, so it must persist first.
        }
        trackIndices[zoneIndex] = trackIndex;
        isFirstMatch = false;
    }
    swapCrossedMatches(scores, trackIndices);
    return trackIndices;
}

void ZoneTracker::addToLaser(int laserIndex, const HeatedZone& zone, int zoneIndex)
{
    m_lasers[laserIndex].addZone(zone, m_timeS);
    m_isLaserOn.set(laserIndex);
    m_associations[zoneIndex] = {laserIndex + 1, true};
}

std::optional<int> ZoneTracker::findLaserFor(const Candidate& candidate, const HeatedZone& zone) const
{
    std::optional<int> bestIndex;
    const std::array scores = computeScores(zone);
    bool isConcurrentWithAll = true;
    for (int index = 0; index < getLaserCount(); ++index) {
        if (2 * candidate.concurrentFrameCounts.at(index) >= candidate.frameCount)
            continue;
        isConcurrentWithAll = false;
        if (!m_isLaserOn[index] && (!bestIndex || scores.at(index) > scores.at(*bestIndex)))
            bestIndex = index;
    }
    return isConcurrentWithAll && getLaserCount() < maxLaserCount ? getLaserCount() : bestIndex;
}

void ZoneTracker::addToCandidate(Candidate& candidate, const HeatedZone& zone, int zoneIndex)
{
    candidate.track.addZone(zone, m_timeS);
    m_associations[zoneIndex].isPersistent = ++candidate.frameCount > 1;
    for (int index = 0; index < getLaserCount(); ++index)
        candidate.concurrentFrameCounts.at(index) += m_isLaserOn[index] ? 1 : 0;
    if (candidate.frameCount < confirmationFrameCount || m_timeS - candidate.firstTimeS < confirmationS)
        return;
    const std::optional<int> laserIndex = findLaserFor(candidate, zone);
    if (!laserIndex)
        return;
    if (*laserIndex == getLaserCount()) {
        m_lasers.push_back(candidate.track);
        // The other candidates are younger or of similar age, so they were concurrent with this one.
        for (Candidate& otherCandidate : m_candidates)
            otherCandidate.concurrentFrameCounts.at(*laserIndex) =
                std::min(otherCandidate.frameCount, candidate.frameCount);
    }
    addToLaser(*laserIndex, zone, zoneIndex);
    candidate.track.lastTimeS.reset();
}

const std::vector<ZoneTracker::Association>& ZoneTracker::addZones(const std::vector<HeatedZone>& zones, double timeS,
                                                                   double periodS)
{
    m_timeS = timeS;
    m_periodS = periodS;
    m_isLaserOn.reset();
    m_associations.assign(zones.size(), {});
    std::erase_if(m_candidates, [&](const Candidate& candidate) {
        return !candidate.track.lastTimeS || std::abs(timeS - *candidate.track.lastTimeS) >
                                                 std::max(candidateTimeoutS, candidateTimeoutPeriods * periodS);
    });
    if (zones.empty())
        return m_associations;
    if (m_lasers.empty())
        m_lasers.push_back({.position = zones.front().center, .lastTimeS = timeS});
    if (zones.size() == 1 && m_lasers.size() == 1 && m_candidates.empty()) {
        addToLaser(0, zones.front(), 0);
        return m_associations;
    }

    const int laserCount = getLaserCount();
    const std::vector<int> trackIndices = matchZones(zones);
    for (int zoneIndex = 0; zoneIndex < std::ssize(zones); ++zoneIndex)
        if (trackIndices[zoneIndex] >= 0 && trackIndices[zoneIndex] < laserCount)
            addToLaser(trackIndices[zoneIndex], zones[zoneIndex], zoneIndex);
    for (int zoneIndex = 0; zoneIndex < std::ssize(zones); ++zoneIndex) {
        const int trackIndex = trackIndices[zoneIndex];
        if ((trackIndex >= 0 && trackIndex < laserCount) || isFragmentOfLargerZone(zones, zoneIndex))
            continue;
        if (trackIndex >= 0)
            addToCandidate(m_candidates[trackIndex - laserCount], zones[zoneIndex], zoneIndex);
        else if (std::ssize(m_candidates) < maxLaserCount)
            addToCandidate(m_candidates.emplace_back(Candidate{.firstTimeS = timeS}), zones[zoneIndex], zoneIndex);
    }
    return m_associations;
}

} // namespace spatter
