#pragma once

#include "engine/core/Measurement.h"

#include <array>

namespace spatter {

using TrackId = std::int64_t;
/// A time in ticks of one frame period. Unlike a frame index, it includes dropped frames.
using TrackTime = std::int64_t;
/// A spatter's recent positions, oldest first.
using Trail = std::vector<cv::Point2f>;

/// One detection of a spatter in one frame.
struct Observation {
    FrameIndex frame = 0;
    TrackTime tick = 0;
    cv::Point2f position;
    int areaPx = 0;
    float logIntensity = 0;
    int laser = 1; ///< The laser that most probably ejected it.
};

/// One spatter's observations and the filter state that predicts the next.
class Track {
public:
    /// The observation count that confirms a trajectory: two may match by chance, but the third must lie at the
    /// predicted position.
    static constexpr int launchObservationCount = 3;

    /// `zone` is the spatter's most likely origin. `isStartObserved` is false if it may have been launched before
    /// tracking began.
    Track(TrackId id, const Observation& firstObservation, std::optional<HeatedZone> zone, bool isStartObserved);

    /// The track's predicted position and variance at one time.
    class PredictedState {
    public:
        /// A fast gating test: a `position` that fails it cannot be associated with this track.
        [[nodiscard]] bool isWithinGate(cv::Point2f position) const
        {
            return (position - m_center).dot(position - m_center) < m_squaredGateRadius;
        }
        /// Returns the probability density of `observation`, per square pixel and unit of log intensity.
        [[nodiscard]] float computeLikelihood(const Observation& observation) const;

    private:
        friend class Track;

        const Track* m_track = nullptr;
        float m_elapsedTicks = 1;
        cv::Point2f m_center;
        float m_variance = 0;
        float m_squaredGateRadius = 0;
    };

    /// Returns the predicted state at `tick`, which is valid until the track is modified or moved.
    [[nodiscard]] PredictedState predictState(TrackTime tick) const;
    void addObservation(const Observation& observation);

    [[nodiscard]] TrackId getId() const { return m_id; }
    /// Returns the laser of the first observation, which is the nearest to its zone.
    [[nodiscard]] int getLaser() const { return m_firstObservation.laser; }
    [[nodiscard]] int getObservationCount() const { return m_observationCount; }
    [[nodiscard]] const Observation& getFirstObservation() const { return m_firstObservation; }
    [[nodiscard]] const Observation& getLastObservation() const { return m_lastObservation; }
    /// Returns the second to last observation, or the first if there is only one.
    [[nodiscard]] const Observation& getPreviousObservation() const { return m_previousObservation; }
    /// Returns the latest of the first `launchObservationCount` observations.
    [[nodiscard]] const Observation& getLaunchObservation() const { return m_launchObservation; }
    /// Returns true if the track was observed from its start, and for long enough to exclude a chance alignment.
    [[nodiscard]] bool isTrajectory() const
    {
        return m_isStartObserved && m_observationCount >= launchObservationCount;
    }
    [[nodiscard]] Trail getTrail() const;

private:
    /// A constant-velocity Kalman filter's covariance, which is the same along both axes.
    struct Covariance {
        float positionVariance = 0;
        float crossCovariance = 0;
        float velocityVariance = 0;
    };

    static constexpr int trailLength = 16;

    [[nodiscard]] Covariance predictCovariance(float elapsedTicks) const;
    [[nodiscard]] float computeFirstStepLikelihood(cv::Point2f step) const;

    TrackId m_id;
    std::optional<HeatedZone> m_zone;
    bool m_isStartObserved;
    int m_observationCount = 1;
    Observation m_firstObservation;
    Observation m_launchObservation;
    Observation m_previousObservation;
    Observation m_lastObservation;
    cv::Point2f m_position;
    cv::Point2f m_velocity; ///< In pixels per tick.
    Covariance m_covariance;
    std::array<cv::Point2f, trailLength> m_recentPositions; ///< A ring buffer, indexed by observation number.
};

} // namespace spatter
