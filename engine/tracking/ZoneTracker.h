#pragma once

#include "engine/tracking/LaserAssignment.h"
#include "engine/tracking/ScanField.h"

#include <array>
#include <bitset>

namespace spatter {

/// Associates heated zones with lasers, by their continuity in time and by each laser's scan field. A zone becomes a
/// new laser only once it has persisted while every known laser was on as well.
class ZoneTracker {
public:
    struct Association {
        int laser = noLaser;       ///< Starts at 1.
        bool isPersistent = false; ///< True for a laser, and for an unconfirmed zone that an earlier frame had as well.
    };

    /// `scanFields` are those of the lasers 1 to n, if they are known.
    explicit ZoneTracker(const std::vector<ScanField>& scanFields = {});

    /// Returns an association for each of the next frame's `zones`, valid until the next call. `periodS` is the time
    /// between frames.
    const std::vector<Association>& addZones(const std::vector<HeatedZone>& zones, double timeS, double periodS);

    [[nodiscard]] int getLaserCount() const { return static_cast<int>(m_lasers.size()); }
    [[nodiscard]] std::vector<ScanField> collectScanFields() const;

private:
    struct ZoneTrack {
        ScanField scanField;
        cv::Point2f position;
        std::optional<double> lastTimeS;
        double stepPx = 0; ///< The running mean of the displacement between frames, without jumps.

        void addZone(const HeatedZone& zone, double timeS);
        [[nodiscard]] double computeContinuityDensity(const HeatedZone& zone) const;
    };

    /// A zone that no laser accounts for.
    struct Candidate {
        ZoneTrack track;
        double firstTimeS = 0;
        int frameCount = 0;
        /// For each laser, the number of those frames in which it was on too.
        std::array<int, maxLaserCount> concurrentFrameCounts{};
    };

    using LaserScores = std::array<double, maxLaserCount>;

    struct Match {
        double score;
        int trackIndex; ///< The lasers come first, then the candidates.
        int zoneIndex;
    };

    [[nodiscard]] bool isActive(const ZoneTrack& laser) const;
    /// Returns the unnormalized probability that `zone` belongs to each laser.
    [[nodiscard]] LaserScores computeScores(const HeatedZone& zone) const;
    [[nodiscard]] std::vector<Match> listMatches(const std::vector<HeatedZone>& zones,
                                                 const std::vector<LaserScores>& scores) const;
    /// Corrects the greedy matching, which may cross two lasers that jump in the same frame.
    void swapCrossedMatches(const std::vector<LaserScores>& scores, std::vector<int>& trackIndices) const;
    /// Returns the track index of each of `zones`, or -1.
    [[nodiscard]] std::vector<int> matchZones(const std::vector<HeatedZone>& zones) const;
    void addToLaser(int laserIndex, const HeatedZone& zone, int zoneIndex);
    void addToCandidate(Candidate& candidate, const HeatedZone& zone, int zoneIndex);
    [[nodiscard]] std::optional<int> findLaserFor(const Candidate& candidate, const HeatedZone& zone) const;

    std::vector<ZoneTrack> m_lasers;
    std::vector<Candidate> m_candidates;
    std::vector<Association> m_associations;
    std::bitset<maxLaserCount> m_isLaserOn; ///< In the current frame.
    double m_timeS = 0;
    double m_periodS = 0;
};

} // namespace spatter
