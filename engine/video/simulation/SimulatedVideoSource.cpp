#include "engine/video/simulation/SimulatedVideoSource.h"

#include "engine/core/Geometry.h"
#include "engine/video/simulation/SensorRendering.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace spatter {
namespace {

constexpr int backgroundMarginPx = 128;
constexpr double cameraElevationRad = 0.55; // Above the build plate.
constexpr double maxSegmentLengthPx = 12;

void renderHeatedZone(cv::Mat& sensor, cv::Point2f center, float radiusPx, float transmission)
{
    accumulateIntensity(
        sensor, expandRect({cv::Point(center), cv::Size()}, cvCeil(5 * radiusPx)), [=](cv::Point2f pixel) {
            const float squaredRelativeRadius = (pixel - center).dot(pixel - center) / (radiusPx * radiusPx);
            const float core = squaredRelativeRadius < 5 ? 900 * std::exp(-2 * squaredRelativeRadius) : 0;
            const float plume = std::max(1 - squaredRelativeRadius / 25, 0.0F) / (1 + squaredRelativeRadius);
            return transmission * (core + 70 * plume * plume);
        });
}

} // namespace

SimulatedVideoSource::CameraModel SimulatedVideoSource::getCameraModel(SimulationConfig::Camera camera)
{
    if (camera == SimulationConfig::Camera::Consumer)
        return {{1920, 1080}, 50, 1.0 / 125, 9, 4e7};
    return {{640, 512}, 1000, 1.0 / 8000, 4.5, 1.5e8};
}

SimulatedVideoSource::SimulatedVideoSource(const SimulationConfig& config, const QString& path)
    : m_cameraModel(getCameraModel(config.camera)), m_simulation(config, m_cameraModel.fps),
      m_noiseBackground(m_cameraModel.size + cv::Size(backgroundMarginPx, backgroundMarginPx), CV_8U)
{
    config.validateFields();
    cv::RNG(config.seed).fill(m_noiseBackground, cv::RNG::NORMAL, config.ambientLevel, config.noiseSigma);
    const FrameIndex frameCount = std::ssize(config.layerEnergies) * (config.framesPerLayer + config.gapFrameCount);
    setInfo({.path = path,
             .size = m_cameraModel.size,
             .frameCount = frameCount,
             .fps = m_cameraModel.fps,
             .isSimulated = true});
}

cv::Point2d SimulatedVideoSource::projectToImage(cv::Point3d positionMm) const
{
    const double heightMm = positionMm.z * std::cos(cameraElevationRad) + positionMm.y * std::sin(cameraElevationRad);
    return cv::Point2d(0.48 * m_cameraModel.size.width, 0.66 * m_cameraModel.size.height) +
           cv::Point2d(positionMm.x, -heightMm) * m_cameraModel.pxPerMm;
}

std::vector<GroundTruth::ParticleSegment> SimulatedVideoSource::computeStreakSegments(const Particle& particle,
                                                                                      double startS) const
{
    const double visibleStartS = std::max(startS, particle.ejectionTimeS);
    const double visibleDurationS = startS + m_cameraModel.exposureTimeS - visibleStartS;
    if (visibleDurationS <= 0)
        return {};
    cv::Point2d start = projectToImage(particle.computePosition(visibleStartS));
    const int segmentCount =
        1 + cvFloor(cv::norm(projectToImage(particle.computePosition(visibleStartS + visibleDurationS)) - start) /
                    maxSegmentLengthPx);
    const double stepS = visibleDurationS / segmentCount;

    std::vector<GroundTruth::ParticleSegment> segments;
    for (int segmentIndex = 0; segmentIndex < segmentCount; ++segmentIndex) {
        const cv::Point2d end = projectToImage(particle.computePosition(visibleStartS + (segmentIndex + 1) * stepS));
        const double integratedIntensity =
            particle.computeRadiance(visibleStartS + (segmentIndex + 0.5) * stepS) * stepS * m_cameraModel.gain;
        if (integratedIntensity < 1)
            break;
        segments.push_back({particle.id, std::exchange(start, end), end, integratedIntensity});
    }
    return segments;
}

GroundTruth SimulatedVideoSource::computeGroundTruth(FrameIndex index) const
{
    const double startS = computeFrameTimeS(index);
    GroundTruth groundTruth;
    if (const std::optional<LaserState> laser = m_simulation.findLaserState(startS + m_cameraModel.exposureTimeS / 2))
        groundTruth = {projectToImage(laser->position), laser->energyDensity};
    for (const Particle& particle : m_simulation.generateParticles(startS, startS + m_cameraModel.exposureTimeS)) {
        for (const GroundTruth::ParticleSegment& segment : computeStreakSegments(particle, startS)) {
            if (groundTruth.particles.empty() || groundTruth.particles.back().id != segment.id)
                groundTruth.particles.push_back({segment.id, segment.start});
            groundTruth.particles.back().end = segment.end;
            groundTruth.particles.back().integratedIntensity += segment.integratedIntensity;
        }
    }
    return groundTruth;
}

PendingFrame SimulatedVideoSource::createPendingFrame(FrameIndex index)
{
    return [this, index] { return renderFrame(index, {{m_simulation, computeFrameTimeS(index)}}, 1); };
}

Frame SimulatedVideoSource::renderFrame(FrameIndex index, const std::vector<SceneObject>& sceneObjects,
                                        float transmission) const
{
    const cv::Point shift(static_cast<int>(index * 37 % (backgroundMarginPx - 1)),
                          static_cast<int>(index * 59 % backgroundMarginPx));
    cv::Mat sensor = m_noiseBackground(cv::Rect(shift, m_cameraModel.size)).clone();
    if (transmission != 1)
        sensor *= transmission;
    for (const auto& [simulation, startS] : sceneObjects) {
        if (const std::optional<LaserState> laser = simulation.findLaserState(startS + m_cameraModel.exposureTimeS / 2))
            renderHeatedZone(sensor, projectToImage(laser->position),
                             static_cast<float>(laser->heatedZoneRadiusMm * m_cameraModel.pxPerMm), transmission);
        for (const Particle& particle : simulation.generateParticles(startS, startS + m_cameraModel.exposureTimeS))
            for (const GroundTruth::ParticleSegment& segment : computeStreakSegments(particle, startS))
                renderStreakSegment(sensor, segment.start, segment.end,
                                    transmission * static_cast<float>(segment.integratedIntensity));
    }
    return {.pixels = sensor, .index = index, .timeS = computeFrameTimeS(index)};
}

} // namespace spatter
