#include "engine/calibrate/Reflections.h"

#include "engine/calibrate/StationaryMeltPool.h"
#include "engine/core/Geometry.h"
#include "engine/core/Quantile.h"
#include "engine/measure/Blobs.h"

#include <opencv2/imgproc.hpp>

namespace spatter {
namespace {

constexpr std::size_t minSampleCount = 5;

/// The laser-on samples, aligned at their zone centers or, if `isMirrored`, at the point reflections of those about the
/// frame's center.
class ZoneStack {
public:
    ZoneStack(const std::vector<cv::Mat>& samples, const std::vector<FrameDetection>& lasingDetections,
              const BackgroundModel& backgroundModel, bool isMirrored)
        : m_backgroundModel(backgroundModel), m_frameBounds({}, backgroundModel.smoothBackground.size()),
          m_isMirrored(isMirrored)
    {
        for (const FrameDetection& detection : lasingDetections) {
            const cv::Point center = detection.zone->center;
            m_samples.push_back(
                {samples[detection.sampleIndex], center, isMirrored ? m_frameBounds.br() - center : center});
        }
    }

    /// Returns the level above the background that three quarters of the samples reach at `offset` from their zone.
    [[nodiscard]] int computeLowerQuartileAt(cv::Point offset) const
    {
        std::size_t darkCount = 0;
        for (const AlignedSample& sample : m_samples)
            if (computeExcessAt(sample, offset) <= m_backgroundModel.computeNoiseThreshold() &&
                4 * ++darkCount > m_samples.size())
                return 0;
        std::vector<int> levels;
        levels.reserve(m_samples.size());
        for (const AlignedSample& sample : m_samples)
            levels.push_back(computeExcessAt(sample, offset));
        return computeQuantile(levels, 0.25);
    }

    /// Returns the offset within `searchRadiusPx` of `initialOffset` at which the samples correlate best with their own
    /// zones, or `std::nullopt` if the correlation is weak. A bright copy may be another laser on an identical part, so
    /// it must also flicker with the zone.
    [[nodiscard]] std::optional<cv::Point> findMatchingOffset(cv::Point initialOffset, int searchRadiusPx,
                                                              int patchRadiusPx) const
    {
        constexpr double minCorrelation = 0.6;
        cv::Mat meanCorrelation = cv::Mat::zeros(2 * searchRadiusPx + 1, 2 * searchRadiusPx + 1, CV_32F);
        cv::Mat correlation;
        for (const AlignedSample& sample : m_samples) {
            cv::Mat zonePatch = extractPatch(sample, sample.zoneCenter - sample.origin, patchRadiusPx);
            if (m_isMirrored)
                cv::flip(zonePatch, zonePatch, -1);
            cv::matchTemplate(extractPatch(sample, initialOffset, patchRadiusPx + searchRadiusPx), zonePatch,
                              correlation, cv::TM_CCOEFF_NORMED);
            meanCorrelation += correlation / static_cast<double>(m_samples.size());
        }
        double maxCorrelation = 0;
        cv::Point position;
        cv::minMaxLoc(meanCorrelation, nullptr, &maxCorrelation, nullptr, &position);
        const cv::Point offset = initialOffset + position - cv::Point(searchRadiusPx, searchRadiusPx);
        return maxCorrelation > minCorrelation && isDimOrSynchronous(offset, patchRadiusPx) ? std::optional(offset)
                                                                                            : std::nullopt;
    }

    /// Returns the median distance from the zones to `offset`.
    [[nodiscard]] double computeMedianDistancePx(cv::Point offset) const
    {
        std::vector<double> distancesPx(m_samples.size());
        std::ranges::transform(m_samples, distancesPx.begin(), [=](const AlignedSample& sample) {
            return cv::norm(sample.origin + offset - sample.zoneCenter);
        });
        return computeMedian(std::move(distancesPx));
    }

    /// Returns true if the light at `offset` is far from the zone and clearly dimmer in all samples. It then needs no
    /// resemblance: a lens ghost shows the pool's true shape, which saturation hides in the zone itself.
    [[nodiscard]] bool isDistantAndDim(cv::Point offset, int zoneRadiusPx) const
    {
        return std::ranges::all_of(m_samples, [&](const AlignedSample& sample) {
            return cv::norm(sample.origin + offset - sample.zoneCenter) > 8 * zoneRadiusPx &&
                   cv::mean(extractPatch(sample, offset, 2 * zoneRadiusPx))[0] <
                       0.3 * cv::mean(extractPatch(sample, sample.zoneCenter - sample.origin, 2 * zoneRadiusPx))[0];
        });
    }

private:
    struct AlignedSample {
        cv::Mat pixels;
        cv::Point zoneCenter;
        cv::Point origin; ///< The position from which offsets count.
    };

