#include "engine/anomaly/LevelLearner.h"

namespace spatter {

LevelLearner::LevelLearner(const ReferenceModel& reference)
    : m_reference(&reference), m_table(reference.profile.frameSize, reference.levels)
{
}

LevelPrediction LevelLearner::predictLevel(const MetricWindow& window) const
{
    return m_reference->levels.empty() ? LevelPrediction() : m_table.predictLevel(ScanContext::fromWindow(window));
}

void LevelLearner::addWindow(const MetricWindow& window, const LevelPrediction& level)
{
    if (level.status == LevelPrediction::Status::Final) {
        m_finalMetrics[{window.part, window.laser}].addMetrics(normalizeWindow(window, level.offsets));
        return;
    }
    const ScanContext context = ScanContext::fromWindow(window);
    auto observation = std::ranges::find_if(m_observations, [&](const Observation& candidate) {
        return candidate.part == window.part && candidate.levelIndex == level.levelIndex &&
               (level.levelIndex || m_table.canShareLevel(candidate.context, context));
    });
    if (observation == m_observations.end())
        observation = m_observations.insert(observation, {window.part, context, level.levelIndex});
    observation->metrics.addMetrics(window);
    observation->context.position += (context.position - observation->context.position) *
                                     (1.0 * window.frameCount / observation->metrics.getFrameCount());
}

void LevelLearner::finishLayer(const std::set<int>& excludedParts)
{
    updateDrift(excludedParts);
    std::set<std::size_t> updatedIndices;
    for (const Observation& observation : m_observations)
        if (!excludedParts.contains(observation.part))
            if (const std::optional<std::size_t> index = updateLevel(observation))
                updatedIndices.insert(*index);
    for (const std::size_t index : updatedIndices) {
        ReferenceLevel& level = m_table.getMutableLevels()[index];
        level.isFinal = ++level.layerCount >= finalLayerCount;
    }
    discardLayer();
}

void LevelLearner::discardLayer()
{
    m_observations.clear();
    m_finalMetrics.clear();
}

void LevelLearner::redefineHatch()
{
    discardLayer();
    std::vector<ReferenceLevel> levels;
    for (ReferenceLevel level : m_table.getLevels()) {
        if (const std::optional<ScanPass> pass = findPassAfterRedefinition(level.context.pass)) {
            level.context.pass = *pass;
            levels.push_back(level);
        }
    }
    m_table.setLevels(levels);
}

void LevelLearner::updateDrift(const std::set<int>& excludedParts)
{
    std::map<int, MetricAccumulator> metricsByLaser;
    for (const auto& [key, metrics] : m_finalMetrics)
        if (!excludedParts.contains(key.first))
            for (const int laser : {key.second, allLasers})
                metricsByLaser[laser].addMetrics(metrics);
    // The noise of a shorter sample would be copied into the new levels.
    std::erase_if(metricsByLaser, [this](const auto& entry) {
        return entry.second.getFrameCount() < m_reference->windowLengths.getAlarmFrameCount();
    });
    if (metricsByLaser.empty())
        return;
    m_driftByLaser.clear();
    for (const auto& [laser, metrics] : metricsByLaser)
        m_driftByLaser[laser] = m_reference->computeOffsets(metrics.computeMeans());
}

std::optional<std::size_t> LevelLearner::updateLevel(const Observation& observation)
{
    const std::vector<ReferenceLevel>& levels = m_table.getLevels();
    const LevelPrediction prior =
        m_table.predictLevel(observation.levelIndex ? levels[*observation.levelIndex].context : observation.context);
    if (prior.status == LevelPrediction::Status::Final ||
        (!prior.levelIndex && levels.size() >= LevelTable::maxLevelCount))
        return std::nullopt;

    const int laser = observation.context.laser;
    const MetricValues& drift = m_driftByLaser[m_driftByLaser.contains(laser) ? laser : allLasers];
    const MetricValues means = observation.metrics.computeMeans();
    MetricValues residuals;
    for (const Metric metric : allMetrics)
        if (!std::isnan(means[metric]))
            residuals[metric] =
                static_cast<float>(m_reference->computeOffset(means, metric)) - drift[metric] - prior.offsets[metric];
    const IndicatorModel& energy = m_reference->indicators[Indicator::Energy];
    const double noiseVariance =
        std::pow(energy.statistics.computeStandardDeviation(observation.metrics.getFrameCount()), 2);
    // A level that began with an outlier would reject the good layers, so a large offset must recur to be accepted.
    constexpr int maxRejectionCount = 4;
    int& rejectionCount = m_rejectionCounts[{observation.part, observation.context.pass}];
    const double maxSigmaCount = prior.levelIndex || rejectionCount >= maxRejectionCount ? 3 : 2;
    const bool isOutlier =
        std::abs(energy.computeValue(residuals)) > maxSigmaCount * std::sqrt(prior.variance + noiseVariance);
    if (isOutlier && prior.status != LevelPrediction::Status::NewPass) {
        rejectionCount += prior.levelIndex ? 0 : 1;
        return std::nullopt;
    }

    const std::size_t index = prior.levelIndex ? *prior.levelIndex : m_table.addLevel({observation.context});
    ReferenceLevel& level = m_table.getMutableLevels()[index];
    // If the first two layers of a pass disagree, either may be faulty, so its learning restarts.
    const double gain = isOutlier ? 1 : prior.variance / (prior.variance + noiseVariance);
    level.layerCount = isOutlier ? 0 : level.layerCount;
    level.variance = gain * noiseVariance;
    for (const Metric metric : allMetrics)
        level.offsets[metric] = prior.offsets[metric] + static_cast<float>(gain * residuals[metric]);
    return index;
}

} // namespace spatter
