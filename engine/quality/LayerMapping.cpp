#include "engine/quality/LayerMapping.h"

#include "engine/anomaly/LayerObserver.h"
#include "engine/core/Quantile.h"
#include "engine/quality/LayerRaster.h"

namespace spatter {
namespace {

/// Spatter is left out: it is seen for some time after it was thrown, when the laser is elsewhere. To a lesser degree
/// so is the plume, whose area is therefore used only if the camera sees no glare.
constexpr std::array<std::pair<Metric, float ZoneObservation::*>, 3> localMetrics{
    {{Metric::ZoneRadius, &ZoneObservation::radiusPx},
     {Metric::PlumeArea, &ZoneObservation::plumeAreaPx},
     {Metric::Glare, &ZoneObservation::glare}}};

/// The reference's energy indicator, restricted to `localMetrics`.
class LocalEnergyModel {
public:
    explicit LocalEnergyModel(const ReferenceModel& reference) : m_reference(reference)
    {
        constexpr double minWeight = 0.05;
        double weight = 0; // Of the metrics in the whole indicator.
        const IndicatorModel& energy = reference.indicators[Indicator::Energy];
        for (const Metric metric : std::views::keys(localMetrics)) {
            if (energy.coefficients[metric] == 0 ||
                (metric == Metric::PlumeArea && energy.coefficients[Metric::Glare] > 0))
                continue;
            m_model.coefficients[metric] = energy.coefficients[metric];
            weight += energy.coefficients[metric] * getEnergyExponent(metric) *
                      (1 - getPseudocount(metric) / std::exp(reference.statistics[metric].mean));
        }
        if (weight < minWeight) {
            weight = minWeight;
            m_model = {};
            m_model.coefficients[Metric::ZoneRadius] =
                static_cast<float>(weight / getEnergyExponent(Metric::ZoneRadius));
        }
        for (float& coefficient : m_model.coefficients.values)
            coefficient /= static_cast<float>(weight);
    }

    [[nodiscard]] double computeDeviation(const ObservedWindow& observed) const
    {
        return m_model.computeValue(
            m_reference.computeOffsets(normalizeWindow(observed.window, observed.level.offsets).metrics));
    }

    /// Returns the difference of each frame's deviation from that of the window. Their mean is 0, so the map agrees
    /// with the alarms although the mean of logarithms is less than the logarithm of the mean.
    [[nodiscard]] std::vector<double> computeResiduals(const ObservedWindow& observed) const
    {
        // Limits the influence of a frame in which a metric is missing or a drop crosses the zone.
        constexpr double maxResidual = 1.5;
        std::vector<double> residuals(observed.zones.size());
        for (const auto& [metric, field] : localMetrics) {
            const double windowValue = toComparisonScale(metric, observed.window.metrics[metric]);
            const double maxOffset = maxResidual * getEnergyExponent(metric);
            for (const auto& [residual, zone] : std::views::zip(residuals, observed.zones))
                if (const double offset = toComparisonScale(metric, zone.*field) - windowValue; std::isfinite(offset))
                    residual += m_model.coefficients[metric] * std::clamp(offset, -maxOffset, maxOffset);
        }
        const double mean = std::ranges::fold_left(residuals, 0.0, std::plus()) / static_cast<double>(residuals.size());
        for (double& residual : residuals)
            residual -= mean;
        return residuals;
    }

    /// The error of a level is stated for the whole indicator, and that of fewer metrics is larger.
    [[nodiscard]] double computeLevelSd(const LevelPrediction& level) const
    {
        const auto computeSd =
            [frameCount = m_reference.windowLengths.getAlarmFrameCount()](const MetricStatistics& statistics) {
                return statistics.computeStandardDeviation(frameCount);
            };
        return std::sqrt(level.variance) * computeMaxSd(computeSd) /
               computeSd(m_reference.indicators[Indicator::Energy].statistics);
    }

