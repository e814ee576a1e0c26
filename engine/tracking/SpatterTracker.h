#pragma once

#include "engine/tracking/LaserAssignment.h"
#include "engine/tracking/Track.h"

#include <span>

namespace spatter {

/// Associates spatters between consecutive frames online. The model assumes that they start at the heated zone, move
/// smoothly and decay in intensity. It scales with the zone's radius and each spatter's speed, so it has no settings.
class SpatterTracker {
public:
    /// Only this many of a frame's brightest spatters are tracked, which bounds the time per frame.
    static constexpr std::size_t maxTrackedCount = 500;
    /// After this many frames, the tracks are nearly independent of the frame at which tracking began.
    static constexpr int warmUpFrameCount = 24;

    /// With `fps`, dropped frames are detected from the timestamps.
    explicit SpatterTracker(std::optional<double> fps) : m_fps(fps) {}

    /// Adds the next `measurement`, with the laser on or off. An out-of-order frame restarts tracking. With
    /// several lasers, `assignment` gives the zone from which each spatter starts.
    void addMeasurement(const Measurement& measurement, const LaserAssignment& assignment = {});
    /// Ends all tracks, as at the end of a recording.
    void endAllTracks();

    /// Returns true if there have been enough consecutive frames to observe a spatter's launch and confirm its
    /// trajectory.
    [[nodiscard]] bool canDetectTrajectories() const
    {
        return m_currentTick - m_startTick >= Track::launchObservationCount;
    }
    /// Returns the track ID of each spatter of the last frame, in their order. IDs start at 1.
    [[nodiscard]] std::span<const TrackId> getTrackIds() const { return m_trackIds; }
    /// Returns the laser of each of those tracks.
    [[nodiscard]] std::span<const int> getTrackLasers() const { return m_trackLasers; }
    /// Returns the tracks that may continue, including those occluded in the last one or two frames.
    [[nodiscard]] std::span<const Track> getActiveTracks() const { return m_tracks; }
    /// Returns the tracks ended by the last `addMeasurement` or `endAllTracks`.
    [[nodiscard]] std::span<const Track> getEndedTracks() const { return m_endedTracks; }
    /// Returns the recent positions of each spatter of the last frame that has an earlier observation.
    [[nodiscard]] std::vector<Trail> getTrails() const;

private:
    struct Association {
        float likelihoodRatio; ///< Relative to the hypothesis that the track has ended and the spatter is new.
        int trackIndex;
        int observationIndex;
    };

    /// Returns false if `measurement` is out of order, or too long after the previous frame for tracks to continue.
    bool advanceTo(const Measurement& measurement);
    void updateZones(const Measurement& measurement, const LaserAssignment& assignment, bool isContinuous);
    [[nodiscard]] float computeBirthDensity(const Observation& observation) const;
    void endTracksSeenBefore(TrackTime tick);
    [[nodiscard]] std::vector<Association> findCandidateAssociations(std::span<const Observation> observations) const;

    std::optional<double> m_fps;
    std::optional<Measurement> m_lastFrame; ///< Holds only the index and the time.
    /// The most recently detected zone, by laser number.
    std::array<std::optional<HeatedZone>, maxLaserCount + 1> m_zones;
    TrackTime m_startTick = 0; ///< The tick at which tracking last restarted.
    TrackTime m_currentTick = 0;
    TrackTime m_previousTick = 0; ///< The tick of the previous frame.
    TrackId m_lastId = 0;
    std::vector<TrackId> m_trackIds;
    std::vector<int> m_trackLasers;
    std::vector<Track> m_tracks;
    std::vector<Track> m_endedTracks;
};

} // namespace spatter
