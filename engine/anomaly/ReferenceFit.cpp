#include "engine/anomaly/ReferenceFit.h"

#include "engine/anomaly/LevelLearner.h"
#include "engine/core/Quantile.h"
#include "engine/stats/Distributions.h"

#include <boost/math/distributions/chi_squared.hpp>

namespace spatter {
namespace {

/// Returns the factor that converts a variance estimate to its upper bound at `confidence`.
double computeVarianceBoundFactor(double degreesOfFreedom, double confidence = 0.9)
{
    return degreesOfFreedom / boost::math::quantile(boost::math::chi_squared(degreesOfFreedom), 1 - confidence);
}

/// Returns the variance at which the decreasing function `computeChiSquare` equals `target`, or 0.
double solveForVariance(const std::function<double(double)>& computeChiSquare, double target)
{
    constexpr double minVariance = 1e-8;
    double low = minVariance;
    double high = 100;
    for (int iteration = 0; iteration < 24; ++iteration) {
        const double middle = std::sqrt(low * high);
        (computeChiSquare(middle) > target ? low : high) = middle;
    }
    return low - minVariance;
}

/// Estimates the standard deviation of `values` around `center` from their median absolute deviation.
double computeRobustSd(std::vector<double> values, double center)
{
    for (double& value : values)
        value = std::abs(value - center);
    return 1.4826 * computeMedian(std::move(values));
}

/// Returns the linear combination of `offsets`, which is NaN if one that it uses is.
double combineOffsets(const MetricValues& coefficients, const MetricValues& offsets)
{
    double sum = 0;
    for (const Metric metric : allMetrics)
        sum += coefficients[metric] == 0 ? 0 : coefficients[metric] * offsets[metric];
    return sum;
}

/// The residuals of one block from its levels. Unknown metrics are NaN.
struct BlockResiduals {
    int layer = 0;
    int frameCount = 0;
    double leverage = 0; ///< The block's weight in its own levels.
    MetricValues offsets;
    std::vector<std::pair<int, MetricValues>> windowOffsets; ///< With each window's frame count.
};

struct WeightedMean {
    double weight = 0;
    double mean = 0;
    double sumOfSquares = 0; ///< Around `mean`.

    void add(double value, double valueWeight)
    {
        const double difference = value - mean;
        weight += valueWeight;
        mean += difference * valueWeight / weight;
        sumOfSquares += valueWeight * difference * (value - mean);
    }
};

double estimatePerFrameVariance(const std::vector<BlockResiduals>& blocks, const MetricValues& coefficients)
{
    constexpr int minDegreesOfFreedom = 5;
    double sumOfSquares = 0;
    int degreesOfFreedom = 0;
    for (const BlockResiduals& block : blocks) {
        WeightedMean windows;
        for (const auto& [frameCount, offsets] : block.windowOffsets) {
            if (const double value = combineOffsets(coefficients, offsets); !std::isnan(value)) {
                degreesOfFreedom += windows.weight > 0 ? 1 : 0;
                windows.add(value, frameCount);
            }
        }
        sumOfSquares += windows.sumOfSquares;
    }
    return degreesOfFreedom < minDegreesOfFreedom
               ? 0
               : sumOfSquares / degreesOfFreedom * computeVarianceBoundFactor(degreesOfFreedom);
}

/// The values of one linear combination of metrics in all blocks.
class BlockValues {
public:
    BlockValues(const std::vector<BlockResiduals>& blocks, const MetricValues& coefficients, double perFrameVariance)
    {
        for (const BlockResiduals& block : blocks) {
            if (const double value = combineOffsets(coefficients, block.offsets); !std::isnan(value)) {
                m_valuesByLayer[block.layer].emplace_back(value, perFrameVariance / block.frameCount);
                m_degreesOfFreedom += 1 - block.leverage;
            }
        }
    }

