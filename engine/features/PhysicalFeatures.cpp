#include "engine/features/PhysicalFeatures.h"

#include "engine/core/Geometry.h"
#include "engine/stats/ConvexHull.h"
#include "engine/stats/Curve.h"
#include "engine/stats/RipleyK.h"
#include "engine/tracking/SpatterTracker.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace spatter {
namespace {

using Sums = std::span<double>;
using Means = std::span<const double>;
using Values = std::span<float>;

constexpr int directionBinCount = 12;
// a shorter window may lie entirely within the frames needed to confirm a track
constexpr int minTrajectoryWindowFrameCount = 8;

/// One group of features, with the sums that it needs.
struct FeatureBlock {
    QStringList names;
    FeatureGroup group;
    int sumCount = 0;
    std::function<void(const Measurement&, Sums)> accumulateFrame;
    std::function<void(Means, Values)> computeFeatures; ///< from the per-frame means of the sums
    std::vector<FeaturePatch> patches;                  ///< feature indices are relative to the block
};

/// Returns log(`value` + `logOffset`). `logOffset` is a negligible quantity that keeps an empty bin from being an
/// outlier.
float computeOffsetLog(double value, double logOffset)
{
    return static_cast<float>(std::log(std::max(value, 0.0) + logOffset));
}

double divideOrZero(double numerator, double denominator)
{
    return denominator > 0 ? numerator / denominator : 0;
}

/// Histogram bins that split a value's weight between the two nearest bins, so that features are continuous at bin
/// edges.
struct SoftBins {
    enum class Scale { Logarithmic, Circular };

    Scale scale;
    int binCount;
    double size; ///< the first bin's center if logarithmic, else the period

    [[nodiscard]] double computeCenter(int bin) const
    {
        return scale == Scale::Logarithmic ? std::ldexp(size, bin) : (bin + 0.5) * size / binCount;
    }

    void addValue(double value, double weight, Sums sums) const
    {
        const double position = scale == Scale::Logarithmic
                                    ? std::clamp(std::log2(std::max(value, size) / size), 0.0, binCount - 1.0)
                                    : std::fmod((value / size + 2) * binCount - 0.5, binCount);
        const int lowerBin = static_cast<int>(position);
        sums[lowerBin] += weight * (1 - (position - lowerBin));
        sums[(lowerBin + 1) % binCount] += weight * (position - lowerBin);
    }
};

double computeAngleDeg(cv::Point2f vector)
{
    return std::atan2(-vector.y, vector.x) * 180 / std::numbers::pi;
}

/// Provides the weight and position of one method's detections: segments or spatters.
template <typename Detection>
struct DetectionAccessor {
    std::vector<Detection> Measurement::* detections;
    double (*getWeight)(const Detection&);
    cv::Point2f (*getPosition)(const Detection&);
    double logOffset;

    [[nodiscard]] double computeTotalWeight(const Measurement& frame) const
    {
        double sum = 0;
        for (const Detection& detection : frame.*detections)
            sum += getWeight(detection);
        return sum;
    }

