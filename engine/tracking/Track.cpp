#include "engine/tracking/Track.h"

#include "engine/tracking/HeavyTailedDensities.h"

#include "engine/core/Geometry.h"

#include <cmath>
#include <utility>

namespace spatter {
namespace {

constexpr float centroidErrorPx = 0.45F;
constexpr float relativeSpeedSigma = 0.08F; // Per frame, as a fraction of the speed.
constexpr float minVelocitySigmaPx = 0.15F; // Per frame, independent of the speed.
constexpr float nominalDecayRate = 0.2F;    // Of the log intensity, per frame.
constexpr float decayRateSigma = 0.2F;
constexpr float gateSigmas = 6;
constexpr float defaultStepPx = 10;

float computeSquare(float value)
{
    return value * value;
}

} // namespace

Track::Track(TrackId id, const Observation& firstObservation, std::optional<HeatedZone> zone, bool isStartObserved)
    : m_id(id), m_zone(zone), m_isStartObserved(isStartObserved), m_firstObservation(firstObservation),
      m_launchObservation(firstObservation), m_previousObservation(firstObservation),
      m_lastObservation(firstObservation), m_position(firstObservation.position),
      m_recentPositions{firstObservation.position}
{
}

Track::Covariance Track::predictCovariance(float elapsedTicks) const
{
    const auto& [positionVariance, crossCovariance, velocityVariance] = m_covariance;
    const float processNoise = elapsedTicks * (computeSquare(minVelocitySigmaPx) +
                                               computeSquare(relativeSpeedSigma) * m_velocity.dot(m_velocity));
    const float predictedVelocityVariance = velocityVariance + processNoise;
    return {positionVariance + elapsedTicks * (2 * crossCovariance + elapsedTicks * predictedVelocityVariance),
            crossCovariance + elapsedTicks * predictedVelocityVariance, predictedVelocityVariance};
}

Track::PredictedState Track::predictState(TrackTime tick) const
{
    PredictedState state;
    state.m_track = this;
    state.m_elapsedTicks = static_cast<float>(tick - m_lastObservation.tick);
    state.m_center = m_position + m_velocity * state.m_elapsedTicks;
    if (m_observationCount > 1) {
        state.m_variance = predictCovariance(state.m_elapsedTicks).positionVariance + computeSquare(centroidErrorPx);
        state.m_squaredGateRadius = computeSquare(gateSigmas) * state.m_variance;
    } else {
        const float maxStepPx =
            m_zone ? static_cast<float>(cv::norm(m_position - m_zone->center)) * 1.5F + m_zone->radiusPx
                   : gateSigmas * defaultStepPx;
        state.m_squaredGateRadius = computeSquare(maxStepPx * state.m_elapsedTicks);
    }
    return state;
}

float Track::computeFirstStepLikelihood(cv::Point2f step) const
{
    const cv::Point2f ray = m_zone ? m_position - m_zone->center : cv::Point2f();
    const float distance = std::sqrt(ray.dot(ray));
    if (distance < 1)
        return computeStudentDensity(step, computeSquare(defaultStepPx));

    // A spatter moves radially away from the zone, whose center is known to a fraction of its radius.
    const float radialStep = step.dot(ray) / distance;
    const float tangentialStep = computeCrossProduct(ray, step) / distance;
    const float radius = m_zone->radiusPx;
    const float tangentialSigma = 2 * centroidErrorPx + std::abs(radialStep) * (0.25F * radius / distance + 0.05F);

    // A new spatter was still within the zone's glare one frame ago, which constrains its speed. An older one may have
    // any lower speed.
    const float newPrior = m_isStartObserved ? 0.5F : 0.1F;
    const float newLikelihood = computeStudentDensity(radialStep - (distance - radius), radius);
    const float olderLikelihood = computeStudentDensity(radialStep - distance / 4, distance / 4);
    return computeStudentDensity(tangentialStep, tangentialSigma) *
           (newPrior * newLikelihood + (1 - newPrior) * olderLikelihood);
}

float Track::PredictedState::computeLikelihood(const Observation& observation) const
{
    const cv::Point2f offset = observation.position - m_center;
    const float positionLikelihood =
        m_track->m_observationCount > 1
            ? computeStudentDensity(offset, m_variance)
            : m_track->computeFirstStepLikelihood(offset / m_elapsedTicks) / computeSquare(m_elapsedTicks);
    const float decay = m_track->m_lastObservation.logIntensity - observation.logIntensity;
    return positionLikelihood *
           computeStudentDensity(decay - nominalDecayRate * m_elapsedTicks, decayRateSigma * m_elapsedTicks);
}

void Track::addObservation(const Observation& observation)
{
    const auto elapsedTicks = static_cast<float>(observation.tick - m_lastObservation.tick);
    const float measurementVariance = computeSquare(centroidErrorPx);
    if (m_observationCount == 1) {
        m_velocity = (observation.position - m_position) / elapsedTicks;
        m_position = observation.position;
        m_covariance = {measurementVariance, measurementVariance / elapsedTicks,
                        2 * measurementVariance / computeSquare(elapsedTicks)};
    } else {
        const auto [positionVariance, crossCovariance, velocityVariance] = predictCovariance(elapsedTicks);
        const cv::Point2f predictedPosition = m_position + m_velocity * elapsedTicks;
        const cv::Point2f innovation = observation.position - predictedPosition;
        // A large innovation is more likely two spatters merged into one blob than a change of direction, so it is
        // downweighted.
        const float innovationVariance =
            std::max(positionVariance + measurementVariance, innovation.dot(innovation) / 12);
        m_position = predictedPosition + innovation * (positionVariance / innovationVariance);
        m_velocity += innovation * (crossCovariance / innovationVariance);
        m_covariance = {positionVariance - positionVariance * positionVariance / innovationVariance,
                        crossCovariance - positionVariance * crossCovariance / innovationVariance,
                        velocityVariance - crossCovariance * crossCovariance / innovationVariance};
    }
    m_recentPositions.at(m_observationCount++ % trailLength) = observation.position;
    m_previousObservation = std::exchange(m_lastObservation, observation);
    if (m_observationCount <= launchObservationCount)
        m_launchObservation = observation;
}

Trail Track::getTrail() const
{
    Trail positions;
    for (int observationIndex = std::max(m_observationCount - trailLength, 0); observationIndex < m_observationCount;
         ++observationIndex)
        positions.push_back(m_recentPositions.at(observationIndex % trailLength));
    return positions;
}

} // namespace spatter
