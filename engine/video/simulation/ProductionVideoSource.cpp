#include "engine/video/simulation/ProductionVideoSource.h"

#include "engine/video/simulation/RandomStream.h"
#include "engine/video/simulation/SensorRendering.h"

#include <opencv2/imgproc.hpp>

namespace spatter {
namespace {

constexpr int noiseMarginPx = 128;
constexpr float meanReflectanceLevel = 48; // The value of `m_reflectance` for average powder on the lens axis.
constexpr double flashLevel = 170;

/// Returns the reflectance of the powder, whose grains sparkle, as the camera sees it.
cv::Mat createReflectanceImage(const ProductionCamera& camera)
{
    cv::Mat_<std::uint8_t> image(camera.getFrameSize());
    RandomStream random(RandomStream::machineSeed, RandomStream::Purpose::Sensor, -1);
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x) {
            const float grain = random.sampleUniform() < 0.002F ? 5 : 1 + 0.2F * random.sampleBoundedNormal();
            image(y, x) = cv::saturate_cast<std::uint8_t>(meanReflectanceLevel * grain *
                                                          camera.computeVignetting(cv::Point(x, y)));
        }
    }
    cv::GaussianBlur(image, image, {3, 3}, 0.6);
    return image;
}

/// Adds `spot` to `sensor`, multiplied by `reflectance` unless that is empty.
void renderSpot(cv::Mat& sensor, const GaussianSpot& spot, const cv::Mat& reflectance = {})
{
    const float peakLevel = 255 * spot.peakBrightness;
    const cv::Point2f reachPx = spot.sigmaPx * std::sqrt(2 * std::log(std::max(2 * peakLevel, 1.0F)));
    const cv::Rect area =
        cv::Rect(cv::Point(spot.center - reachPx), cv::Point(spot.center + reachPx) + cv::Point(1, 1)) &
        cv::Rect({}, sensor.size());
    if (area.empty())
        return;
    const auto computeProfile = [](int position, float center, float sigmaPx) {
        const float offset = (static_cast<float>(position) - center) / sigmaPx;
        return std::exp(-offset * offset / 2);
    };
    std::vector<float> columnLevels(area.width);
    for (int x = 0; x < area.width; ++x)
        columnLevels[x] = peakLevel * computeProfile(area.x + x, spot.center.x, spot.sigmaPx.x) / meanReflectanceLevel;
    const std::vector uniformRow(area.width, static_cast<std::uint8_t>(meanReflectanceLevel));
    const std::span<const float> levels = columnLevels;
    for (int y = area.y; y < area.br().y; ++y) {
        const float rowFactor = computeProfile(y, spot.center.y, spot.sigmaPx.y);
        const std::uint8_t* reflectances = reflectance.empty() ? uniformRow.data() : reflectance.ptr(y, area.x);
        std::uint8_t* row = sensor.ptr(y, area.x);
        for (std::size_t x = 0; x < levels.size(); ++x) {
            const int halfLevelCount =
                static_cast<int>(2 * levels[x] * rowFactor * static_cast<float>(reflectances[x]));
            row[x] = static_cast<std::uint8_t>(std::min(row[x] + ((halfLevelCount + 1) >> 1), 255));
        }
    }
}

/// Renders the parabola through the three points of `particle`, in segments that are straight and uniformly bright.
void renderParticle(cv::Mat& sensor, const ParticleTruth& particle, float transmission)
{
    constexpr float blurWidthPx = 2.5F;
    const auto lengthPx = static_cast<float>(cv::norm(particle.end - particle.start));
    const float segmentCount = 1 + std::floor(lengthPx / 12);
    const cv::Point2f bend = 4 * particle.middle - 2 * (particle.start + particle.end);
    const auto computePoint = [&](float progress) {
        return particle.start + (particle.end - particle.start + bend * (1 - progress)) * progress;
    };
    for (int segmentIndex = 0; segmentIndex < static_cast<int>(segmentCount); ++segmentIndex) {
        const float progress = static_cast<float>(segmentIndex) / segmentCount;
        const float amplitude = std::lerp(std::sqrt(particle.startBrightness), std::sqrt(particle.endBrightness),
                                          progress + 0.5F / segmentCount);
        renderStreakSegment(sensor, computePoint(progress), computePoint(progress + 1 / segmentCount),
                            255 * transmission * amplitude * amplitude * blurWidthPx *
                                std::hypot(blurWidthPx, lengthPx) / segmentCount);
    }
}