    /// Returns whether the layers differ significantly more than the exposures within a layer.
    [[nodiscard]] bool hasLayerEffect() const
    {
        constexpr double minWithinDegreesOfFreedom = 5;
        constexpr double significanceLevel = 0.1;
        const double withinDegreesOfFreedom = getDegreesOfFreedom(true);
        if (m_valuesByLayer.size() < 2 || withinDegreesOfFreedom < minWithinDegreesOfFreedom)
            return false;
        const double variance = estimateExposureVariance(false, 0.5);
        const double withinSquares = computeChiSquare(variance, true);
        const double betweenSquares = computeChiSquare(variance, false) - withinSquares;
        return withinSquares > 0 && betweenSquares > 0 &&
               computeFisherTailProbability(getLayerDegreesOfFreedom(), withinDegreesOfFreedom,
                                            betweenSquares / getLayerDegreesOfFreedom() /
                                                (withinSquares / withinDegreesOfFreedom)) < significanceLevel;
    }

    // Both estimate a variance as the value at which the weighted sum of squares reaches a quantile of its
    // distribution.
    [[nodiscard]] double estimateExposureVariance(bool isWithinLayers, double confidence) const
    {
        const double degreesOfFreedom = getDegreesOfFreedom(isWithinLayers);
        return solveForVariance([&](double variance) { return computeChiSquare(variance, isWithinLayers); },
                                degreesOfFreedom / computeVarianceBoundFactor(degreesOfFreedom, confidence));
    }

    [[nodiscard]] double estimateLayerVariance(double exposureVariance, double confidence) const
    {
        // With fewer layers the bound would be too wide to be of use.
        constexpr double minBoundDegreesOfFreedom = 4;
        const std::vector<WeightedMean> layerMeans = computeMeans(exposureVariance, true);
        return solveForVariance(
            [&](double variance) {
                WeightedMean total;
                for (const WeightedMean& layer : layerMeans)
                    total.add(layer.mean, 1 / (variance + 1 / layer.weight));
                return total.sumOfSquares;
            },
            getLayerDegreesOfFreedom() /
                computeVarianceBoundFactor(std::max(getLayerDegreesOfFreedom(), minBoundDegreesOfFreedom), confidence));
    }

private:
    [[nodiscard]] double getLayerDegreesOfFreedom() const { return static_cast<double>(m_valuesByLayer.size()) - 1; }
    [[nodiscard]] double getDegreesOfFreedom(bool isWithinLayers) const
    {
        return std::max(m_degreesOfFreedom - (isWithinLayers ? getLayerDegreesOfFreedom() : 0), 1.0);
    }

    /// Returns the inverse-variance weighted mean of each layer, or one mean of all blocks.
    [[nodiscard]] std::vector<WeightedMean> computeMeans(double exposureVariance, bool isByLayer) const
    {
        std::vector<WeightedMean> means;
        for (const auto& [layer, values] : m_valuesByLayer) {
            if (isByLayer || means.empty())
                means.emplace_back();
            for (const auto& [value, frameVariance] : values)
                means.back().add(value, 1 / (exposureVariance + frameVariance + 1e-12));
        }
        return means;
    }

    [[nodiscard]] double computeChiSquare(double exposureVariance, bool isWithinLayers) const
    {
        return std::ranges::fold_left(computeMeans(exposureVariance, isWithinLayers) |
                                          std::views::transform(&WeightedMean::sumOfSquares),
                                      0.0, std::plus());
    }

