#include "engine/camera/SimulatedMachine.h"

#include <opencv2/imgproc.hpp>

namespace spatter {
namespace {

using InjectedFault = SimulatorControls::Fault;

float getTransmission(InjectedFault fault)
{
    if (fault == InjectedFault::Soot)
        return 0.35F;
    return fault == InjectedFault::LongerExposureTime ? 2.5F : 1;
}

Frame applyDefocus(Frame frame, InjectedFault fault)
{
    if (fault == InjectedFault::Defocus)
        cv::GaussianBlur(frame.pixels, frame.pixels, {9, 9}, 2);
    return frame;
}

} // namespace

Frame SimulatedMachine::renderFrame(FrameIndex index, double energyDensity, SimulatorControls::Fault fault) const
{
    constexpr double pitchMm = 22;
    constexpr double logEnergyStdDev = 0.02;
    const double fps = *getInfo().fps;
    const double timeS = static_cast<double>(index) / fps;
    const int layer = static_cast<int>(timeS / layerS);
    const double lasingS = timeS - layer * layerS - (layerS - partCount * (exposureS + jumpS));

    std::vector<SimulatedVideoSource::SceneObject> subjects;
    if (lasingS >= 0) {
        const int part = static_cast<int>(lasingS / (exposureS + jumpS));
        const std::uint32_t seed = m_seed * 100'003 + layer * partCount + part;
        const double exposureEnergyDensity =
            energyDensity * std::exp(cv::RNG(seed * 0x9e3779b97f4a7c15U).gaussian(logEnergyStdDev));
        const auto addSubject = [&](std::uint32_t subjectSeed, double yMm) {
            const SimulationConfig exposure{.layerEnergies = {exposureEnergyDensity},
                                            .framesPerLayer = cvRound(exposureS * fps),
                                            .firstLayer = layer + 1,
                                            .seed = subjectSeed};
            subjects.push_back({SpatterSimulation(exposure, fps, {(part - 1) * pitchMm, yMm, 0}),
                                lasingS - part * (exposureS + jumpS)});
        };
        addSubject(seed, fault == InjectedFault::CameraShift ? -50 : 0);
        if (fault == InjectedFault::SecondZone)
            addSubject(~seed, -40);
    }
    return applyDefocus(m_simulator.renderFrame(index, subjects, getTransmission(fault)), fault);
}

SimulatedProductionMachine::SimulatedProductionMachine(std::uint32_t seed)
    : m_source(std::make_shared<const ProductionVideoSource>(
          ProductionConfig{.laserCount = 4, .partCount = 12, .layerCount = ProductionFault::maxLayer, .seed = seed})),
      m_simulation(m_source, &m_source->getSimulation())
{
}

PendingFrame SimulatedProductionMachine::fetchFrame(FrameIndex index, const SimulatorControls& controls)
{
    const SimulatorControls::Scope scope = controls.scope;
    const std::vector<ProductionFault> faults{
        {.energyFactor = controls.energyDensity / SimulatorControls::defaultEnergyDensity,
         .gasFlowFactor = controls.gasFlowFactor,
         .partIndex = scope == SimulatorControls::Scope::Part ? std::optional(faultyPartIndex) : std::nullopt,
         .laserIndex = scope == SimulatorControls::Scope::Laser ? std::optional(faultyLaserIndex) : std::nullopt}};
    if (faults != m_simulation->getConfig().faults) {
        ProductionConfig config = m_simulation->getConfig();
        config.faults = faults;
        m_simulation = std::make_shared<const ProductionSimulation>(config);
    }
    return [source = m_source, simulation = m_simulation, index, fault = controls.fault.load()] {
        Frame frame = applyDefocus(source->renderFrame(*simulation, index, getTransmission(fault)), fault);
        if (fault == InjectedFault::CameraShift)
            cv::warpAffine(frame.pixels.clone(), frame.pixels, cv::Matx23d(1, 0, 23, 0, 1, 67), frame.pixels.size(),
                           cv::INTER_NEAREST, cv::BORDER_REFLECT);
        return frame;
    };
}

} // namespace spatter
