#include "engine/camera/CameraBackends.h"
#include "engine/camera/FrameRateLimiter.h"
#include "engine/camera/SimulatedMachine.h"

#include <QDateTime>

namespace spatter {
namespace {

using Fault = SimulatorControls::Fault;

class SimulatedCamera final : public Camera {
public:
    using FrameFunction = std::function<PendingFrame(FrameIndex)>;

    SimulatedCamera(const VideoInfo& video, FrameFunction fetchFrame, std::shared_ptr<SimulatorControls> controls)
        : m_fetchFrame(std::move(fetchFrame)), m_controls(std::move(controls)), m_rateLimiter(*video.fps)
    {
        throwIfDisconnected();
        setInfo({video.size, *video.fps, true});
    }

    std::optional<CapturedFrame> grabFrame() override
    {
        const FrameIndex frameIndex = m_rateLimiter.waitForNextFrame();
        throwIfDisconnected();
        if (m_controls->fault != Fault::Frozen || !m_frame)
            m_frame = m_fetchFrame(frameIndex);
        return CapturedFrame{m_frame, m_rateLimiter.computeTimeS(frameIndex),
                             frameIndex - std::exchange(m_lastIndex, frameIndex) - 1};
    }

private:
    void throwIfDisconnected() const
    {
        if (m_controls->fault == Fault::Disconnected)
            throw Error(Error::tr("The simulated camera is unplugged."));
    }

    FrameFunction m_fetchFrame;
    std::shared_ptr<SimulatorControls> m_controls;
    FrameRateLimiter m_rateLimiter;
    PendingFrame m_frame;
    FrameIndex m_lastIndex = -1;
};

std::unique_ptr<Camera> openCouponMachine(SimulationConfig::Camera camera, std::uint32_t seed,
                                          const std::shared_ptr<SimulatorControls>& controls)
{
    const auto machine = std::make_shared<const SimulatedMachine>(camera, seed);
    const auto fetchFrame = [machine, controls](FrameIndex index) -> PendingFrame {
        return [machine, index, energyDensity = controls->energyDensity.load(), fault = controls->fault.load()] {
            return machine->renderFrame(index, energyDensity, fault);
        };
    };
    return std::make_unique<SimulatedCamera>(machine->getInfo(), fetchFrame, controls);
}

std::unique_ptr<Camera> openProductionMachine(std::uint32_t seed, const std::shared_ptr<SimulatorControls>& controls)
{
    const auto machine = std::make_shared<SimulatedProductionMachine>(seed);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - controls->startTime;
    const auto firstIndex = static_cast<FrameIndex>(elapsed.count() * *machine->getInfo().fps);
    return std::make_unique<SimulatedCamera>(
        machine->getInfo(), [=](FrameIndex index) { return machine->fetchFrame(firstIndex + index, *controls); },
        controls);
}

} // namespace

std::unique_ptr<Camera> openSimulator(const QString& target, const CameraSettings& settings)
{
    enum class Machine { Consumer, HighSpeed, Production };
    static constexpr EnumNames<Machine, 3> machineNames{{"consumer", "highspeed", SimulatorControls::productionTarget}};
    const auto seed = static_cast<std::uint32_t>(QDateTime::currentSecsSinceEpoch());
    if (runWithErrorContext(settings.address, [&] { return machineNames.parseName(target); }) == Machine::Production)
        return openProductionMachine(seed, settings.simulatorControls);
    return openCouponMachine(SimulationConfig::cameraNames.parseName(target), seed, settings.simulatorControls);
}

} // namespace spatter
