#pragma once

#include "engine/core/Measurement.h"
#include "engine/core/MeasurementProfile.h"

#include <opencv2/core.hpp>

#include <functional>

namespace spatter::test {

/// Generates a build's measurements directly from particles, without rendering images, so that hours are simulated in
/// minutes. Its model differs from the product's simulator: spatter is ejected in bursts, its rate grows as energy^0.8,
/// and the scan direction rotates by 67° per layer.
class MeasuredBuild {
public:
    using Visitor = std::function<void(const Measurement&)>;

    /// `logEnergyStdDev` is the standard deviation of each exposure's log energy density. `visitor` receives each
    /// frame.
    MeasuredBuild(MeasurementMethod method, double logEnergyStdDev, std::uint64_t seed, Visitor visitor);

    [[nodiscard]] const MeasurementProfile& getProfile() const { return m_profile; }
    [[nodiscard]] double getFps() const { return m_fps; }
    [[nodiscard]] double getCurrentTimeS() const { return static_cast<double>(m_frame) / m_fps; }

    /// Simulates a recoating, and then one exposure per element of `energies`, on adjacent parts.
    void simulateLayer(const std::vector<double>& energies, double exposureS = 0.5);
    void simulateExposure(double energyDensity, double durationS, int partIndex);
    void simulateLaserOff(double durationS);
    /// Advances the time by `durationS` without emitting frames.
    void dropFrames(double durationS) { m_frame += std::llround(durationS * m_fps); }

private:
    struct Scan {
        double relativeEnergy = 1; ///< the energy density divided by the nominal one
        cv::Point3d center;
        cv::Point3d trackDirection;

        /// Returns the laser's position in mm and its heading at `timeS`.
        [[nodiscard]] std::pair<cv::Point3d, cv::Point3d> computeLaserPose(double timeS) const;
    };

    void ejectParticle(const Scan& scan, double birthS, std::vector<Measurement>& frames);
    void emitFrame(Measurement& measurement);
    [[nodiscard]] cv::Point2f projectToImage(cv::Point3d positionMm) const;
    [[nodiscard]] double sampleLogNormal(double sigma) { return std::exp(m_random.gaussian(sigma)); }

    MeasurementProfile m_profile;
    double m_fps;
    double m_pxPerMm;
    double m_logEnergyStdDev;
    cv::RNG m_random;
    Visitor m_visitor;
    FrameIndex m_frame = 0;
    int m_layer = 0;
};

} // namespace spatter::test
