#pragma once

#include <atomic>
#include <chrono>

namespace spatter {

/// Simulator parameters that can be changed while it runs.
struct SimulatorControls {
    enum class Fault { None, Soot, LongerExposureTime, Defocus, CameraShift, SecondZone, Frozen, Disconnected };
    /// What the energy density and the gas flow of the production machine apply to.
    enum class Scope { Build, Part, Laser };
    static constexpr double defaultEnergyDensity = 73;
    /// The simulator's address target for the production machine.
    static constexpr const char* productionTarget = "production";

    std::atomic<double> energyDensity = defaultEnergyDensity; ///< J/mm³
    std::atomic<Fault> fault = Fault::None;
    std::atomic<double> gasFlowFactor = 1; ///< Only for the production machine.
    std::atomic<Scope> scope = Scope::Build;
    /// The production machine builds from this time on, also while its camera is closed.
    std::chrono::steady_clock::time_point startTime = std::chrono::steady_clock::now();
};

} // namespace spatter
