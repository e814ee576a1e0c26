#include "engine/anomaly/ReferenceEstimator.h"

#include "engine/anomaly/MetricCbor.h"
#include "engine/core/Cbor.h"
#include "engine/core/Error.h"
#include "engine/tracking/LaserOrder.h"

namespace spatter {
namespace {

Curve computeStandardDeviations(const std::vector<Curve>& curves, const Curve& mean)
{
    Curve deviations(mean.size());
    for (std::size_t index = 0; index < mean.size(); ++index) {
        for (const Curve& curve : curves)
            deviations[index] += std::pow(curve[index] - mean[index], 2);
        deviations[index] = std::sqrt(deviations[index] / static_cast<double>(curves.size() - 1));
    }
    return deviations;
}

} // namespace

void ReferenceEstimator::addWindow(const MetricWindow& window, const SpatterDistribution& distribution)
{
    if (!window.hasFlag(MetricWindow::Lasing) || window.hasFlag(MetricWindow::Frozen) || window.frameCount <= 0 ||
        window.pass == ScanPass::Unknown)
        return;
    m_windows.push_back(window);
    m_distributions.push_back(distribution);
    m_frameCount += window.frameCount;
    m_layers.insert(window.layer);
}

void ReferenceEstimator::redefineHatch()
{
    ReferenceEstimator previous = std::exchange(*this, {m_profile, m_windowLengths});
    for (auto&& [window, distribution] : std::views::zip(previous.m_windows, previous.m_distributions)) {
        window.pass = findPassAfterRedefinition(window.pass).value_or(ScanPass::Unknown);
        addWindow(window, distribution);
    }
    m_layers.clear();
}

std::map<int, int> ReferenceEstimator::sortLasers()
{
    std::map<int, LaserActivity> activityByLaser;
    for (const MetricWindow& window : m_windows) {
        auto& [centroidPx, zoneCount] = activityByLaser[window.laser];
        zoneCount += window.frameCount;
        centroidPx += (cv::Point2d(window.x, window.y) - centroidPx) * (window.frameCount / zoneCount);
    }
    const auto lasers = activityByLaser | std::views::keys | std::ranges::to<std::vector>();
    std::map<int, int> newIndexByOld;
    auto nextIndex = lasers.begin();
    for (const std::size_t index :
         computeLaserOrder(activityByLaser | std::views::values | std::ranges::to<std::vector>()))
        newIndexByOld[lasers[index]] = *nextIndex++;
    for (const int laser : lasers)
        if (!newIndexByOld.contains(laser))
            newIndexByOld[laser] = *nextIndex++;
    for (MetricWindow& window : m_windows)
        window.laser = static_cast<std::uint8_t>(newIndexByOld.at(window.laser));
    return newIndexByOld;
}

std::vector<WindowBlock> ReferenceEstimator::splitIntoBlocks() const
{
    constexpr int minBlockCount = 4;
    const auto maxBlockFrameCount = static_cast<double>(
        std::clamp<FrameIndex>(m_frameCount / minBlockCount, 1, m_windowLengths.getAlarmFrameCount()));
    std::map<std::tuple<int, int, int>, std::pair<WindowBlock, double>> exposures;
    for (std::size_t index = 0; index < m_windows.size(); ++index) {
        const MetricWindow& window = m_windows[index];
        auto& [indices, frameCount] = exposures[{window.layer, window.part, window.laser}];
        indices.push_back(index);
        frameCount += window.frameCount;
    }
    std::vector<WindowBlock> blocks;
    for (const auto& [indices, frameCount] : std::views::values(exposures)) {
        const std::size_t blockCount =
            std::clamp<std::size_t>(std::lround(frameCount / maxBlockFrameCount), 1, indices.size());
        for (std::size_t block = 0; block < blockCount; ++block)
            blocks.emplace_back(indices.begin() + static_cast<std::ptrdiff_t>(block * indices.size() / blockCount),
                                indices.begin() +
                                    static_cast<std::ptrdiff_t>((block + 1) * indices.size() / blockCount));
    }
    return blocks;
}

ReferenceModel ReferenceEstimator::estimateReference() const
{
    const std::vector<WindowBlock> blocks = splitIntoBlocks();
    if (getLasingS() < minLasingS || blocks.size() < 3)
        throw Error(Error::tr("There are only %1 s of lasing; a reference requires at least %2 s. %3 exposures of 1 s "
                              "each, in several scan directions, are recommended.")
                        .arg(getLasingS(), 0, 'f', 1)
                        .arg(minLasingS)
                        .arg(recommendedExposureCount));
    std::set<std::pair<int, int>> exposures;
    for (const MetricWindow& window : m_windows)
        exposures.emplace(window.layer, window.part);
    ReferenceModel reference{.profile = m_profile,
                             .windowLengths = m_windowLengths,
                             .exposureCount = static_cast<int>(exposures.size()),
                             .layerCount = getLayerCount(),
                             .lasingS = getLasingS()};
    estimateDistributions(reference, fitReference(reference, m_windows, blocks));
    return reference;
}

void ReferenceEstimator::estimateDistributions(ReferenceModel& reference, const std::vector<WindowBlock>& blocks) const
{
    std::vector<Curve> curves;
    std::vector<Curve> cells;
    for (const WindowBlock& block : blocks) {
        SpatterDistributionAccumulator sums;
        for (const std::size_t index : block)
            if (!m_distributions[index].cells.empty())
                sums.addDistribution(m_distributions[index], m_windows[index].frameCount);
        const SpatterDistribution distribution = sums.computeMean();
        if (!distribution.cells.empty())
            cells.push_back(distribution.cells);
        if (!distribution.curve.empty())
            curves.push_back(distribution.curve);
    }
    if (curves.size() >= 2)
        reference.curveBand = computePredictionBand(curves, 0.05);
    const Curve zeroCells(SpatterDistribution::sectorCount * SpatterDistribution::ringCount);
    reference.cellMeans = cells.empty() ? zeroCells : computeMeanCurve(cells);
    reference.cellStandardDeviations =
        cells.size() < 2 ? zeroCells : computeStandardDeviations(cells, reference.cellMeans);
}

QCborArray ReferenceEstimator::toCbor() const
{
    QCborArray array;
    for (const MetricWindow& window : m_windows)
        array << QCborMap{{"frames", window.frameCount},
                          {"layer", window.layer},
                          {"part", window.part},
                          {"laser", window.laser},
                          {"pass", std::to_underlying(window.pass)},
                          {"x", window.x},
                          {"y", window.y},
                          {"metrics", encodeMetricValues(window.metrics)}};
    return array;
}

void ReferenceEstimator::addWindowsFromCbor(const QCborValue& array)
{
    for (const QCborValue map : array.toArray())
        addWindow({.frameCount = cbor::toInt(map["frames"]),
                   .layer = cbor::toInt(map["layer"]),
                   .part = static_cast<std::int16_t>(map["part"].toInteger()),
                   .flags = MetricWindow::Lasing,
                   .metrics = decodeMetricValues(map["metrics"], unknownValue),
                   .laser = static_cast<std::uint8_t>(map["laser"].toInteger()),
                   .pass = static_cast<ScanPass>(map["pass"].toInteger()),
                   .x = static_cast<float>(map["x"].toDouble()),
                   .y = static_cast<float>(map["y"].toDouble())},
                  {});
}

} // namespace spatter