    /// Each value with the variance that the noise of its frames causes.
    std::map<int, std::vector<std::pair<double, double>>> m_valuesByLayer;
    double m_degreesOfFreedom = 0;
};

/// Returns upper bounds at `confidence` on the variances of a linear combination of metrics, and at `layerConfidence`
/// on the one between layers.
MetricStatistics estimateVariances(const std::vector<BlockResiduals>& blocks, const MetricValues& coefficients,
                                   double confidence, double layerConfidence)
{
    MetricStatistics statistics{.mean = 0, .perFrameVariance = estimatePerFrameVariance(blocks, coefficients)};
    const BlockValues values(blocks, coefficients, statistics.perFrameVariance);
    const bool hasLayerEffect = values.hasLayerEffect();
    statistics.betweenExposureVariance = values.estimateExposureVariance(hasLayerEffect, confidence);
    // The noise of the frames hides a smaller variance between exposures, which longer exposures would reveal.
    constexpr double minVarianceFraction = 0.25;
    const double medianFrameCount =
        computeMedian(blocks | std::views::transform(&BlockResiduals::frameCount) | std::ranges::to<std::vector>());
    statistics.betweenExposureVariance = std::max(statistics.betweenExposureVariance,
                                                  minVarianceFraction * statistics.perFrameVariance / medianFrameCount);
    if (hasLayerEffect)
        statistics.betweenLayerVariance =
            values.estimateLayerVariance(statistics.betweenExposureVariance, layerConfidence);
    return statistics;
}

IndicatorArray<IndicatorModel> createWeightedIndicators(const ReferenceModel& reference,
                                                        const std::vector<BlockResiduals>& blocks)
{
    return createIndicators(reference.statistics, [&](const MetricValues& coefficients) {
        WeightedMean squares;
        for (const BlockResiduals& block : blocks)
            if (const double value = combineOffsets(coefficients, block.offsets); !std::isnan(value))
                squares.add(value * value, block.frameCount);
        return squares.mean;
    });
}

/// Sets the elements of `isOutlier` whose block, or whose whole layer, deviates from the others on `indicator`.
void markOutliers(const std::vector<BlockResiduals>& blocks, const IndicatorModel& indicator, double minDeviation,
                  std::vector<bool>& isOutlier)
{
    std::vector<double> values;
    std::vector<int> frameCounts;
    std::map<int, WeightedMean> meanByLayer;
    for (const BlockResiduals& block : blocks) {
        const double value = combineOffsets(indicator.coefficients, block.offsets);
        values.push_back(std::isnan(value) ? 0 : value);
        frameCounts.push_back(block.frameCount);
    }
    // Residuals from medians understate the standard deviation by about a quarter.
    const double blockSd = computeRobustSd(values, 0);
    const double maxBlockDeviation = std::max(5 * blockSd, 2 * minDeviation);
    const double medianFrameCount = computeMedian(frameCounts);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (std::abs(values[index]) * std::sqrt(std::min(frameCounts[index] / medianFrameCount, 1.0)) >
            maxBlockDeviation)
            isOutlier[index] = true;
        meanByLayer[blocks[index].layer].add(std::clamp(values[index], -maxBlockDeviation, maxBlockDeviation),
                                             frameCounts[index]);
    }

    constexpr std::size_t minLayerCount = 4;
    if (meanByLayer.size() < minLayerCount)
        return;
    const auto layerMeans =
        meanByLayer | std::views::values | std::views::transform(&WeightedMean::mean) | std::ranges::to<std::vector>();
    const double center = computeMedian(layerMeans);
    const double expectedSd =
        blockSd * std::sqrt(static_cast<double>(layerMeans.size()) / static_cast<double>(blocks.size()));
    const double maxLayerDeviation =
        std::max(4 * std::max(computeRobustSd(layerMeans, center), expectedSd), minDeviation);
    for (std::size_t index = 0; index < blocks.size(); ++index)
        if (std::abs(meanByLayer[blocks[index].layer].mean - center) > maxLayerDeviation)
            isOutlier[index] = true;
}

/// Fits one level to each group of windows with the same pass and laser, and similar positions.
class LevelFit {
public:
    /// Unless `isByContext`, all windows share one level.
    LevelFit(ReferenceModel& reference, std::span<const MetricWindow> windows, const std::vector<WindowBlock>& blocks,
             bool isByContext)
        : m_reference(reference), m_windows(windows), m_levelIndices(windows.size()),
          m_table(reference.profile.frameSize, {})
    {
        if (!isByContext) {
            m_table.addLevel({});
            return;
        }
        // Levels at the centers of the largest blocks keep a small part in one level.
        std::multimap<double, ScanContext, std::greater<>> centerByFrameCount;
        for (const WindowBlock& block : blocks) {
            std::map<ScanPass, std::pair<WeightedMean, WeightedMean>> centerByPass;
            for (const std::size_t index : block) {
                auto& [x, y] = centerByPass[windows[index].pass];
                x.add(windows[index].x, windows[index].frameCount);
                y.add(windows[index].y, windows[index].frameCount);
            }
            for (const auto& [pass, center] : centerByPass)
                centerByFrameCount.emplace(center.first.weight,
                                           ScanContext{pass, windows[block.front()].laser,
                                                       cv::Point2d(center.first.mean, center.second.mean)});
        }
        for (const auto& [frameCount, context] : centerByFrameCount)
            findOrAddLevel(context);
        for (const MetricWindow& window : windows)
            findOrAddLevel(ScanContext::fromWindow(window));
        for (std::size_t index = 0; index < windows.size(); ++index)
            m_levelIndices[index] = findOrAddLevel(ScanContext::fromWindow(windows[index]));
    }

