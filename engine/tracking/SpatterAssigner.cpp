#include "engine/tracking/SpatterAssigner.h"

#include "engine/core/Geometry.h"
#include "engine/core/LaserOffGap.h"
#include "engine/core/Quantile.h"
#include "engine/tracking/HeavyTailedDensities.h"

#include <ranges>

namespace spatter {
namespace {

constexpr double spatterLifetimeS = 0.008;
constexpr double minSourceWeight = 1e-3; // Large drops outlast the lasing.
constexpr double minJumpInRadii = 8;
constexpr double priorScaleInRadii = 4;
constexpr std::size_t maxSourceCount = 4 * std::size_t{maxLaserCount};

/// Spatter cools as it moves, so one that is bright for its frame is near its zone.
int classifyBrightness(float brightness, float medianBrightness)
{
    return (brightness > medianBrightness / 1.5F ? 1 : 0) + (brightness > medianBrightness * 2 ? 1 : 0);
}

/// Returns the likelihood of a streak with the extent `direction` at `offset` from `zone`, relative to that of a random
/// orientation. Streaks point away from their zone, but for the laser's motion and the drift with the gas. The
/// result is 1 for an extent of 0.
double computeAlignmentLikelihood(cv::Point2f offset, cv::Point2f direction, const HeatedZone& zone)
{
    const double squaredDistance = offset.ddot(offset) + 1;
    const double squaredLength = direction.ddot(direction) + 1;
    const double crossProduct = computeCrossProduct(offset, direction);
    const double squaredSine = crossProduct * crossProduct / (squaredDistance * squaredLength);
    const double squaredWidth =
        std::min(0.02 + 2 * zone.radiusPx * zone.radiusPx / squaredDistance + 1 / squaredLength, 1.0);
    // The wrapped Cauchy distribution for axial data.
    return std::sqrt(squaredWidth) / (squaredWidth + (1 - squaredWidth) * squaredSine);
}

} // namespace

SpatterAssigner::SpatterAssigner(std::optional<double> fps, const std::optional<EjectionDensities>& densities)
    : m_densities(densities.value_or(EjectionDensities())), m_areDensitiesFixed(densities.has_value())
{
    if (fps && *fps * spatterLifetimeS >= 1)
        m_spatterTracker.emplace(fps);
}

void SpatterAssigner::addZones(std::span<const HeatedZone> zones,
                               std::span<const ZoneTracker::Association> associations, double timeS)
{
    std::erase_if(m_sources, [timeS](const Source& source) {
        return source.laser == noLaser || (!source.isCurrent && std::abs(timeS - source.lastTimeS) > defaultMaxJumpS);
    });
    for (const auto& [zone, association] : std::views::zip(zones, associations)) {
        if (!association.isPersistent)
            continue;
        const Source source{association.laser, zone, timeS};
        const auto previous = std::ranges::find_if(m_sources, [&](const Source& candidate) {
            return candidate.isCurrent && candidate.laser == source.laser && source.laser != noLaser;
        });
        if (previous == m_sources.end()) {
            m_sources.push_back(source);
        } else if (cv::norm(zone.center - previous->zone.center) > minJumpInRadii * getZoneScalePx(zone) &&
                   m_sources.size() < maxSourceCount) {
            previous->isCurrent = false;
            m_sources.push_back(source);
        } else {
            *previous = source;
        }
    }
    for (Source& source : m_sources)
        source.weight = std::max(std::exp(-std::abs(timeS - source.lastTimeS) / spatterLifetimeS), minSourceWeight);
}

std::vector<int> SpatterAssigner::assignToSources(std::span<const Element> elements, EjectionDensity& density) const
{
    std::vector<int> lasers(elements.size(), noLaser);
    if (m_sources.empty())
        return lasers;
    const float medianBrightness =
        computeMedian(elements | std::views::transform(&Element::brightness) | std::ranges::to<std::vector>());
    std::vector<EjectionDensity::Bin> bins(m_sources.size());
    std::vector<double> likelihoods(m_sources.size());
    for (const auto& [element, laser] : std::views::zip(elements, lasers)) {
        double totalLikelihood = 0;
        for (const auto& [source, bin, likelihood] : std::views::zip(m_sources, bins, likelihoods)) {
            const cv::Point2f offset = element.position - source.zone.center;
            const double priorDensity = computeCauchyDensity(offset, priorScaleInRadii * getZoneScalePx(source.zone));
            bin = EjectionDensity::computeBin(offset, classifyBrightness(element.brightness, medianBrightness));
            likelihood = source.weight * density.computeDensity(bin, priorDensity) *
                         computeAlignmentLikelihood(offset, element.extent, source.zone);
            totalLikelihood += likelihood;
        }
        laser = m_sources[std::ranges::max_element(likelihoods) - likelihoods.begin()].laser;
        if (!m_areDensitiesFixed)
            for (const auto& [source, bin, likelihood] : std::views::zip(m_sources, bins, likelihoods))
                density.addWeight(bin, source.weight * likelihood / totalLikelihood);
    }
    return lasers;
}

void SpatterAssigner::assignElements(const Measurement& measurement, LaserAssignment& assignment)
{
    std::vector<Element> elements;
    elements.reserve(std::max(measurement.spatters.size(), measurement.segments.size()));
    for (const Segment& segment : measurement.segments)
        elements.push_back({(segment.from + segment.to) / 2, segment.brightness, segment.to - segment.from});
    assignment.segmentLasers = assignToSources(elements, m_densities.segments);

    elements.clear();
    for (const Spatter& spatter : measurement.spatters)
        elements.push_back({spatter.centroid, spatter.integratedBrightness});
    assignment.spatterLasers = assignToSources(elements, m_densities.spatters);
    if (m_spatterTracker && measurement.segments.empty()) {
        m_spatterTracker->addMeasurement(measurement, assignment);
        assignment.spatterLasers.assign_range(m_spatterTracker->getTrackLasers());
    }
}

} // namespace spatter
