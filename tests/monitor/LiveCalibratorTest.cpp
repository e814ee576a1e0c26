#include "engine/monitor/LiveCalibrator.h"
#include "engine/camera/SimulatedMachine.h"
#include "engine/pipeline/VideoCalibration.h"
#include "engine/video/simulation/ProductionVideoSource.h"
#include "tests/support/Testing.h"

using namespace spatter;

namespace {

class LiveCalibratorTest : public QObject {
    Q_OBJECT

private slots:
    void waitsForLasingAndBuffersShortFirstExposure()
    {
        // The machine recoats for its first 1,000 frames, and then lases.
        const SimulatedMachine machine(SimulationConfig::Camera::HighSpeed);
        constexpr FrameRange exposure{5'000, 5'199};
        LiveCalibrator calibrator(1000, true);
        std::optional<Calibration> calibration;
        for (FrameIndex index = 0; !calibration && index < 10'000; index += 20) {
            const FrameIndex simulatedIndex = exposure.contains(index) ? 1'200 + index - exposure.first : index / 20;
            Frame frame = machine.renderFrame(simulatedIndex, SimulatorControls::defaultEnergyDensity,
                                              SimulatorControls::Fault::None);
            frame.index = index;
            frame.timeS = static_cast<double>(index) / 1000;
            calibration = calibrator.addFrame(frame, {});
        }
        QVERIFY(calibration && calibration->hasLasing());
        QCOMPARE(calibrator.getBufferedFrames().front().index, exposure.first);
    }

    void ignoresFlashesAndRecoaterBeforeFirstLasing()
    {
        ProductionVideoSource video({.laserCount = 2, .layerCount = 3, .recoatingS = 4, .resolutionScale = 0.75});
        const double fps = *video.getInfo().fps;
        const FrameIndex firstLasingFrame = video.getSimulation().computeFrameRange(2, 2).first;
        LiveCalibrator calibrator(fps, true);
        std::optional<Calibration> calibration;
        FrameIndex index = firstLasingFrame - std::llround(3.8 * fps);
        for (; !calibration; index += 8) {
            Frame frame = video.readFrame(index);
            frame.timeS = static_cast<double>(index) / fps;
            calibration = calibrator.addFrame(frame, {});
        }
        QCOMPARE_GT(index, firstLasingFrame);
        QCOMPARE_LT(index, firstLasingFrame + std::llround(2.5 * fps));
        const CalibratedLevels expected = calibrateVideo(video, {}).profile.levels;
        VERIFY_NEAR(calibration->profile.levels.threshold / expected.threshold, 1, 0.15);
        VERIFY_NEAR(calibration->profile.levels.zoneRadiusPx / expected.zoneRadiusPx, 1, 0.2);
    }
};

} // namespace

SPATTER_TEST_MAIN(LiveCalibratorTest)
#include "LiveCalibratorTest.moc"