    /// Sets the reference's means and fits the levels to `blocks`. If `isRobust`, a level is the median over layers.
    std::vector<BlockResiduals> fitLevels(const std::vector<WindowBlock>& blocks, bool isRobust)
    {
        m_metricsByLevelAndLayer.assign(m_table.getLevels().size(), {});
        MetricAccumulator totalMetrics;
        for (const std::size_t index : std::views::join(blocks)) {
            m_metricsByLevelAndLayer[m_levelIndices[index]][m_windows[index].layer].addMetrics(m_windows[index]);
            totalMetrics.addMetrics(m_windows[index]);
        }
        for (const Metric metric : allMetrics)
            m_reference.statistics[metric].mean = toComparisonScale(metric, totalMetrics.computeMeans()[metric]);
        std::vector<double> levelFrameCounts;
        for (auto&& [level, metricsByLayer] : std::views::zip(m_table.getMutableLevels(), m_metricsByLevelAndLayer)) {
            MetricAccumulator levelMetrics;
            for (const auto& [layer, metrics] : metricsByLayer)
                levelMetrics.addMetrics(metrics);
            level.offsets = isRobust ? computeMedianOffsets(metricsByLayer)
                                     : m_reference.computeOffsets(levelMetrics.computeMeans());
            levelFrameCounts.push_back(levelMetrics.getFrameCount());
        }
        return blocks | std::views::transform([&](const WindowBlock& block) {
                   return computeResiduals(block, levelFrameCounts);
               }) |
               std::ranges::to<std::vector>();
    }

    /// Returns the levels that have windows. The reference's indicators must be complete.
    [[nodiscard]] std::vector<ReferenceLevel> collectLevels() const
    {
        std::vector<ReferenceLevel> levels;
        for (const auto& [level, metricsByLayer] : std::views::zip(m_table.getLevels(), m_metricsByLevelAndLayer)) {
            double precision = 0;
            for (const auto& [layer, metrics] : metricsByLayer)
                precision += 1 / m_reference.indicators[Indicator::Energy].statistics.computeExposureVariance(
                                     metrics.getFrameCount());
            const auto layerCount = static_cast<int>(metricsByLayer.size());
            if (layerCount > 0 && levels.size() < LevelTable::maxLevelCount)
                levels.push_back({level.context, level.offsets, 1 / precision, layerCount,
                                  2 * layerCount > std::min(m_reference.layerCount, LevelLearner::finalLayerCount)});
        }
        return levels;
    }

private:
    std::size_t findOrAddLevel(const ScanContext& context)
    {
        if (const std::optional<std::size_t> index = m_table.findLevelIndex(context))
            return *index;
        return m_table.addLevel({context});
    }

    [[nodiscard]] MetricValues computeMedianOffsets(const std::map<int, MetricAccumulator>& metricsByLayer) const
    {
        MetricValues medians;
        for (const Metric metric : allMetrics) {
            std::vector<double> offsets;
            offsets.reserve(metricsByLayer.size());
            for (const auto& [layer, metrics] : metricsByLayer)
                offsets.push_back(m_reference.computeOffset(metrics.computeMeans(), metric));
            const double upperMedian = computeMedian(offsets);
            std::ranges::transform(offsets, offsets.begin(), std::negate());
            medians[metric] = static_cast<float>((upperMedian - computeMedian(offsets)) / 2);
        }
        return medians;
    }

    [[nodiscard]] MetricValues computeOffsetsOrNan(MetricValues metrics) const
    {
        for (const Metric metric : allMetrics)
            metrics[metric] =
                static_cast<float>(toComparisonScale(metric, metrics[metric]) - m_reference.statistics[metric].mean);
        return metrics;
    }

