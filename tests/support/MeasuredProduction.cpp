#include "tests/support/MeasuredProduction.h"

#include "engine/video/simulation/RandomStream.h"

#include <algorithm>

namespace spatter::test {
namespace {

// The constants of this file are fitted to what `FrameMeasurer` measures in the frames of `ProductionVideoSource`.
constexpr float zoneLevel = 0.94F;
constexpr float spatterLevel = 0.46F;
constexpr float streakLevel = 0.08F;
constexpr float pi = std::numbers::pi_v<float>;

HeatedZone measureZone(const LaserTruth& laser, bool isSmeared, RandomStream& random)
{
    // Glare and plume enlarge the saturated core, and flatten the flanks from which its peak is extrapolated.
    const float glare = laser.glare.peakBrightness;
    const float coreLevel = std::max(zoneLevel + 0.07F - 1.6F * glare, 0.4F);
    const float blobAreaPx = std::max(laser.zone.computeAreaPx(0.75F * coreLevel), 4.0F);
    const float peakBrightness = laser.zone.peakBrightness / (1 + 11 * glare);
    const float sigmaPx = laser.zone.sigmaPx.x;
    const cv::Point2f centerError{random.sampleBoundedNormal(), random.sampleBoundedNormal()};
    const float radiusErrorPx = 0.2F * random.sampleBoundedNormal();
    const float peakError = random.sampleBoundedNormal();
    const float plumeError = random.sampleBoundedNormal();
    const float measuredGlare = std::max(glare * (1 + 0.05F * random.sampleBoundedNormal()) - 0.018F, 0.0F);
    // The largest disc can lie anywhere along a bar, whose ends outweigh the plume.
    if (isSmeared)
        return {.center = laser.zone.center + centerError * sigmaPx,
                .radiusPx = std::sqrt(blobAreaPx / pi) + radiusErrorPx,
                .areaPx = cvRound(3.3F * blobAreaPx),
                .peakBrightness = 1.8F * peakBrightness * std::exp(0.45F * peakError),
                .plumeAreaPx = 12 * sigmaPx * sigmaPx * std::exp(0.38F * plumeError),
                .glare = measuredGlare};
    return {.center = laser.zone.center + centerError * (0.25F + 4 * glare),
            .radiusPx = std::max(std::sqrt(laser.zone.computeAreaPx(coreLevel) / pi) - 1 + radiusErrorPx, 1.0F),
            .areaPx = cvRound(blobAreaPx),
            .peakBrightness = peakBrightness * (1 + 0.15F * peakError),
            .plumeAreaPx =
                std::max(0.067F * laser.plume.computeAreaPx(0.1F) + 0.7F * sigmaPx * sigmaPx * plumeError, 0.0F),
            .glare = measuredGlare};
}

} // namespace

MeasuredProduction::MeasuredProduction(const ProductionConfig& config, ZoneErrorRates errorRates)
    : m_simulation(config), m_errorRates(errorRates)
{
    const bool hasStreaks = config.camera == ProductionConfig::Camera::Consumer;
    RandomStream random(config.seed, RandomStream::Purpose::Detection, 0);
    m_profile = {m_simulation.getCamera().getFrameSize(),
                 hasStreaks ? MeasurementMethod::Streaks : MeasurementMethod::Points,
                 {spatterLevel,
                  measureZone(m_simulation.computeGroundTruth(0).lasers.at(0), hasStreaks, random).radiusPx,
                  zoneLevel}};
}

cv::Point2f MeasuredProduction::computePartCenter(int partIndex) const
{
    return m_simulation.getCamera().projectToImage(m_simulation.getPlan().getLayout().computeCenter(partIndex));
}

void MeasuredProduction::generateFrames(FrameRange frames, const Visitor& visitor) const
{
    ProductionTruth truth;
    Measurement measurement;
    std::shared_ptr<const LayerPlan> plan;
    FrameRange layerFrames;
    for (FrameIndex index = frames.first; index <= frames.last; ++index) {
        if (!layerFrames.contains(index)) {
            plan = m_simulation.getLayerPlanAt(index);
            layerFrames = m_simulation.computeFrameRange(plan->layer, plan->layer);
        }
        m_simulation.computeGroundTruth(*plan, index, truth);
        measureFrame(index, truth, measurement);
        visitor(measurement, truth);
    }
}

void MeasuredProduction::measureFrame(FrameIndex index, const ProductionTruth& truth, Measurement& measurement) const
{
    const ProductionConfig& config = m_simulation.getConfig();
    RandomStream random(config.seed, RandomStream::Purpose::Detection, index);
    measurement.frame = index;
    measurement.timeS = m_simulation.computeFrameTimeS(index);
    measurement.zones.clear();
    measurement.spatters.clear();
    measurement.segments.clear();
    measurement.isExternallyLit = truth.isExternallyLit;
    measurement.imageQuality = {.background = static_cast<float>(config.ambientLevel / 255),
                                .pixelHash = static_cast<std::uint16_t>(random.sampleBits())};
    if (truth.isExternallyLit) {
        measurement.imageQuality.background += truth.phase == ProductionTruth::Phase::Recoating ? 0.15F : 0.6F;
        return;
    }

    for (const LaserTruth& laser : truth.lasers) {
        const HeatedZone zone = measureZone(laser, m_profile.method == MeasurementMethod::Streaks, random);
        if (random.sampleUniform() >= m_errorRates.missedZoneRate)
            measurement.zones.push_back(zone);
        if (random.sampleUniform() < m_errorRates.falseZoneRate) {
            const cv::Point2f offset = cv::Point2f{random.sampleBoundedNormal(), random.sampleBoundedNormal()} * 5;
            measurement.zones.push_back({zone.center + offset * zone.radiusPx, 0.6F * zone.radiusPx, zone.areaPx / 3,
                                         zone.peakBrightness / 2, zone.plumeAreaPx / 4, zone.glare / 2});
        }
    }
    std::ranges::sort(measurement.zones, std::greater(), &HeatedZone::radiusPx);
    for (const ParticleTruth& particle : truth.particles)
        measureParticle(particle, measurement);
    if (!measurement.spatters.empty())
        measurement.imageQuality.sharpness = 0.55F + 0.03F * random.sampleBoundedNormal();
}

void MeasuredProduction::measureParticle(const ParticleTruth& particle, Measurement& measurement) const
{
    const float brightness = (particle.startBrightness + particle.endBrightness) / 2;
    const cv::Rect2f frameRect({}, cv::Size2f(m_profile.frameSize - cv::Size(1, 1)));
    const auto hidesParticle = [&particle](const HeatedZone& zone) {
        const cv::Point2f offset = particle.middle - zone.center;
        return offset.dot(offset) < 2 * zone.radiusPx * zone.radiusPx;
    };
    if (brightness < streakLevel || !frameRect.contains(particle.middle) ||
        std::ranges::any_of(measurement.zones, hidesParticle))
        return;

    const cv::Point2f path = particle.end - particle.start;
    const float lengthPx = std::sqrt(path.dot(path));
    const float peakBrightness = std::min(brightness, 1.0F);
    // A streak that is below the threshold on average exceeds it near its start.
    if (particle.startBrightness >= spatterLevel) {
        const float radiusPx = std::sqrt(2 * std::log(particle.startBrightness / spatterLevel));
        measurement.spatters.push_back({particle.middle,
                                        1 + static_cast<int>(radiusPx * (pi * radiusPx + 0.3F * lengthPx)),
                                        peakBrightness, 2.5F * peakBrightness * (2.5F + lengthPx)});
    }
    // Each of a streak's two edges is detected in two pieces, and its faint tail is missed.
    if (m_profile.method == MeasurementMethod::Streaks && lengthPx >= 10 && frameRect.contains(particle.start) &&
        frameRect.contains(particle.end)) {
        const cv::Point2f normal = cv::Point2f(-path.y, path.x) * (1.3F / lengthPx);
        for (const cv::Point2f from : {particle.start, particle.start + path * 0.32F}) {
            const cv::Point2f to = from + path * 0.31F;
            measurement.segments.push_back({from + normal, to + normal, 2.5F, peakBrightness});
            measurement.segments.push_back({to - normal, from - normal, 2.5F, peakBrightness});
        }
    }
}

} // namespace spatter::test