    /// Returns true if the copy at `offset` has less than half the zone's peak, or if its light follows the zone's.
    [[nodiscard]] bool isDimOrSynchronous(cv::Point offset, int patchRadiusPx) const
    {
        constexpr double minFlickerCorrelation = 0.95;
        cv::Mat_<float> zoneSums;
        cv::Mat_<float> copySums;
        std::vector<double> peakRatios;
        for (const AlignedSample& sample : m_samples) {
            const cv::Point zoneOffset = sample.zoneCenter - sample.origin;
            zoneSums.push_back(static_cast<float>(cv::sum(extractPatch(sample, zoneOffset, patchRadiusPx))[0]));
            copySums.push_back(static_cast<float>(cv::sum(extractPatch(sample, offset, patchRadiusPx))[0]));
            peakRatios.push_back(computeExcessAt(sample, offset) /
                                 std::max<double>(computeExcessAt(sample, zoneOffset), 1));
        }
        const double zoneNorm = cv::norm(zoneSums);
        zoneSums -= cv::mean(zoneSums)[0];
        const bool isSteady = cv::norm(zoneSums) < 0.03 * zoneNorm; // There is then no flicker to compare.
        copySums -= cv::mean(copySums)[0];
        return computeMedian(peakRatios) < 0.5 || isSteady ||
               zoneSums.dot(copySums) >= minFlickerCorrelation * cv::norm(zoneSums) * cv::norm(copySums);
    }

    [[nodiscard]] int computeExcessAt(const AlignedSample& sample, cv::Point offset) const
    {
        const cv::Point position = sample.origin + offset;
        if (!m_frameBounds.contains(position) ||
            (!m_backgroundModel.ignoredMask.empty() && m_backgroundModel.ignoredMask.at<std::uint8_t>(position) != 0))
            return 0;
        return std::max(
            sample.pixels.at<std::uint8_t>(position) - m_backgroundModel.background.at<std::uint8_t>(position), 0);
    }

    [[nodiscard]] cv::Mat extractPatch(const AlignedSample& sample, cv::Point offset, int patchRadiusPx) const
    {
        cv::Mat_<float> patchLevels(2 * patchRadiusPx + 1, 2 * patchRadiusPx + 1);
        for (int y = 0; y < patchLevels.rows; ++y)
            for (int x = 0; x < patchLevels.cols; ++x)
                patchLevels(y, x) = static_cast<float>(
                    computeExcessAt(sample, offset + cv::Point(x - patchRadiusPx, y - patchRadiusPx)));
        return patchLevels;
    }