    [[nodiscard]] BlockResiduals computeResiduals(const WindowBlock& block,
                                                  const std::vector<double>& levelFrameCounts) const
    {
        BlockResiduals residuals{m_windows[block.front()].layer};
        MetricAccumulator metrics;
        std::map<std::size_t, double> frameCountByLevel;
        for (const std::size_t index : block) {
            const MetricWindow window =
                normalizeWindow(m_windows[index], m_table.getLevels()[m_levelIndices[index]].offsets);
            metrics.addMetrics(window);
            residuals.windowOffsets.emplace_back(window.frameCount, computeOffsetsOrNan(window.metrics));
            frameCountByLevel[m_levelIndices[index]] += window.frameCount;
        }
        residuals.frameCount = metrics.getFrameCount();
        residuals.offsets = computeOffsetsOrNan(metrics.computeMeans());
        for (const auto& [level, frameCount] : frameCountByLevel)
            residuals.leverage += frameCount / residuals.frameCount * frameCount / levelFrameCounts[level];
        return residuals;
    }

    ReferenceModel& m_reference;
    std::span<const MetricWindow> m_windows;
    std::vector<std::size_t> m_levelIndices; ///< For each window.
    LevelTable m_table;
    std::vector<std::map<int, MetricAccumulator>> m_metricsByLevelAndLayer;
};

double computeDegreesOfFreedom(const std::vector<BlockResiduals>& blocks)
{
    return std::ranges::fold_left(blocks, 0.0,
                                  [](double sum, const BlockResiduals& block) { return sum + 1 - block.leverage; });
}

std::vector<WindowBlock> removeOutliers(const ReferenceModel& reference, const std::vector<WindowBlock>& blocks,
                                        const std::vector<BlockResiduals>& residuals)
{
    constexpr double minDeviation = 0.08;
    const IndicatorArray<IndicatorModel> indicators = createWeightedIndicators(reference, residuals);
    std::vector<bool> isOutlier(blocks.size());
    for (const Indicator indicator : {Indicator::Energy, Indicator::Plume, Indicator::SpatterQuantity})
        markOutliers(residuals, indicators[indicator], minDeviation, isOutlier);
    std::vector<WindowBlock> inliers;
    for (std::size_t index = 0; index < blocks.size(); ++index)
        if (!isOutlier[index])
            inliers.push_back(blocks[index]);
    // Outliers are a minority by definition.
    return inliers.size() >= 3 && 2 * inliers.size() > blocks.size() ? inliers : blocks;
}

} // namespace

std::vector<WindowBlock> fitReference(ReferenceModel& reference, std::span<const MetricWindow> windows,
                                      const std::vector<WindowBlock>& blocks)
{
    // The variances cannot be estimated if hardly any level has been seen twice.
    constexpr double minDegreesOfFreedom = 1.9;
    const bool hasLevels =
        computeDegreesOfFreedom(LevelFit(reference, windows, blocks, true).fitLevels(blocks, false)) >=
        minDegreesOfFreedom;
    LevelFit fit(reference, windows, blocks, hasLevels);
    const std::vector<WindowBlock> inliers = removeOutliers(reference, blocks, fit.fitLevels(blocks, true));
    const std::vector<BlockResiduals> residuals = fit.fitLevels(inliers, false);

    // Only the limits of the energy and the plume must be narrow.
    constexpr double primaryConfidence = 0.8;
    constexpr double confidence = 0.9;
    reference.indicators = createWeightedIndicators(reference, residuals);
    // A bound from so few layers would double that variance, which `LayerVarianceEstimator` soon refines.
    constexpr double primaryLayerConfidence = 0.5;
    for (const Indicator indicator : allIndicators) {
        IndicatorModel& model = reference.indicators[indicator];
        model.statistics =
            indicator <= Indicator::Plume
                ? estimateVariances(residuals, model.coefficients, primaryConfidence, primaryLayerConfidence)
                : estimateVariances(residuals, model.coefficients, confidence, confidence);
    }
    for (const Metric metric : allMetrics) {
        MetricValues coefficients;
        coefficients[metric] = 1;
        const double mean = reference.statistics[metric].mean;
        reference.statistics[metric] = estimateVariances(residuals, coefficients, confidence, confidence);
        reference.statistics[metric].mean = mean;
    }
    if (hasLevels)
        reference.levels = fit.collectLevels();
    return inliers;
}

} // namespace spatter
