#pragma once

#include "engine/camera/Camera.h"
#include "engine/video/simulation/ProductionVideoSource.h"
#include "engine/video/simulation/SimulatedVideoSource.h"

namespace spatter {

/// An endless simulated build with three parts per layer. It is thread-safe.
class SimulatedMachine {
public:
    static constexpr int partCount = 3;
    static constexpr double exposureS = 0.8;
    static constexpr double jumpS = 0.2;
    static constexpr double layerS = 4; ///< including the recoating at its start

    explicit SimulatedMachine(SimulationConfig::Camera camera, std::uint32_t seed = 1)
        : m_simulator({.camera = camera}), m_seed(seed)
    {
    }

    [[nodiscard]] const VideoInfo& getInfo() const { return m_simulator.getInfo(); }
    /// Renders frame `index` at `energyDensity` in J/mm³. A `fault` that affects the stream, not the image, is ignored.
    [[nodiscard]] Frame renderFrame(FrameIndex index, double energyDensity, SimulatorControls::Fault fault) const;

private:
    SimulatedVideoSource m_simulator;
    std::uint32_t m_seed;
};

/// An endless simulated production build with four lasers and twelve parts.
class SimulatedProductionMachine {
public:
    static constexpr int faultyPartIndex = 6;
    static constexpr int faultyLaserIndex = 1;

    explicit SimulatedProductionMachine(std::uint32_t seed = 1);

    [[nodiscard]] const VideoInfo& getInfo() const { return m_source->getInfo(); }
    /// Returns frame `index` with the current values of `controls`. It may outlive the machine. The faults that affect
    /// the stream, and `SimulatorControls::Fault::SecondZone`, are ignored.
    [[nodiscard]] PendingFrame fetchFrame(FrameIndex index, const SimulatorControls& controls);

private:
    std::shared_ptr<const ProductionVideoSource> m_source;
    std::shared_ptr<const ProductionSimulation> m_simulation; ///< With the latest controls as its only fault.
};

} // namespace spatter