void renderLaser(cv::Mat& sensor, const ProductionSimulation& simulation, FrameIndex index, const LaserTruth& laser,
                 const cv::Mat& reflectance)
{
    renderSpot(sensor, laser.glare, reflectance);
    renderSpot(sensor, laser.plume);
    // In a long exposure the zone smears into a bar, and collects more light. An odd count samples the middle.
    const int sampleCount = 1 + 2 * cvFloor(simulation.getCamera().getExposureTimeS() / 0.001);
    GaussianSpot zone = laser.zone;
    zone.peakBrightness *= std::min(3 / static_cast<float>(sampleCount), 1.0F);
    for (const cv::Point2f center : simulation.sampleZonePath(index, laser.laserIndex, sampleCount)) {
        zone.center = center;
        renderSpot(sensor, zone);
    }
}

} // namespace

ProductionVideoSource::ProductionVideoSource(const ProductionConfig& config, const QString& path)
    : m_simulation(config), m_reflectance(createReflectanceImage(m_simulation.getCamera())),
      m_ambientImage(m_reflectance * (config.ambientLevel / meanReflectanceLevel)),
      m_noise(m_reflectance.size() + cv::Size(noiseMarginPx, noiseMarginPx), CV_8U)
{
    cv::RNG(config.seed).fill(m_noise, cv::RNG::NORMAL, 3 * config.noiseSigma, config.noiseSigma);
    setInfo({.path = path,
             .size = m_reflectance.size(),
             .frameCount = m_simulation.computeFrameCount(),
             .fps = m_simulation.getCamera().getFps(),
             .isSimulated = true});
}

PendingFrame ProductionVideoSource::createPendingFrame(FrameIndex index)
{
    return [this, index] { return renderFrame(m_simulation, index, 1); };
}

Frame ProductionVideoSource::renderFrame(const ProductionSimulation& simulation, FrameIndex index,
                                         float transmission) const
{
    ProductionTruth truth = simulation.computeGroundTruth(index);
    const std::uint64_t bits =
        RandomStream(simulation.getConfig().seed, RandomStream::Purpose::Sensor, index).sampleBits();
    const cv::Point shift(static_cast<int>(bits % noiseMarginPx), static_cast<int>((bits >> 32U) % noiseMarginPx));
    cv::Mat sensor;
    cv::add(truth.isExternallyLit ? renderLitBed(truth) : m_ambientImage, m_noise(cv::Rect(shift, getInfo().size)),
            sensor);
    if (transmission != 1)
        sensor *= transmission;
    for (LaserTruth& laser : truth.lasers) {
        for (GaussianSpot* spot : {&laser.zone, &laser.plume, &laser.glare})
            spot->peakBrightness *= transmission;
        renderLaser(sensor, simulation, index, laser, m_reflectance);
    }
    for (const ParticleTruth& particle : truth.particles)
        renderParticle(sensor, particle, transmission);
    return {.pixels = sensor, .index = index, .timeS = simulation.computeFrameTimeS(index)};
}

cv::Mat ProductionVideoSource::renderLitBed(const ProductionTruth& truth) const
{
    const ProductionCamera& camera = m_simulation.getCamera();
    const PartLayout& layout = m_simulation.getPlan().getLayout();
    const bool isRecoating = truth.phase == ProductionTruth::Phase::Recoating;
    const double bedLevel = m_simulation.getConfig().ambientLevel + (isRecoating ? 0.25 : 1) * flashLevel;
    cv::Mat image = m_reflectance * (bedLevel / meanReflectanceLevel);
    const auto fillSection = [&](const PartSection& section, double level) {
        std::vector<cv::Point> outline;
        for (const cv::Point2d vertexMm : section.computeOutline())
            outline.emplace_back(camera.projectToImage(vertexMm));
        cv::fillConvexPoly(image, outline, level);
    };

    // Solid metal is darker than powder, until the recoater has passed it.
    const cv::Size2d plateMm = layout.computeExtentMm() + cv::Size2d(30, 30);
    const double recoaterXMm = (truth.recoaterProgress - 0.5) * plateMm.width;
    if (truth.phase != ProductionTruth::Phase::FlashAfterRecoating) {
        for (int partIndex = 0; partIndex < m_simulation.getConfig().partCount; ++partIndex) {
            const std::optional<PartSection> section = layout.findSection(partIndex, truth.layer);
            if (section && section->center.x > recoaterXMm)
                fillSection(*section, (section->isSupport ? 0.7 : 0.45) * bedLevel);
        }
    }
    if (isRecoating) {
        fillSection({{recoaterXMm, 0}, {7, plateMm.height / 2}}, 2 * bedLevel);
        fillSection({{recoaterXMm + 6, 0}, {1, plateMm.height / 2}}, 255); // The blade reflects the lamp.
    }
    return image;
}

} // namespace spatter
