#include "engine/video/simulation/SpatterSimulation.h"

#include <opencv2/core.hpp>

#include <cmath>
#include <numbers>

namespace spatter {
namespace {

constexpr double nominalEnergyDensity = 72.7; // J/mm³
constexpr double nominalDiameterUm = 60;
constexpr double nominalParticlesPerS = 3'000;
constexpr double nominalSpeedMmPerS = 3'600;
constexpr double gravityMmPerS2 = 9'810;
constexpr double gasSpeedMmPerS = 1'100; // Along x.
constexpr double scanSpeedMmPerS = 600;
constexpr double hatchMm = 0.1;
constexpr double partSideMm = 12;
constexpr double maxParticleLifetimeS = 0.05;
constexpr double slotDurationS = 0.001; // Each time slot has its own random stream.

/// Returns uncorrelated streams for adjacent values of `seed` and `slotIndex`, by a multiply-and-shift hash.
cv::RNG createRandomStream(std::uint32_t seed, std::int64_t slotIndex, std::uint64_t streamId)
{
    std::uint64_t state = (static_cast<std::uint64_t>(slotIndex) * 2 + streamId) ^ (std::uint64_t{seed} << 40U);
    for (int round = 0; round < 3; ++round)
        state = (state ^ (state >> 31U)) * 0x9e3779b97f4a7c15U + 1;
    return {state};
}

double sampleLogNormal(cv::RNG& random, double sigma)
{
    return std::exp(random.gaussian(sigma));
}

/// Goes from -1 to 1 and back as `phase` goes from 0 to 2.
double computeTriangleWave(double phase)
{
    return 1 - 2 * std::abs(phase - 2 * std::floor(phase / 2) - 1);
}

} // namespace

cv::Point3d Particle::computePosition(double timeS) const
{
    // Stokes drag: the velocity relaxes to the gas velocity minus the settling velocity.
    const double relaxationS = 0.035 * std::pow(diameterUm / nominalDiameterUm, 2);
    const cv::Point3d terminalVelocity(gasSpeedMmPerS, 0, -gravityMmPerS2 * relaxationS);
    const double ageS = std::max(timeS - ejectionTimeS, 0.0);
    return origin + terminalVelocity * ageS -
           (velocity - terminalVelocity) * relaxationS * std::expm1(-ageS / relaxationS);
}

double Particle::computeRadiance(double timeS) const
{
    const double ageS = timeS - ejectionTimeS;
    if (ageS < 0 || ageS > maxParticleLifetimeS || computePosition(timeS).z < 0)
        return 0;
    // A gray body that only radiates cools as (1 + t/τ)^(-1/3); Wien's approximation gives its visible radiance.
    const double relativeDiameter = diameterUm / nominalDiameterUm;
    const double inverseTemperatureRatio = std::cbrt(1 + ageS / (0.009 * relativeDiameter));
    return relativeDiameter * relativeDiameter * std::exp(-8 * (inverseTemperatureRatio - 1));
}

SpatterSimulation::SpatterSimulation(SimulationConfig config, double fps, cv::Point3d partCenter)
    : m_config(std::move(config)), m_partCenter(partCenter), m_exposureDurationS(m_config.framesPerLayer / fps),
      m_layerPeriodS((m_config.framesPerLayer + m_config.gapFrameCount) / fps)
{
}

std::optional<LaserState> SpatterSimulation::findLaserState(double timeS) const
{
    // The first layer is already in progress at time 0.
    const auto layer = static_cast<std::size_t>(std::max(timeS, 0.0) / m_layerPeriodS);
    const double elapsedS = timeS - static_cast<double>(layer) * m_layerPeriodS;
    if (layer >= m_config.layerEnergies.size() || elapsedS >= m_exposureDurationS)
        return std::nullopt;

    const double angle = static_cast<double>(m_config.firstLayer + layer) * 67 * std::numbers::pi / 180;
    const cv::Point3d scanDirection(std::cos(angle), std::sin(angle), 0);
    const cv::Point3d hatchDirection(-scanDirection.y, scanDirection.x, 0);
    const double trackPosition = elapsedS * scanSpeedMmPerS / partSideMm;
    const double trackIndex = std::floor(trackPosition);
    const double energyDensity = m_config.layerEnergies[layer];
    cv::RNG random = createRandomStream(m_config.seed, std::llround(timeS / slotDurationS - 0.25), 0);
    return LaserState{m_partCenter + (scanDirection * computeTriangleWave(trackPosition) +
                                      hatchDirection * computeTriangleWave(trackIndex * hatchMm / partSideMm + 0.3)) *
                                         (partSideMm / 2),
                      std::fmod(trackIndex, 2) == 0 ? scanDirection : -scanDirection, energyDensity,
                      2.2 * std::pow(energyDensity / nominalEnergyDensity, 0.3) * sampleLogNormal(random, 0.08)};
}

std::vector<Particle> SpatterSimulation::generateParticles(double startS, double endS) const
{
    std::vector<Particle> particles;
    for (auto slotIndex = std::llround((startS - maxParticleLifetimeS) / slotDurationS) - 1;
         static_cast<double>(slotIndex) * slotDurationS < endS; ++slotIndex)
        ejectParticles(slotIndex, particles);
    return particles;
}

void SpatterSimulation::ejectParticles(std::int64_t slotIndex, std::vector<Particle>& particles) const
{
    cv::RNG random = createRandomStream(m_config.seed, slotIndex, 1);
    const double rateMultiplier = sampleLogNormal(random, 0.45);
    const double endS = static_cast<double>(slotIndex + 1) * slotDurationS;
    double timeS = endS - slotDurationS;
    for (std::uint64_t particleIndex = 0;; ++particleIndex) {
        const std::optional<LaserState> laser = findLaserState(timeS + 1e-9);
        if (!laser)
            return;
        const double relativeEnergy = laser->energyDensity / nominalEnergyDensity;
        timeS -= std::log(1 - random.uniform(0.0, 1.0)) / (nominalParticlesPerS * relativeEnergy * rateMultiplier);
        if (timeS >= endS)
            return;

        // The vapor jet is tilted against the scan direction, and approaches the vertical as the keyhole deepens.
        cv::Point3d direction = cv::Point3d(0, 0, 1) - laser->heading * (0.7 / (0.4 + relativeEnergy));
        for (double* component : {&direction.x, &direction.y, &direction.z})
            *component += random.gaussian(0.5);
        direction.z = std::abs(direction.z);
        const double relativeDiameter = sampleLogNormal(random, 0.3) * std::pow(relativeEnergy, 0.1);
        const double speed = nominalSpeedMmPerS * sampleLogNormal(random, 0.35) * std::pow(relativeEnergy, 0.3) /
                             std::sqrt(relativeDiameter);
        particles.push_back({(static_cast<std::uint64_t>(slotIndex) << 12U) + particleIndex, timeS, laser->position,
                             direction * (speed / cv::norm(direction)), relativeDiameter * nominalDiameterUm});
    }
}

} // namespace spatter
