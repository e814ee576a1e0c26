#include "engine/measure/ZoneDetector.h"

#include "engine/core/Geometry.h"
#include "engine/core/Quantile.h"
#include "engine/measure/HeatedZoneDetection.h"

#include <array>
#include <numeric>

namespace spatter {
namespace {

// Multiples of the nominal radius.
constexpr double minZoneRadius = 0.4;
constexpr double minAdditionalZoneRadius = 0.5;
constexpr double minSharpZoneRadius = 0.7; ///< Without a halo, anything smaller is a large drop.
constexpr double minUnsaturatedZoneRadius = 0.8;
constexpr double maxZoneRadius = 6;
constexpr double maxPlumeLength = 6;

constexpr double nearSaturation = 0.9; ///< A fraction of the headroom.
constexpr int ringSampleCount = 16;

struct ZoneCandidate {
    HeatedZone zone;
    const Blob* blob = nullptr;
    bool hasCore = false; ///< False if the disc is that of the whole blob, which stays below the zone threshold.
    bool hasHalo = false;
};

const std::array<cv::Point2d, ringSampleCount>& getRingDirections()
{
    static const auto directions = [] {
        std::array<cv::Point2d, ringSampleCount> unitVectors;
        for (int index = 0; index < ringSampleCount; ++index) {
            const double angle = 2 * CV_PI * index / ringSampleCount;
            unitVectors.at(index) = {std::cos(angle), std::sin(angle)};
        }
        return unitVectors;
    }();
    return directions;
}

/// Returns true if `zone` is a light source, and not a part of a surface that is lit.
bool isLightSource(const ExcessImage& image, const HeatedZone& zone, const Illumination& illumination,
                   bool isSizeVerified)
{
    const cv::Point center = zone.center;
    if (zone.areaPx > 25 * CV_PI * std::pow(zone.radiusPx + 1, 2))
        return false;
    if (!illumination.isBrightened)
        return true;
    if (!isCompact(zone))
        return false;
    // The smooth background contains some of the glare of a pool that hardly moves, which also scales with its light.
    const BackgroundModel& model = image.getBackgroundModel();
    const bool isStaticDetail =
        image.getBackground(center) > model.smoothBackground.at<std::uint8_t>(center) + model.noise;
    if ((isStaticDetail || !isSizeVerified) &&
        illumination.gain * image.getBackground(center) >= 0.8 * image.getLevel(center))
        return false;
    return computeRingQuantile(image, center, 3 * (zone.radiusPx + 1), 0.25) <
           0.7 * image.getExcess(center) / image.getHeadroom(center);
}

/// Returns the center that the papers define, at the threshold of `blob`, unless a plume displaces it from `core`.
cv::Point2f refineCenter(const Blob& blob, const HeatedZone& core, cv::Size frameSize)
{
    const cv::Rect neighborhood = expandRect({core.center, cv::Size(1, 1)}, cvCeil(2.2 * (core.radiusPx + 1)));
    const std::optional<HeatedZone> disc = findInscribedDisc(blob, neighborhood & blob.bounds, frameSize);
    return disc && cv::norm(disc->center - core.center) <= 0.3 * core.radiusPx ? disc->center : core.center;
}

void addCandidates(const ExcessImage& image, const Blob& blob, const CalibratedLevels& levels,
                   const Illumination& illumination, std::vector<ZoneCandidate>& candidates)
{
    const cv::Size frameSize = image.getBounds().size();
    const double nominalPx = levels.zoneRadiusPx;
    const auto addCandidate = [&](const Blob& region, bool isCore) {
        const double minRadiusPx = (isCore ? minZoneRadius : minUnsaturatedZoneRadius) * nominalPx;
        if (!canContainDisc(region, std::max(minRadiusPx, 1.0)))
            return;
        const std::optional<HeatedZone> zone = findInscribedZone(region, frameSize, minRadiusPx, 0.85);
        if (!zone || (nominalPx > 0 && zone->radiusPx > maxZoneRadius * nominalPx) || (!isCore && !isCompact(*zone)) ||
            !isLightSource(image, *zone, illumination, nominalPx > 0))
            return;
        // A defocused spatter can be as large as a melt pool, but it has a sharp outline.
        // The ring lies beyond the blur of that outline, but within the narrow halo of a small pool.
        const double haloRadiusPx = std::min(1.65 * zone->radiusPx, 1.25 * (zone->radiusPx + 1) + 2);
        const double halo = computeRingQuantile(image, zone->center, haloRadiusPx, 0.25) -
                            computeRingQuantile(image, zone->center, 3 * (zone->radiusPx + 1), 0.25);
        const bool hasHalo = halo > 0.1 * computeRingQuantile(image, zone->center, zone->radiusPx, 0.5);
        // The blade of a recoater is a long bar too, but without a halo.
        const int lengthPx = std::max(region.bounds.width, region.bounds.height);
        if (hasHalo || isCompact(*zone) || 3 * lengthPx < std::min(frameSize.width, frameSize.height))
            candidates.push_back({*zone, &blob, isCore, hasHalo});
    };

    if (!canContainDisc(blob, std::max(minZoneRadius * nominalPx, 1.0)))
        return;
    std::vector<PixelRun> coreRuns;
    coreRuns.reserve(blob.runs.size());
    const double threshold = levels.zoneThreshold.value_or(0);
    // No pixel at or below this level is in a core, whatever its background, which then need not be read.
    const int maxOuterLevel = cvFloor(std::min(threshold, 1.0) * image.getBackgroundModel().saturationLevel) - 1;
    blob.appendRunsWhere(coreRuns, [&](cv::Point position) {
        return (image.getLevel(position) > maxOuterLevel &&
                image.getExcess(position) > threshold * image.getHeadroom(position)) ||
               image.isMasked(position);
    });
    const std::size_t previousCount = candidates.size();
    for (const Blob& core : Blobs(coreRuns))
        addCandidate(core, true);
    if (candidates.size() == previousCount)
        addCandidate(blob, false);
}

bool isAnotherLaser(const ZoneCandidate& candidate, const std::vector<ZoneCandidate>& accepted, double nominalRadiusPx)
{
    if ((!candidate.hasHalo && accepted.front().hasHalo) ||
        candidate.zone.radiusPx < minAdditionalZoneRadius * nominalRadiusPx)
        return false;
    return std::ranges::all_of(accepted, [&](const ZoneCandidate& other) {
        const bool canBePlume = candidate.blob == other.blob || !candidate.hasCore;
        const double radiusPx = std::max<double>(nominalRadiusPx, other.zone.radiusPx);
        return cv::norm(candidate.zone.center - other.zone.center) > (canBePlume ? maxPlumeLength : 3) * radiusPx;
    });
}

} // namespace

double computeRingQuantile(const ExcessImage& image, cv::Point2d center, double radiusPx, double fraction)
{
    std::vector<double> values;
    values.reserve(ringSampleCount);
    for (const cv::Point2d direction : getRingDirections())
        if (const cv::Point position = center + radiusPx * direction; image.isVisible(position))
            values.push_back(static_cast<double>(image.getExcess(position)) / image.getHeadroom(position));
    return computeQuantile(std::move(values), fraction);
}

bool isDimmedMeltPool(const ExcessImage& image, const Blobs& blobs, const HeatedZone& zone)
{
    constexpr int maxBlobCount = 3;
    // A recoater that enters the frame also looks like a dim disc.
    const cv::Rect surroundings = expandRect({zone.center, cv::Size(1, 1)}, cvCeil(2 * zone.radiusPx));
    if ((surroundings & image.getBounds()) != surroundings)
        return false;
    if (computeRingQuantile(image, zone.center, 0.6 * zone.radiusPx, 0.5) >= nearSaturation)
        return false;
    const bool isRound = zone.areaPx <= 1.3 * CV_PI * std::pow(zone.radiusPx + 1, 2);
    const int zoneLevel = image.getLevel(zone.center);
    return isRound || std::ranges::count_if(blobs, [&](const Blob& blob) {
                          return image.getLevel(blob.centroid) > zoneLevel;
                      }) <= maxBlobCount;
}

std::vector<HeatedZone> detectZones(const ExcessImage& image, const Blobs& blobs, const CalibratedLevels& levels,
                                    const Illumination& illumination)
{
    std::vector<ZoneCandidate> candidates;
    for (const Blob& blob : blobs)
        addCandidates(image, blob, levels, illumination, candidates);
    const bool hasCore = std::ranges::any_of(candidates, &ZoneCandidate::hasCore);
    std::erase_if(candidates, [&](const ZoneCandidate& candidate) {
        if (!candidate.hasHalo && candidate.zone.radiusPx < minSharpZoneRadius * levels.zoneRadiusPx)
            return true;
        const bool isDim = !candidate.hasCore && image.getExcess(candidate.zone.center) <
                                                     nearSaturation * image.getHeadroom(candidate.zone.center);
        return isDim && (hasCore || !isDimmedMeltPool(image, blobs, candidate.zone));
    });
    std::ranges::stable_sort(candidates, std::greater(), [](const ZoneCandidate& candidate) {
        return std::tuple(candidate.hasHalo, candidate.hasCore, candidate.zone.radiusPx);
    });

    std::vector<ZoneCandidate> accepted;
    std::vector<HeatedZone> zones;
    for (const ZoneCandidate& candidate : candidates) {
        if (!accepted.empty() &&
            !isAnotherLaser(candidate, accepted, levels.zoneRadiusPx > 0 ? levels.zoneRadiusPx : zones[0].radiusPx))
            continue;
        accepted.push_back(candidate);
        HeatedZone& zone = zones.emplace_back(candidate.zone);
        zone.center = refineCenter(*candidate.blob, zone, image.getBounds().size());
    }
    std::ranges::stable_sort(zones, std::greater(), &HeatedZone::radiusPx);
    return zones;
}

void measurePlumeAndGlare(const ExcessImage& image, double nominalRadiusPx, HeatedZone& zone)
{
    constexpr int ringCount = 6;
    constexpr int firstGlareRing = 2;
    const double ringSpacingPx = 0.6 * (nominalRadiusPx + 1);
    const double noiseThreshold = image.getBackgroundModel().computeNoiseThreshold();
    const int headroom = image.getHeadroom(zone.center);
    double plumeAreaPx = 0;
    double glareSum = 0;
    std::size_t glareSampleCount = 0;
    std::vector<int> excesses;
    for (int ring = 0; ring < ringCount; ++ring) {
        const double radiusPx = (ring + 3) * ringSpacingPx;
        excesses.clear();
        for (const cv::Point2d direction : getRingDirections()) {
            // The darker of two pixels across the flight direction omits spatter, which is narrower than the plume.
            const cv::Point2d position = cv::Point2d(zone.center) + radiusPx * direction;
            const cv::Point2d step = cv::Point2d(-direction.y, direction.x) * (ringSpacingPx / 2);
            if (image.isVisible(position - step) && image.isVisible(position + step))
                excesses.push_back(std::min(image.getExcess(position - step), image.getExcess(position + step)));
        }
        if (excesses.empty())
            continue;
        // Glare surrounds the zone, whereas the plume lies on one side of it.
        std::ranges::sort(excesses);
        const double surroundLevel = excesses[excesses.size() / 2] + noiseThreshold;
        for (const int excess : excesses)
            plumeAreaPx += std::max(excess - surroundLevel, 0.0) / headroom * 2 * CV_PI * radiusPx * ringSpacingPx /
                           ringSampleCount;
        if (ring >= firstGlareRing) {
            excesses.resize((3 * excesses.size() + 3) / 4);
            glareSum += std::reduce(excesses.begin(), excesses.end());
            glareSampleCount += excesses.size();
        }
    }
    zone.plumeAreaPx = static_cast<float>(plumeAreaPx);
    zone.glare =
        static_cast<float>(std::max(glareSum / std::max(static_cast<double>(glareSampleCount), 1.0), 0.0) / 255);
}

} // namespace spatter