    /// Creates a weighted histogram of `computeValue(detection, offset from the zone)` over `bins`.
    template <typename ValueFunction>
    [[nodiscard]] FeatureBlock createHistogramBlock(const QString& name, const QString& title, const QString& axisTitle,
                                                    SoftBins bins, ValueFunction computeValue) const
    {
        FeatureBlock block{{}, {title, {}, axisTitle}, bins.binCount};
        for (int bin = 0; bin < bins.binCount; ++bin) {
            block.names << QString("%1_%2").arg(name).arg(bin + 1);
            block.group.ticks << QString::number(qRound(bins.computeCenter(bin)));
        }
        block.accumulateFrame = [accessor = *this, bins, computeValue](const Measurement& frame, Sums sums) {
            for (const Detection& detection : frame.*accessor.detections)
                bins.addValue(computeValue(detection, accessor.getPosition(detection) - frame.getZone().center),
                              accessor.getWeight(detection), sums);
        };
        block.computeFeatures = [offset = logOffset](Means means, Values values) {
            std::ranges::transform(means, values.begin(),
                                   [offset](double mean) { return computeOffsetLog(mean, offset); });
        };
        return block;
    }
};

constexpr DetectionAccessor<Segment> streakLengths{
    &Measurement::segments, [](const Segment& segment) { return segment.computeLengthPx(); },
    [](const Segment& segment) { return (segment.from + segment.to) / 2; }, 5};
constexpr DetectionAccessor<Segment> streakCounts{streakLengths.detections, [](const Segment&) { return 1.0; },
                                                  streakLengths.getPosition, 0.3};
constexpr DetectionAccessor<Spatter> spatterCounts{&Measurement::spatters, [](const Spatter&) { return 1.0; },
                                                   [](const Spatter& spatter) { return spatter.centroid; }, 0.5};

template <typename Detection>
FeatureBlock createTotalBlock(const DetectionAccessor<Detection>& accessor, const QString& title)
{
    return {{"amount"},
            {title, {}, {}, {title}},
            1,
            [accessor](const Measurement& frame, Sums sums) { sums[0] = accessor.computeTotalWeight(frame); },
            [accessor](Means means, Values values) { values[0] = computeOffsetLog(means[0], accessor.logOffset); }};
}

FeatureBlock createMethodTotalBlock(MeasurementMethod method)
{
    return method == MeasurementMethod::Streaks ? createTotalBlock(streakLengths, Error::tr("Total length"))
                                                : createTotalBlock(spatterCounts, Error::tr("Count"));
}

FeatureBlock createZoneSizeBlock()
{
    return {{"zone_log_radius", "zone_log_area"},
            {Error::tr("Zone size"), {}, {}, {Error::tr("Radius"), Error::tr("Area")}},
            2,
            [](const Measurement& frame, Sums sums) {
                sums[0] = computeOffsetLog(frame.getZone().radiusPx, 0.5);
                sums[1] = computeOffsetLog(frame.getZone().areaPx, 1);
            },
            [](Means means, Values values) {
                std::ranges::transform(means, values.begin(), [](double mean) { return static_cast<float>(mean); });
            }};
}

template <typename Detection>
FeatureBlock createVariationBlock(const DetectionAccessor<Detection>& accessor)
{
    return {{"amount_variation", "zone_variation"},
            {Error::tr("Variation over time"), {}, {}, {Error::tr("Spatter"), Error::tr("Zone")}},
            4,
            [accessor](const Measurement& frame, Sums sums) {
                sums[0] = computeOffsetLog(accessor.computeTotalWeight(frame), accessor.logOffset);
                sums[1] = computeOffsetLog(frame.getZone().radiusPx, 0.5);
                sums[2] = sums[0] * sums[0];
                sums[3] = sums[1] * sums[1];
            },
            [](Means means, Values values) {
                for (const int index : {0, 1})
                    values[index] =
                        computeOffsetLog(std::sqrt(std::max(means[index + 2] - means[index] * means[index], 0.0)), 0.1);
            }};
}

/// Creates the blocks common to both methods. Distances scale with the calibrated zone radius, so they are independent
/// of the magnification.
template <typename Detection>
std::vector<FeatureBlock> createCommonBlocks(const DetectionAccessor<Detection>& accessor,
                                             const MeasurementProfile& profile)
{
    const SoftBins rings{SoftBins::Scale::Logarithmic, 4, 1.5 * std::max(profile.levels.zoneRadiusPx, 4.0)};
    FeatureBlock directionBlock =
        accessor.createHistogramBlock("direction", Error::tr("Direction from the zone"), Error::tr("Direction (°)"),
                                      {SoftBins::Scale::Circular, directionBinCount, 360},
                                      [](const Detection&, cv::Point2f offset) { return computeAngleDeg(offset); });
    for (int sector = 0; sector < directionBinCount; ++sector)
        directionBlock.patches.push_back({360.0 * sector / directionBinCount,
                                          360.0 * (sector + 1) / directionBinCount,
                                          rings.computeCenter(0),
                                          rings.computeCenter(rings.binCount - 1),
                                          {sector}});
    return {createMethodTotalBlock(profile.method), createZoneSizeBlock(),
            accessor.createHistogramBlock("distance", Error::tr("Distance from the zone"), Error::tr("Distance (px)"),
                                          rings, [](const Detection&, cv::Point2f offset) { return cv::norm(offset); }),
            directionBlock, createVariationBlock(accessor)};
}

/// Measures the streaks' deviation from the radial direction, caused for example by the gas flow.
FeatureBlock createDriftBlock()
{
    return {{"drift"},
            {Error::tr("Sideways drift"), {}, {}, {Error::tr("Sideways drift")}},
            2,
            [](const Measurement& frame, Sums sums) {
                for (const Segment& segment : frame.segments) {
                    const cv::Point2d ray = streakLengths.getPosition(segment) - frame.getZone().center;
                    const double crossProduct = computeCrossProduct(ray, cv::Point2d(segment.to - segment.from));
                    sums[0] += divideOrZero(crossProduct * crossProduct, ray.dot(ray) * segment.computeLengthPx());
                    sums[1] += segment.computeLengthPx();
                }
            },
            [](Means means, Values values) { values[0] = computeOffsetLog(divideOrZero(means[0], means[1]), 0.05); }};
}

std::vector<FeatureBlock> createStreakBlocks(const MeasurementProfile& profile)
{
    std::vector<FeatureBlock> blocks = createCommonBlocks(streakLengths, profile);
    blocks.insert(
        blocks.end(),
        {streakCounts.createHistogramBlock(
             "length", Error::tr("Streak length"), Error::tr("Length (px)"), {SoftBins::Scale::Logarithmic, 5, 8},
             [](const Segment& segment, cv::Point2f) { return segment.computeLengthPx(); }),
         streakLengths.createHistogramBlock(
             "brightness", Error::tr("Brightness"), Error::tr("Brightness (% of full scale)"),
             {SoftBins::Scale::Logarithmic, 4, 12.5},
             [](const Segment& segment, cv::Point2f) { return 100 * segment.brightness; }),
         streakLengths.createHistogramBlock(
             "slope", Error::tr("Streak slope"), Error::tr("Slope (°)"), {SoftBins::Scale::Circular, 6, 180},
             [](const Segment& segment, cv::Point2f) { return computeAngleDeg(segment.to - segment.from); }),
         createDriftBlock()});
    return blocks;
}

FeatureBlock createClusteringBlock(const MeasurementProfile& profile)
{
    KSettings k = KSettings::createForFrame(profile.frameSize);
    k.stepCount = 4;
    k.maxDistance = std::min(k.maxDistance, 10 * std::max(profile.levels.zoneRadiusPx, 4.0));
    FeatureBlock block{
        {}, {Error::tr("K and hull"), {}, Error::tr("K at a distance (px), and the hull's area")}, k.stepCount + 2};
    for (int step = 0; step < k.stepCount; ++step) {
        block.names << QString("log_k_%1").arg(step + 1);
        block.group.ticks << QString::number(qRound(k.computeDistance(step)));
    }
    block.names << "log_hull_area";
    block.group.ticks << Error::tr("Hull");
    block.accumulateFrame = [k](const Measurement& frame, Sums sums) {
        const std::vector<cv::Point2d> points = frame.collectCentroids();
        const std::vector<double> curve = computeRipleyK(points, k);
        std::ranges::copy(scaleCurve(curve, 1 / k.window.area()), sums.begin());
        sums[k.stepCount] = computeHullArea(points);
        sums[k.stepCount + 1] = curve.empty() ? 0 : 1;
    };
    block.computeFeatures = [k](Means means, Values values) {
        for (int step = 0; step < k.stepCount; ++step)
            values[step] = computeOffsetLog(divideOrZero(means[step], means[k.stepCount + 1]), 0.02);
        values[k.stepCount] = computeOffsetLog(means[k.stepCount], k.computeDistance(0) * k.computeDistance(0));
    };
    return block;
}

/// Uses the last step of each track, because most trajectories outlast a window. The brightness decay rate is a proxy
/// for the spatter lifetime.
FeatureBlock createTrajectoryBlock()
{
    enum Sum { FrameCount, EjectionCount, StepCount, Speed, Steepness, Area, DecayRate, SumCount };
    return {
        {"flight_rate", "flight_speed", "flight_rise", "flight_size", "flight_lifetime"},
        {Error::tr("Trajectory"),
         {},
         {},
         {Error::tr("Ejection rate"), Error::tr("Speed"), Error::tr("Steepness"), Error::tr("Size"),
          Error::tr("Lifetime")}},
        SumCount,
        [tracker = SpatterTracker(std::nullopt)](const Measurement& frame, Sums sums) mutable {
            tracker.addMeasurement(frame);
            sums[FrameCount] = tracker.canDetectTrajectories() ? 1 : 0;
            for (const Track& track : tracker.getActiveTracks()) {
                if (track.getLastObservation().frame != frame.frame ||
                    track.getObservationCount() < Track::launchObservationCount)
                    continue;
                const auto ticks =
                    static_cast<double>(track.getLastObservation().tick - track.getPreviousObservation().tick);
                const cv::Point2d step = track.getLastObservation().position - track.getPreviousObservation().position;
                sums[EjectionCount] +=
                    track.isTrajectory() && track.getObservationCount() == Track::launchObservationCount ? 1 : 0;
                sums[StepCount] += 1;
                sums[Speed] += cv::norm(step) / ticks;
                sums[Steepness] += 1 - divideOrZero(step.y, cv::norm(step));
                sums[Area] += track.getLastObservation().areaPx;
                sums[DecayRate] +=
                    (track.getPreviousObservation().logIntensity - track.getLastObservation().logIntensity) / ticks;
            }
        },
        [](Means means, Values values) {
            const auto computeMeanPerStep = [means](Sum sum) { return divideOrZero(means[sum], means[StepCount]); };
            std::ranges::copy(std::array{computeOffsetLog(divideOrZero(means[EjectionCount], means[FrameCount]), 0.2),
                                         computeOffsetLog(computeMeanPerStep(Speed), 1),
                                         computeOffsetLog(computeMeanPerStep(Steepness), 0.1),
                                         computeOffsetLog(computeMeanPerStep(Area), 1),
                                         -computeOffsetLog(computeMeanPerStep(DecayRate), 0.05)},
                              values.begin());
        }};
}

std::vector<FeatureBlock> createPointBlocks(const MeasurementProfile& profile, int windowFrameCount)
{
    std::vector<FeatureBlock> blocks = createCommonBlocks(spatterCounts, profile);
    blocks.insert(blocks.end(),
                  {spatterCounts.createHistogramBlock(
                       "area", Error::tr("Spatter size"), Error::tr("Area (px²)"), {SoftBins::Scale::Logarithmic, 6, 2},
                       [](const Spatter& spatter, cv::Point2f) { return spatter.areaPx; }),
                   spatterCounts.createHistogramBlock(
                       "brightness", Error::tr("Brightness"), Error::tr("Peak (% of full scale)"),
                       {SoftBins::Scale::Logarithmic, 3, 25},
                       [](const Spatter& spatter, cv::Point2f) { return 100 * spatter.peakBrightness; }),
                   createClusteringBlock(profile)});
    if (windowFrameCount >= minTrajectoryWindowFrameCount)
        blocks.push_back(createTrajectoryBlock());
    return blocks;
}

class CompositeFeatureExtractor final : public FeatureExtractor {
public:
    explicit CompositeFeatureExtractor(std::vector<FeatureBlock> blocks) : m_blocks(std::move(blocks))
    {
        for (FeatureBlock& block : m_blocks) {
            for (FeaturePatch& patch : block.patches)
                for (int& feature : patch.features)
                    feature += static_cast<int>(m_names.size());
            for (const QString& name : block.names) {
                block.group.features.push_back(static_cast<int>(m_names.size()));
                m_names << name;
            }
            m_sumCount += block.sumCount;
        }
    }