    const BackgroundModel& m_backgroundModel;
    cv::Rect m_frameBounds;
    bool m_isMirrored;
    std::vector<AlignedSample> m_samples;
};

/// Returns the centroids of the peaks of the 8-bit `map`, except for the one at `mainPeak`. A peak is at least twice as
/// high as the saddle to the next.
std::vector<cv::Point2d> findSecondaryPeaks(const cv::Mat& map, cv::Point mainPeak, double minSaddleLevel)
{
    std::vector<cv::Point2d> peaks;
    for (int level = cvCeil(minSaddleLevel); level < 128; level += level / 2 + 1) {
        for (const Blob& blob : Blobs(map, level)) {
            int maxValue = 0;
            blob.forEachPixel<std::uint8_t>(map, [&maxValue](int value) { maxValue = std::max(maxValue, value); });
            const auto isWithin = [&](cv::Point position) { return blob.bounds.contains(position); };
            if (maxValue >= 2 * level && !isWithin(mainPeak) && std::ranges::none_of(peaks, isWithin))
                peaks.push_back(blob.centroid);
        }
    }
    return peaks;
}

/// Returns the melt pool's zones in `lasingSamples`: the stationary pool if there is one, otherwise the zones that move
/// relative to the static content.
std::vector<HeatedZone> findMeltPoolZones(const std::vector<cv::Mat>& lasingSamples, BackgroundModel backgroundModel,
                                          const TemporalQuartiles& quartiles, const TaskContext& task)
{
    if (const std::optional<HeatedZone> pool = findStationaryMeltPool(lasingSamples, backgroundModel, quartiles, task))
        return {*pool};
    backgroundModel.background = quartiles.lower;
    std::vector<HeatedZone> zones;
    std::size_t sampleCount = 0;
    for (const FrameDetection& detection :
         selectLasingDetections(detectInSamples(lasingSamples, backgroundModel, task))) {
        if (!detection.isZoneDominant)
            continue;
        ++sampleCount;
        zones.push_back(*detection.zone);
        zones.append_range(detection.laserZones);
    }
    return 2 * sampleCount >= lasingSamples.size() ? zones : std::vector<HeatedZone>();
}

/// Returns the offsets from the origins of a `ZoneStack` to the reflections of the zone.
std::vector<cv::Point> findZoneCopies(const std::vector<cv::Mat>& samples,
                                      const std::vector<FrameDetection>& lasingDetections,
                                      const BackgroundModel& backgroundModel, bool isMirrored)
{
    constexpr std::size_t maxCandidateCount = 6;
    if (lasingDetections.size() < minSampleCount)
        return {};
    const ZoneStack stack(samples, lasingDetections, backgroundModel, isMirrored);
    const int radiusPx = cvCeil(computeMedianZoneRadiusPx(lasingDetections));
    const int stepPx = std::max({radiusPx / 2, backgroundModel.smoothBackground.cols / 200, 2});
    const cv::Point mapCenter = cv::Point(backgroundModel.smoothBackground.size()) / (2 * stepPx);
    cv::Mat_<std::uint8_t> offsetMap(2 * mapCenter.y + 1, 2 * mapCenter.x + 1);
    for (int y = 0; y < offsetMap.rows; ++y)
        for (int x = 0; x < offsetMap.cols; ++x)
            offsetMap(y, x) =
                static_cast<std::uint8_t>(stack.computeLowerQuartileAt((cv::Point(x, y) - mapCenter) * stepPx));

    std::vector<cv::Point2d> peaks = findSecondaryPeaks(offsetMap, isMirrored ? cv::Point(-1, -1) : mapCenter,
                                                        backgroundModel.computeNoiseThreshold());
    peaks.resize(std::min(peaks.size(), maxCandidateCount));
    std::vector<cv::Point> offsets;
    for (const cv::Point2d peak : peaks) {
        const cv::Point peakOffset = (peak - cv::Point2d(mapCenter)) * stepPx;
        std::optional<cv::Point> offset = stack.findMatchingOffset(peakOffset, radiusPx + 2, 2 * radiusPx + 4);
        if (!offset && isMirrored && stack.isDistantAndDim(peakOffset, radiusPx))
            offset = peakOffset;
        if (offset && stack.computeMedianDistancePx(*offset) > 2 * radiusPx &&
            std::ranges::count(offsets, *offset) == 0)
            offsets.push_back(*offset);
    }
    return offsets;
}

} // namespace

std::vector<cv::Point> findGhostOffsets(const std::vector<cv::Mat>& samples,
                                        const std::vector<FrameDetection>& lasingDetections,
                                        const BackgroundModel& backgroundModel)
{
    return findZoneCopies(samples, lasingDetections, backgroundModel, false);
}

std::vector<cv::Point> findMirroredGhostSums(const std::vector<cv::Mat>& samples,
                                             const std::vector<FrameDetection>& lasingDetections,
                                             const BackgroundModel& backgroundModel)
{
    std::vector<cv::Point> sums = findZoneCopies(samples, lasingDetections, backgroundModel, true);
    for (cv::Point& sum : sums)
        sum += cv::Point(backgroundModel.smoothBackground.size());
    return sums;
}

cv::Mat findGlints(const std::vector<cv::Mat>& samples, const std::vector<FrameDetection>& lasingDetections,
                   const BackgroundModel& backgroundModel, const TemporalQuartiles& allQuartiles,
                   const TaskContext& task)
{
    constexpr int marginPx = 3;
    if (lasingDetections.size() < minSampleCount)
        return {};
    std::vector<cv::Mat> lasingSamples(lasingDetections.size());
    std::ranges::transform(lasingDetections, lasingSamples.begin(),
                           [&](const FrameDetection& detection) { return samples[detection.sampleIndex]; });
    const TemporalQuartiles quartiles =
        lasingSamples.size() == samples.size() ? allQuartiles : TemporalQuartiles::fromSamples(lasingSamples, task);
    const double level = std::max(backgroundModel.computeNoiseThreshold(), 40.0);
    cv::Mat constantExcess = quartiles.lower - backgroundModel.background;
    if (!backgroundModel.ignoredMask.empty())
        constantExcess.setTo(0, backgroundModel.ignoredMask);

    const Blobs cores(constantExcess, level);
    if (cores.size() == 0)
        return {};
    const std::vector<HeatedZone> zones = findMeltPoolZones(lasingSamples, backgroundModel, quartiles, task);
    if (zones.empty())
        return {};

    cv::Mat mask = cv::Mat::zeros(constantExcess.size(), CV_8U);
    for (const Blob& halo : Blobs(quartiles.upper - backgroundModel.background, level / 2)) {
        const bool hasCore = std::ranges::any_of(cores, [&](const Blob& core) {
            return (core.bounds & halo.bounds) == core.bounds && 8 * core.areaPx > halo.areaPx;
        });
        const bool isNearZone = std::ranges::any_of(zones, [&](const HeatedZone& zone) {
            return expandRect(halo.bounds, cvCeil(zone.radiusPx)).contains(zone.center);
        });
        if (hasCore && !isNearZone)
            halo.drawMask(mask);
    }
    if (cv::countNonZero(mask) == 0)
        return {};
    cv::dilate(mask, mask, {}, {-1, -1}, marginPx);
    return mask;
}

} // namespace spatter
