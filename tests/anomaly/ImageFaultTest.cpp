#include "engine/anomaly/BuildAnalyzer.h"
#include "engine/calibrate/Calibration.h"
#include "engine/camera/SimulatedMachine.h"
#include "engine/measure/FrameMeasurer.h"
#include "tests/support/Testing.h"

#include <opencv2/imgproc.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

using InjectedFault = SimulatorControls::Fault;
constexpr double nominalEnergyDensity = SimulatorControls::defaultEnergyDensity;

/// Provides a calibrated camera of the simulated machine and its reference model.
class SimulatedCameraFixture {
public:
    explicit SimulatedCameraFixture(SimulationConfig::Camera camera)
        : m_machine(camera), m_stride(camera == SimulationConfig::Camera::HighSpeed ? 4 : 1),
          m_fps(*m_machine.getInfo().fps / m_stride)
    {
        std::vector<Frame> sample;
        sample.reserve(16);
        for (int index = 0; index < 16; ++index)
            sample.push_back(
                renderFrame(std::llround((1.05 + 0.18 * index) * m_fps), nominalEnergyDensity, InjectedFault::None));
        const Calibration calibration = calibrateFrames(sample, m_fps, {});
        m_measurer.emplace(calibration.backgroundModel, calibration.profile);
        m_nominalMeasurements = measureLayers(0, 4, nominalEnergyDensity, InjectedFault::None);
        BuildAnalyzer referenceAnalyzer({.referenceLayerCount = 3}, calibration.profile, m_fps);
        for (const Measurement& measurement : m_nominalMeasurements)
            referenceAnalyzer.addMeasurement(measurement);
        m_reference = referenceAnalyzer.getSettings().reference;
    }

    /// Returns the status changes in `layerCount` layers with `energy` and `fault` that follow the nominal layers.
    [[nodiscard]] std::vector<MonitorStatus> monitorLayers(int layerCount, double energy, InjectedFault fault) const
    {
        BuildAnalyzer analyzer({m_reference}, m_reference->profile, m_fps);
        for (const Measurement& measurement : m_nominalMeasurements)
            analyzer.addMeasurement(measurement);
        std::vector<MonitorStatus> changes{analyzer.getStatus()};
        for (const Measurement& measurement : measureLayers(4, layerCount, energy, fault)) {
            analyzer.addMeasurement(measurement);
            if (!analyzer.getStatus().hasSameState(changes.back()))
                changes.push_back(analyzer.getStatus());
        }
        return changes;
    }

private:
    [[nodiscard]] Frame renderFrame(FrameIndex index, double energy, InjectedFault fault) const
    {
        Frame frame = m_machine.renderFrame(index * m_stride, energy, fault);
        frame.index = index;
        return frame;
    }

    [[nodiscard]] std::vector<Measurement> measureLayers(int firstLayer, int layerCount, double energy,
                                                         InjectedFault fault) const
    {
        const FrameIndex framesPerLayer = std::llround(SimulatedMachine::layerS * m_fps);
        std::vector<Measurement> measurements(layerCount * framesPerLayer);
        runParallelFor(measurements.size(), {}, [&](std::size_t index) {
            measurements[index] = m_measurer->measureFrame(
                renderFrame(firstLayer * framesPerLayer + static_cast<FrameIndex>(index), energy, fault));
        });
        return measurements;
    }

    SimulatedMachine m_machine;
    int m_stride; ///< The high-speed camera runs at a quarter of its rate, which shortens the test.
    double m_fps;
    std::optional<FrameMeasurer> m_measurer;
    std::vector<Measurement> m_nominalMeasurements;
    std::shared_ptr<const ReferenceModel> m_reference;
};

QString formatStatusChanges(const std::vector<MonitorStatus>& changes)
{
    QStringList lines;
    for (const MonitorStatus& status : changes)
        lines << QString::number(status.timeS) + ' ' + stateNames.getName(status.state) + ' ' + status.formatReason();
    return lines.join('\n');
}

class ImageFaultTest : public QObject {
    Q_OBJECT

    std::array<SimulatedCameraFixture, 2> m_fixtures{SimulatedCameraFixture(SimulationConfig::Camera::Consumer),
                                                     SimulatedCameraFixture(SimulationConfig::Camera::HighSpeed)};

private slots:
    void identifiesImageFaultWithoutAlarm_data()
    {
        QTest::addColumn<int>("camera");
        QTest::addColumn<InjectedFault>("fault");
        QTest::addColumn<UnavailableReason>("expected");
        for (const int camera : {0, 1})
            for (const auto& [fault, expected] : {std::pair{InjectedFault::Soot, UnavailableReason::Dimmer},
                                                  {InjectedFault::LongerExposureTime, UnavailableReason::Brighter},
                                                  {InjectedFault::Defocus, UnavailableReason::Defocused},
                                                  {InjectedFault::CameraShift, UnavailableReason::CameraShifted}})
                QTest::addRow("%s %s", SimulationConfig::cameraNames.names.at(camera),
                              qPrintable(unavailableReasonNames.getName(expected)))
                    << camera << fault << expected;
    }

    void identifiesImageFaultWithoutAlarm()
    {
        QFETCH(int, camera);
        QFETCH(InjectedFault, fault);
        QFETCH(UnavailableReason, expected);
        const std::vector<MonitorStatus> changes = m_fixtures.at(camera).monitorLayers(
            fault == InjectedFault::CameraShift ? 2 : 1, nominalEnergyDensity, fault);
        QVERIFY2(changes.back().unavailableReason == expected &&
                     std::ranges::count(changes, MonitorState::Alarm, &MonitorStatus::state) == 0,
                 qPrintable(formatStatusChanges(changes)));
    }

    void raisesAlarmForEnergyChangeWithoutImageFault()
    {
        for (const SimulatedCameraFixture& fixture : m_fixtures) {
            for (const double energy : {35, 150}) {
                const std::vector<MonitorStatus> changes = fixture.monitorLayers(1, energy, InjectedFault::None);
                QVERIFY2(changes.back().state == MonitorState::Alarm &&
                             std::ranges::count(changes, MonitorState::NotMonitored, &MonitorStatus::state) == 0,
                         qPrintable(formatStatusChanges(changes)));
            }
        }
    }

    void detectsCameraShiftFromEdges()
    {
        cv::Mat chamber(256, 320, CV_8U);
        cv::Mat tiles(16, 20, CV_8U);
        cv::RNG(5).fill(tiles, cv::RNG::UNIFORM, 20, 90);
        cv::resize(tiles, chamber, chamber.size(), 0, 0, cv::INTER_NEAREST);
        const FrameMeasurer measurer({.smoothBackground = cv::Mat(chamber.size(), CV_8U, 20), .background = chamber},
                                     {chamber.size(), MeasurementMethod::Points});
        cv::Mat shiftedImage;
        cv::warpAffine(chamber, shiftedImage, cv::Matx23d(1, 0, 7, 0, 1, 6), chamber.size(), cv::INTER_NEAREST,
                       cv::BORDER_REPLICATE);
        QCOMPARE(measurer.measureFrame({chamber * 0.7}).imageQuality.matchedEdgeFraction, 1);
        QVERIFY(measurer.measureFrame({shiftedImage}).imageQuality.matchedEdgeFraction < 0.2);
    }
};

} // namespace

SPATTER_TEST_MAIN(ImageFaultTest)
#include "ImageFaultTest.moc"
