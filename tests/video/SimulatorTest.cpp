#include "engine/video/simulation/SimulatedVideoSource.h"
#include "tests/support/TestVideos.h"
#include "tests/support/Testing.h"

#include <QCryptographicHash>
#include <opencv2/core.hpp>

using namespace spatter;
using namespace spatter::test;

namespace {

class SimulatorTest : public QObject {
    Q_OBJECT

private slots:
    void rendersFrameFromSeedAndIndexOnly()
    {
        SimulatedVideoSource sequentialSource(createHighSpeedSimulation({80}, 50));
        for (int index = 0; index < 30; ++index)
            static_cast<void>(sequentialSource.readFrame(index));
        QVERIFY(isSameImage(sequentialSource.readFrame(30).pixels,
                            SimulatedVideoSource(createHighSpeedSimulation({80}, 50)).readFrame(30).pixels));
        QVERIFY(!isSameImage(sequentialSource.readFrame(30).pixels,
                             SimulatedVideoSource(createHighSpeedSimulation({80}, 50, 0, 2)).readFrame(30).pixels));
        QVERIFY(sequentialSource.getInfo().isSimulated);
    }

    void rendersVersion1FilesUnchanged()
    {
        const auto hashFrame = [](const QByteArray& json) {
            const cv::Mat pixels = openVideo(writeTemporaryFile("version1.spattersim", json))->readFrame(40).pixels;
            return QCryptographicHash::hash(QByteArrayView(pixels.datastart, pixels.dataend), QCryptographicHash::Sha1)
                .toHex();
        };
        QCOMPARE(hashFrame(R"({"camera": "consumer", "seed": 7})"), "6c0b8bb61cbfc581311ce7764ca14fcb08cfe040");
        QCOMPARE(hashFrame(R"({"camera": "highspeed", "seed": 7})"), "d0f3362d6e40c27f673d5b6548206d5799b8adc8");
    }

    void turnsLaserOffBetweenLayers()
    {
        const SimulatedVideoSource simulator(createHighSpeedSimulation({50, 130}, 20, 80));
        QCOMPARE(simulator.getInfo().frameCount, 200);
        for (int index = 0; index < 200; ++index)
            QCOMPARE(simulator.computeGroundTruth(index).heatedZoneCenter.has_value(), index % 100 < 20);
        QCOMPARE(simulator.computeGroundTruth(100).energyDensity, 130);
        QVERIFY(!simulator.computeGroundTruth(22).particles.empty());
        QVERIFY(simulator.computeGroundTruth(99).particles.empty());
    }

    void increasesSpatterCountWithEnergyDensity()
    {
        const auto countParticles = [](double energy) {
            return SimulatedVideoSource(createHighSpeedSimulation({energy}, 100))
                .computeGroundTruth(60)
                .particles.size();
        };
        QVERIFY(countParticles(30) < countParticles(80) && countParticles(80) < countParticles(200));
    }

    void matchesImageIntensityToGroundTruth()
    {
        SimulationConfig noiselessSimulation = createHighSpeedSimulation({40}, 20, 40);
        noiselessSimulation.ambientLevel = noiselessSimulation.noiseSigma = 0;
        SimulatedVideoSource simulator(noiselessSimulation);
        double expectedIntensity = 0; // of particles that have cooled enough not to saturate
        for (const GroundTruth::ParticleSegment& particle : simulator.computeGroundTruth(38).particles)
            expectedIntensity += particle.integratedIntensity;
        // the lowest intensities round to 0
        VERIFY_NEAR(cv::sum(simulator.readFrame(38).pixels)[0] / expectedIntensity, 0.9, 0.1);
    }

    void matchesEquationOfMotionWithDragAndGravity()
    {
        const Particle particle{.velocity = {500, -2000, 3000}, .diameterUm = 60};
        const double relaxationS = 0.035;
        const double stepS = 1e-7;
        cv::Point3d position;
        cv::Point3d velocity = particle.velocity;
        for (int step = 0; step < 200'000; ++step) {
            position += velocity * stepS;
            velocity += ((cv::Point3d(1100, 0, 0) - velocity) / relaxationS - cv::Point3d(0, 0, 9810)) * stepS;
        }
        VERIFY_NEAR(cv::norm(particle.computePosition(0.02) - position), 0, 1e-3);
        QVERIFY(particle.computeRadiance(0.02) < particle.computeRadiance(0.01));
    }

    void validatesSimulationFile()
    {
        const auto captureOpenError = [](const QByteArray& json) {
            return captureErrorMessage([&] { static_cast<void>(openVideo(writeTemporaryFile("s.spattersim", json))); });
        };
        QCOMPARE(captureOpenError(R"({"camera": "highspeed"})"), "");
        VERIFY_CONTAINS(captureOpenError(R"({"camera": "phone"})"), "consumer, highspeed");
        VERIFY_CONTAINS(captureOpenError(R"({"energy": 80})"), "\"energy\" is not a simulation setting");
        VERIFY_CONTAINS(captureOpenError(R"({"layer_energies": [-4]})"), "s.spattersim: The energy density must be");
    }
};

} // namespace

SPATTER_TEST_MAIN(SimulatorTest)
#include "SimulatorTest.moc"