    /// Returns the variance between good exposures.
    [[nodiscard]] double computeExposureVariance() const
    {
        const double standardDeviation = computeMaxSd([](const MetricStatistics& statistics) {
            return std::sqrt(statistics.betweenExposureVariance + statistics.betweenLayerVariance);
        });
        return standardDeviation * standardDeviation;
    }

private:
    /// Returns what `computeSd` would give if the metrics were perfectly correlated, and at least the indicator's
    /// value.
    [[nodiscard]] double computeMaxSd(const std::function<double(const MetricStatistics&)>& computeSd) const
    {
        double standardDeviation = 0;
        for (const Metric metric : std::views::keys(localMetrics))
            if (m_model.coefficients[metric] != 0)
                standardDeviation += std::abs(m_model.coefficients[metric]) * computeSd(m_reference.statistics[metric]);
        return std::max(standardDeviation, computeSd(m_reference.indicators[Indicator::Energy].statistics));
    }

    const ReferenceModel& m_reference;
    IndicatorModel m_model;
};

/// Estimates the variance of single frames from their scatter within windows.
class FrameNoise {
public:
    void addResiduals(ScanPass pass, std::span<const double> residuals)
    {
        const cv::Vec2d sums(static_cast<double>(residuals.size()) - 1,
                             std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0));
        m_sumsByPass.at(std::to_underlying(pass)) += sums;
        m_sums += sums;
    }

    /// A pass with few frames tends toward the variance of the whole layer.
    [[nodiscard]] double computeVariance(ScanPass pass) const
    {
        constexpr double priorFrameCount = 20;
        constexpr double minVariance = 0.05 * 0.05;
        const double layerVariance = (m_sums[1] + 1) / (m_sums[0] + 1);
        const cv::Vec2d sums = m_sumsByPass.at(std::to_underlying(pass));
        return std::max((sums[1] + priorFrameCount * layerVariance) / (sums[0] + priorFrameCount), minVariance);
    }

private:
    // The degrees of freedom and the sum of squares.
    std::array<cv::Vec2d, scanPassCount> m_sumsByPass{};
    cv::Vec2d m_sums;
};

/// Averages the frames of one exposure by cell.
class CellAccumulator {
public:
    struct Estimate {
        double weight = 0; ///< 0 if the frame was not evaluated.
        double deviation = 0;
        double levelSd = 0;
    };

    void addFrame(cv::Point cell, double timeS, const Estimate& estimate)
    {
        Sums& sums = m_sumsByCell.try_emplace({cell.y, cell.x}, timeS).first->second;
        if (estimate.weight <= 0)
            return;
        if (sums.frameCount++ == 0)
            sums.timeS = timeS;
        sums.values += cv::Vec3d(1, estimate.deviation, estimate.levelSd) * estimate.weight;
    }

    [[nodiscard]] std::vector<MapCell> createCells(const ExposureRecord& exposure) const
    {
        const double durationS = std::max(exposure.endS - exposure.startS, 1e-6);
        std::vector<MapCell> cells;
        cells.reserve(m_sumsByCell.size());
        for (const auto& [index, sums] : m_sumsByCell) {
            const cv::Vec3d means = sums.frameCount > 0 ? sums.values / sums.values[0] : cv::Vec3d();
            cells.push_back(
                {static_cast<std::int16_t>(index.second), static_cast<std::int16_t>(index.first),
                 MapCell::encodeDeviation(means[1]), cv::saturate_cast<std::uint8_t>(means[2] / MapCell::levelSdStep),
                 cv::saturate_cast<std::uint16_t>(sums.frameCount),
                 cv::saturate_cast<std::uint16_t>(MapCell::maxTimeCode * (sums.timeS - exposure.startS) / durationS),
                 static_cast<float>(sums.values[0])});
        }
        return cells;
    }

private:
    struct Sums {
        double timeS = 0;
        int frameCount = 0;
        cv::Vec3d values; ///< The weight, and the weighted deviation and level SD.
    };

    std::map<std::pair<int, int>, Sums> m_sumsByCell; ///< By y and x.
};

} // namespace