    [[nodiscard]] QStringList getNames() const override { return m_names; }
    [[nodiscard]] int size() const override { return static_cast<int>(m_names.size()); }
    [[nodiscard]] int getSumCount() const override { return m_sumCount; }

    [[nodiscard]] std::vector<FeatureGroup> getGroups() const override
    {
        std::vector<FeatureGroup> groups(m_blocks.size());
        std::ranges::transform(m_blocks, groups.begin(), &FeatureBlock::group);
        return groups;
    }

    [[nodiscard]] std::vector<FeaturePatch> getPatches() const override
    {
        std::vector<FeaturePatch> patches;
        for (const FeatureBlock& block : m_blocks)
            patches.insert(patches.end(), block.patches.begin(), block.patches.end());
        return patches;
    }

    void accumulateFrame(const Measurement& measurement, SlidingSums& sums) override
    {
        std::vector<double> frameSums(m_sumCount);
        Sums remaining = frameSums;
        for (const FeatureBlock& block : m_blocks) {
            block.accumulateFrame(measurement, remaining.first(block.sumCount));
            remaining = remaining.subspan(block.sumCount);
        }
        for (int slot = 0; slot < m_sumCount; ++slot)
            sums.addValue(slot, frameSums[slot]);
    }

    void computeFeatures(const SlidingSums& sums, std::span<float> features) const override
    {
        std::vector<double> means(m_sumCount);
        for (int slot = 0; slot < m_sumCount; ++slot)
            means[slot] = sums[slot] / sums.getFrameCount();
        Means remaining = means;
        for (const FeatureBlock& block : m_blocks) {
            block.computeFeatures(remaining.first(block.sumCount), features.subspan(block.group.features.front()));
            remaining = remaining.subspan(block.sumCount);
        }
    }

private:
    std::vector<FeatureBlock> m_blocks;
    QStringList m_names;
    int m_sumCount = 0;
};

} // namespace

std::unique_ptr<FeatureExtractor> createPhysicalFeatureExtractor(const MeasurementProfile& profile,
                                                                 int windowFrameCount)
{
    return std::make_unique<CompositeFeatureExtractor>(profile.method == MeasurementMethod::Streaks
                                                           ? createStreakBlocks(profile)
                                                           : createPointBlocks(profile, windowFrameCount));
}

std::unique_ptr<FeatureExtractor> createCountFeatureExtractor(const MeasurementProfile& profile)
{
    return std::make_unique<CompositeFeatureExtractor>(std::vector{createMethodTotalBlock(profile.method)});
}

} // namespace spatter
