#include "tests/support/MeasuredBuild.h"

#include <numbers>

namespace spatter::test {

MeasuredBuild::MeasuredBuild(MeasurementMethod method, double logEnergyStdDev, std::uint64_t seed, Visitor visitor)
    : m_profile{method == MeasurementMethod::Points ? cv::Size(640, 512) : cv::Size(1920, 1080), method, {0.4, 10}},
      m_fps(method == MeasurementMethod::Points ? 1000 : 50), m_pxPerMm(method == MeasurementMethod::Points ? 4 : 8),
      m_logEnergyStdDev(logEnergyStdDev), m_random((seed + 1) * 0x9e3779b97f4a7c15U), m_visitor(std::move(visitor))
{
}

std::pair<cv::Point3d, cv::Point3d> MeasuredBuild::Scan::computeLaserPose(double timeS) const
{
    constexpr double sideMm = 5;
    const double trackPosition = timeS * 700 / std::sqrt(relativeEnergy) / sideMm;
    const double trackIndex = std::floor(trackPosition);
    const cv::Point3d heading = std::fmod(trackIndex, 2) == 0 ? trackDirection : -trackDirection;
    const double hatchOffsetMm = std::abs(std::fmod(trackIndex * 0.11, 2 * sideMm) - sideMm) - sideMm / 2;
    return {center + heading * ((trackPosition - trackIndex - 0.5) * sideMm) +
                cv::Point3d(-trackDirection.y, trackDirection.x, 0) * hatchOffsetMm,
            heading};
}

cv::Point2f MeasuredBuild::projectToImage(cv::Point3d positionMm) const
{
    const cv::Point2d projectedMm(positionMm.x,
                                  -0.574 * positionMm.y - 0.819 * positionMm.z); // from 35° above the plate
    return cv::Point2d(0.52 * m_profile.frameSize.width, 0.64 * m_profile.frameSize.height) + projectedMm * m_pxPerMm;
}

void MeasuredBuild::simulateLayer(const std::vector<double>& energies, double exposureS)
{
    ++m_layer;
    simulateLaserOff(1);
    for (int partIndex = 0; partIndex < std::ssize(energies); ++partIndex) {
        simulateExposure(energies[partIndex], exposureS, partIndex);
        simulateLaserOff(0.16);
    }
}

void MeasuredBuild::simulateExposure(double energyDensity, double durationS, int partIndex)
{
    constexpr double burstS = 0.002;
    const double angle = m_layer * 67 * std::numbers::pi / 180;
    const Scan scan{energyDensity / 75 * sampleLogNormal(m_logEnergyStdDev),
                    {18.0 * (partIndex - 1), 0, 0},
                    {std::cos(angle), std::sin(angle), 0}};
    std::vector<Measurement> frames(std::llround(durationS * m_fps));
    for (Measurement& frame : frames)
        frame.spatters.reserve(64);
    const auto sampleExponential = [this] { return -std::log(1 - m_random.uniform(0.0, 1.0)); };
    for (int burst = 0; burst * burstS < durationS; ++burst) {
        const double particlesPerS = 2600 * std::pow(scan.relativeEnergy, 0.8) *
                                     (sampleExponential() + sampleExponential() + sampleExponential()) / 3;
        for (double offsetS = 0; (offsetS += sampleExponential() / particlesPerS) < burstS;)
            ejectParticle(scan, burst * burstS + offsetS, frames);
    }
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const auto radiusPx =
            static_cast<float>(2.7 * m_pxPerMm * std::pow(scan.relativeEnergy, 0.2) * sampleLogNormal(0.14));
        frames[index].zones = {{projectToImage(scan.computeLaserPose(static_cast<double>(index) / m_fps).first),
                                radiusPx, cvRound(3.1 * radiusPx * radiusPx), 2}};
        frames[index].zones[0].glare = static_cast<float>(0.04 * scan.relativeEnergy * sampleLogNormal(0.45));
        frames[index].imageQuality = {.sharpness = 0.5};
        emitFrame(frames[index]);
    }
}

void MeasuredBuild::ejectParticle(const Scan& scan, double birthS, std::vector<Measurement>& frames)
{
    constexpr double minBrightness = 0.075;
    const auto [origin, heading] = scan.computeLaserPose(birthS);
    cv::Point3d direction = cv::Point3d(0, 0, 1) - heading * (0.55 / std::sqrt(scan.relativeEnergy));
    for (double* component : {&direction.x, &direction.y, &direction.z})
        *component += m_random.gaussian(0.45);
    direction.z = std::abs(direction.z);
    const double relativeSize = sampleLogNormal(0.35) * std::pow(scan.relativeEnergy, 0.12);
    const cv::Point3d velocity = direction * (sampleLogNormal(0.4) * 3000 * std::pow(scan.relativeEnergy, 0.25) /
                                              std::sqrt(relativeSize) / cv::norm(direction));
    const double fadeOutS =
        birthS + 0.005 * relativeSize * std::log(relativeSize * relativeSize * sampleLogNormal(0.3) / minBrightness);
    const double dragS = 0.03 * relativeSize * relativeSize;
    const cv::Point3d terminalVelocity(-1500, 0, -9810 * dragS);
    const auto computeImagePosition = [&, start = origin](double timeS) {
        return projectToImage(start + terminalVelocity * (timeS - birthS) +
                              (velocity - terminalVelocity) * (dragS * (1 - std::exp((birthS - timeS) / dragS))));
    };

    const double shutterS = m_profile.method == MeasurementMethod::Streaks ? 0.008 : 0;
    const cv::Rect2f imageRect({}, cv::Size2f(m_profile.frameSize - cv::Size(1, 1)));
    for (int index = std::max(cvCeil((birthS - shutterS) * m_fps), 0);
         index < std::ssize(frames) && index / m_fps < fadeOutS; ++index) {
        const cv::Point2f startPoint = computeImagePosition(std::max(index / m_fps, birthS));
        if (m_profile.method == MeasurementMethod::Streaks)
            frames[index].segments.push_back(
                {startPoint, computeImagePosition(std::min(index / m_fps + shutterS, std::max(fadeOutS, birthS)))});
        else if (imageRect.contains(startPoint))
            frames[index].spatters.push_back({startPoint, 6, 0.8F, 3});
    }
}

void MeasuredBuild::simulateLaserOff(double durationS)
{
    for (auto remainingCount = std::llround(durationS * m_fps); remainingCount > 0; --remainingCount) {
        Measurement laserOffMeasurement;
        emitFrame(laserOffMeasurement);
    }
}

void MeasuredBuild::emitFrame(Measurement& measurement)
{
    measurement.timeS = getCurrentTimeS();
    measurement.frame = m_frame++;
    measurement.imageQuality.background = 0.03F;
    measurement.imageQuality.pixelHash = static_cast<std::uint16_t>(m_random.next());
    m_visitor(measurement);
}

} // namespace spatter::test