MapGrid selectGrid(const ObservedLayer& layer, const std::optional<PlateMapping>& plate)
{
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> radiiPx;
    const MapSettings settings{.plate = plate};
    for (const ObservedWindow& observed : layer.windows) {
        if (const auto position = settings.toMapPosition({observed.window.x, observed.window.y})) {
            xs.push_back(position->x);
            ys.push_back(position->y);
            radiiPx.push_back(observed.window.metrics[Metric::ZoneRadius]);
        }
    }
    const cv::Point2d center(std::round(computeMedian(xs)), std::round(computeMedian(ys)));
    if (plate)
        return {MapGrid::Unit::Millimeters, 1, center};
    // The zone's glow has a radius of about 2 mm. The cells must also reach across a large frame.
    const double minCellSizePx = std::ceil(2 * std::max(center.x, center.y) / MapGrid::maxCellIndex);
    return {MapGrid::Unit::Pixels, std::max({std::round(computeMedian(radiiPx) / 2), minCellSizePx, 2.0}), center};
}

MappedLayer mapLayer(const ObservedLayer& layer, const MapSettings& settings)
{
    FrameNoise noise;
    std::vector<std::vector<double>> residualsByWindow(layer.windows.size());
    for (const auto& [observed, residuals] : std::views::zip(layer.windows, residualsByWindow)) {
        if (observed.reference) {
            residuals = LocalEnergyModel(*observed.reference).computeResiduals(observed);
            noise.addResiduals(observed.window.pass, residuals);
        }
    }

    MappedLayer mapped{.layer = layer.exposures.front().layer,
                       .startUs = toMicroseconds(std::ranges::min(layer.exposures, {}, &ExposureRecord::startS).startS),
                       .endS = std::ranges::max(layer.exposures, {}, &ExposureRecord::endS).endS,
                       .exposures = std::vector<MappedExposure>(layer.exposures.size())};
    std::vector<CellAccumulator> accumulators(layer.exposures.size());
    for (const auto& [observed, residuals] : std::views::zip(layer.windows, residualsByWindow)) {
        CellAccumulator::Estimate estimate;
        if (observed.reference) {
            const LocalEnergyModel model(*observed.reference);
            estimate = {1 / noise.computeVariance(observed.window.pass), model.computeDeviation(observed),
                        model.computeLevelSd(observed.level)};
            mapped.exposures[observed.exposureIndex].variance = static_cast<float>(model.computeExposureVariance());
            mapped.isReferenceLayer = mapped.isReferenceLayer || observed.awaitsReference;
        }
        residuals.resize(observed.zones.size());
        for (const auto& [zone, residual] : std::views::zip(observed.zones, residuals)) {
            const std::optional<cv::Point2d> position = settings.toMapPosition(zone.center);
            if (position && MapGrid::isValidCell(settings.grid.toCell(*position)))
                accumulators[observed.exposureIndex].addFrame(
                    settings.grid.toCell(*position), zone.timeS,
                    {estimate.weight, estimate.deviation + residual, estimate.levelSd});
        }
    }
    for (const auto& [exposure, record, accumulator] :
         std::views::zip(mapped.exposures, layer.exposures, accumulators)) {
        const ExposureId id = ExposureId::fromRecord(record);
        static_cast<ExposureLabel&>(exposure) = {record.part.toStdString(), id.startUs - mapped.startUs, id.areaX};
        exposure.durationS = static_cast<float>(record.endS - record.startS);
        exposure.cells = accumulator.createCells(record);
    }
    return mapped;
}

std::vector<StoredLanding> mapLandings(std::span<const Landing> landings, std::span<const MappedExposure> exposures,
                                       const MapSettings& settings)
{
    const LayerRaster raster = landings.empty() ? LayerRaster() : LayerRaster::rasterizeExposures(exposures);
    std::vector<StoredLanding> stored;
    for (const Landing& landing : landings) {
        const std::optional<cv::Point2d> position = settings.toMapPosition(landing.positionPx);
        if (position && landing.integratedBrightness > 0 && MapGrid::isValidCell(settings.grid.toCell(*position)))
            stored.push_back({*position, landing.timeS.value_or(0), landing.integratedBrightness,
                              raster.findExposureAt(settings.grid.toCell(*position))});
    }
    return stored;
}

} // namespace spatter
