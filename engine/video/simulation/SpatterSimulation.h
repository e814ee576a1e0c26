#pragma once

#include "engine/video/simulation/SimulationConfig.h"

#include <opencv2/core/types.hpp>

#include <optional>
#include <vector>

namespace spatter {

// Lengths are in millimeters and times in seconds; z points up from the center of the build plate.

/// A molten spatter particle, subject to gas drag and radiative cooling.
struct Particle {
    std::uint64_t id = 0;
    double ejectionTimeS = 0;
    cv::Point3d origin;
    cv::Point3d velocity;
    double diameterUm = 0;

    [[nodiscard]] cv::Point3d computePosition(double timeS) const;
    /// Returns the relative radiance at `timeS`: 1 for a particle of nominal size at ejection, and 0 before ejection
    /// and after landing.
    [[nodiscard]] double computeRadiance(double timeS) const;
};

struct LaserState {
    cv::Point3d position;
    cv::Point3d heading;
    double energyDensity = 0;
    double heatedZoneRadiusMm = 0; ///< Varies randomly over time.
};

/// The physical model of a simulation. Every result depends only on the seed and the time, which allows random access.
/// The model is plausible, but not fitted to any machine.
class SpatterSimulation {
public:
    SpatterSimulation(SimulationConfig config, double fps, cv::Point3d partCenter = {});

    /// Returns `std::nullopt` while the laser is off at `timeS`, as between layers.
    [[nodiscard]] std::optional<LaserState> findLaserState(double timeS) const;
    /// Returns all particles that may be visible between `startS` and `endS`.
    [[nodiscard]] std::vector<Particle> generateParticles(double startS, double endS) const;

private:
    void ejectParticles(std::int64_t slotIndex, std::vector<Particle>& particles) const;

    SimulationConfig m_config;
    cv::Point3d m_partCenter;
    double m_exposureDurationS;
    double m_layerPeriodS;
};

} // namespace spatter
