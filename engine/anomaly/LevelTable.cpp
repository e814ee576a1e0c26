#include "engine/anomaly/LevelTable.h"

#include "engine/anomaly/MetricCbor.h"
#include "engine/core/Cbor.h"
#include "engine/core/Error.h"

#include <opencv2/core.hpp>

namespace spatter {
namespace {

double computeSquaredDistance(const ScanContext& first, const ScanContext& second)
{
    const cv::Point2f difference = first.position - second.position;
    return difference.ddot(difference);
}

} // namespace

LevelTable::LevelTable(cv::Size frameSize, const std::vector<ReferenceLevel>& levels)
    : m_frameLengthPx(std::max(frameSize.width, frameSize.height))
{
    setLevels(levels);
}

void LevelTable::setLevels(const std::vector<ReferenceLevel>& levels)
{
    m_levels.clear();
    m_nearbyIndicesByCell.assign(std::size_t{cellsPerSide} * cellsPerSide, {});
    for (const ReferenceLevel& level : levels)
        addLevel(level);
}

std::size_t LevelTable::addLevel(const ReferenceLevel& level)
{
    const cv::Point cell = computeCell(level.context.position);
    for (int row = std::max(cell.y - 1, 0); row < std::min(cell.y + 2, cellsPerSide); ++row)
        for (int column = std::max(cell.x - 1, 0); column < std::min(cell.x + 2, cellsPerSide); ++column)
            m_nearbyIndicesByCell[row * cellsPerSide + column].push_back(static_cast<std::uint32_t>(m_levels.size()));
    m_levels.push_back(level);
    return m_levels.size() - 1;
}

cv::Point LevelTable::computeCell(cv::Point2f position) const
{
    const auto computeIndex = [this](double coordinate) {
        const double index = coordinate * cellsPerSide / m_frameLengthPx;
        return index > 0 ? static_cast<int>(std::min(index, cellsPerSide - 1.0)) : 0;
    };
    return {computeIndex(position.x), computeIndex(position.y)};
}

bool LevelTable::canShareLevel(const ScanContext& first, const ScanContext& second) const
{
    const double radiusPx = m_frameLengthPx / cellsPerSide;
    return first.pass == second.pass && first.laser == second.laser &&
           computeSquaredDistance(first, second) <= radiusPx * radiusPx;
}

std::optional<std::size_t> LevelTable::findLevelIndex(const ScanContext& context) const
{
    std::optional<std::size_t> nearestIndex;
    const cv::Point cell = computeCell(context.position);
    for (const std::size_t index : m_nearbyIndicesByCell[cell.y * cellsPerSide + cell.x])
        if (canShareLevel(m_levels[index].context, context) &&
            (!nearestIndex || computeSquaredDistance(m_levels[index].context, context) <
                                  computeSquaredDistance(m_levels[*nearestIndex].context, context)))
            nearestIndex = index;
    return nearestIndex;
}

LevelPrediction LevelTable::predictLevel(const ScanContext& context) const
{
    using Status = LevelPrediction::Status;
    // A less certain level has begun with a few frames, which may be atypical. Its neighbors then outweigh it.
    constexpr double maxLevelSd = 0.2;
    const std::optional<std::size_t> index = findLevelIndex(context);
    const ReferenceLevel* level = index ? &m_levels[*index] : nullptr;
    LevelPrediction prediction =
        level != nullptr && (level->isFinal || level->variance <= maxLevelSd * maxLevelSd)
            ? LevelPrediction{level->isFinal ? Status::Final : Status::Provisional, level->offsets, level->variance}
            : interpolateLevel(context);
    prediction.levelIndex = index;
    if (prediction.status != Status::Final && std::ranges::none_of(m_levels, [&](const ReferenceLevel& other) {
            return other.context.pass == context.pass && (other.isFinal || other.layerCount >= minPassLayerCount);
        }))
        prediction.status = Status::NewPass;
    return prediction;
}

double LevelTable::computePriorCovariance(const ScanContext& first, const ScanContext& second) const
{
    // The standard deviations of the effects on `Indicator::Energy`.
    constexpr double passSd = 1;
    constexpr double laserSd = 0.05;
    constexpr double positionSd = 0.12; // From the distance to the camera and from vignetting.
    // Supports and skins differ from part to part, so they say little about the other passes at their position.
    const double interactionSd = first.pass == ScanPass::Hatch || first.pass == ScanPass::Contour ? 0.04 : 0.15;
    const double squaredDistance = computeSquaredDistance(first, second) / (m_frameLengthPx * m_frameLengthPx);
    const auto computeKernel = [&](double sd, double length) {
        return sd * sd * std::exp(-squaredDistance / (2 * length * length));
    };
    return (first.pass == second.pass ? passSd * passSd + computeKernel(interactionSd, 0.05) : 0) +
           (first.laser == second.laser ? laserSd * laserSd : 0) + computeKernel(positionSd, 0.25);
}

LevelPrediction LevelTable::interpolateLevel(const ScanContext& context) const
{
    constexpr std::size_t maxNeighborCount = 10; // Of the same pass, and again of the other passes.
    std::vector<const ReferenceLevel*> neighbors;
    for (const bool isSamePass : {true, false}) {
        std::vector<std::pair<double, const ReferenceLevel*>> candidates; // With their squared distances.
        for (const ReferenceLevel& level : m_levels)
            if ((level.context.pass == context.pass) == isSamePass)
                candidates.emplace_back(std::fmax(computeSquaredDistance(level.context, context), 0), &level);
        const auto nearest = std::views::take(candidates, maxNeighborCount);
        std::ranges::partial_sort(candidates, nearest.end());
        neighbors.append_range(std::views::values(nearest));
    }
    LevelPrediction prediction{.status = LevelPrediction::Status::NewPosition,
                               .variance = computePriorCovariance(context, context)};
    if (neighbors.empty())
        return prediction;

    const auto neighborCount = static_cast<int>(neighbors.size());
    cv::Mat1d covariances(neighborCount, neighborCount);
    cv::Mat1d targetCovariances(neighborCount, 1);
    for (int row = 0; row < neighborCount; ++row) {
        for (int column = 0; column <= row; ++column)
            covariances(row, column) = covariances(column, row) =
                computePriorCovariance(neighbors[row]->context, neighbors[column]->context);
        covariances(row, row) += neighbors[row]->variance;
        targetCovariances(row) = computePriorCovariance(neighbors[row]->context, context);
    }
    cv::Mat1d weights;
    cv::solve(covariances, targetCovariances, weights, cv::DECOMP_CHOLESKY);
    prediction.variance = std::max(prediction.variance - weights.dot(targetCovariances), 0.0);
    for (int index = 0; index < neighborCount; ++index)
        for (const Metric metric : allMetrics)
            prediction.offsets[metric] += static_cast<float>(weights(index) * neighbors[index]->offsets[metric]);
    return prediction;
}

MetricWindow normalizeWindow(MetricWindow window, const MetricValues& offsets)
{
    for (const Metric metric : allMetrics)
        if (metric < Metric::Background || metric > Metric::SecondZone) // These three do not depend on the lasing.
            window.metrics[metric] = applyOffset(metric, window.metrics[metric], -offsets[metric]);
    return window;
}

QCborArray encodeLevels(const std::vector<ReferenceLevel>& levels)
{
    QCborArray array;
    for (const ReferenceLevel& level : levels)
        array << QCborMap{{"pass", std::to_underlying(level.context.pass)},
                          {"laser", level.context.laser},
                          {"x", level.context.position.x},
                          {"y", level.context.position.y},
                          {"offsets", encodeMetricValues(level.offsets)},
                          {"variance", level.variance},
                          {"layers", level.layerCount},
                          {"final", level.isFinal}};
    return array;
}

std::vector<ReferenceLevel> decodeLevels(const QCborValue& array)
{
    validateRange(Error::tr("The number of reference levels"), static_cast<double>(array.toArray().size()), 0,
                  LevelTable::maxLevelCount);
    std::vector<ReferenceLevel> levels;
    for (const QCborValue map : array.toArray())
        levels.push_back({{static_cast<ScanPass>(map["pass"].toInteger()), cbor::toInt(map["laser"]),
                           cv::Point2d(map["x"].toDouble(), map["y"].toDouble())},
                          decodeMetricValues(map["offsets"]),
                          map["variance"].toDouble(),
                          cbor::toInt(map["layers"]),
                          map["final"].toBool()});
    return levels;
}

} // namespace spatter
