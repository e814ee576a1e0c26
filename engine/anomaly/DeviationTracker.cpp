#include "engine/anomaly/DeviationTracker.h"

#include <boost/container/static_vector.hpp>

namespace spatter {
namespace {

int computeSign(double value)
{
    return value > 0 ? 1 : -1;
}

void raiseState(std::optional<MonitorState>& state, MonitorState minState)
{
    state = std::max(state.value_or(minState), minState);
}

} // namespace

Deviation DeviationTracker::TestResults::findMaxDeviation() const
{
    return std::ranges::max(
        {part.value_or(Deviation()), laser.value_or(Deviation()), build.value_or(Deviation()), newestFrames}, {},
        [](const Deviation& deviation) { return std::abs(deviation.normalizedValue); });
}

void DeviationTracker::Scope::applyDeviation(const Deviation& deviation, double energyChange)
{
    const bool wasInAlarm = alarmSign != 0;
    if (!deviation.isAbove(wasInAlarm ? AlarmLimits::clearFraction : 1))
        alarmSign = 0;
    else if (deviation.indicator != Indicator::Spread)
        alarmSign = computeSign(deviation.mean);
    else if (!wasInAlarm) // The spread has no fixed relation to the energy.
        alarmSign = computeSign(energyChange);
    hasAlarmEnded = alarmSign == 0 && (wasInAlarm || hasAlarmEnded);
    raiseState(layerState, MonitorState::Ok);
}

void DeviationTracker::Scope::finishLayer(const std::optional<Evidence>& evidence)
{
    // The layers of a fault that has ended are no evidence of a later one.
    if (hasAlarmEnded || (alarmSign != 0 && !layerState))
        history = {};
    else if (evidence)
        history.addLayer(*evidence);
    alarmSign = layerState ? alarmSign : 0;
    hasAlarmEnded = false;
    layerState.reset();
}

DeviationTracker::DeviationTracker(const ReferenceModel& reference, WindowLengths windowLengths,
                                   Sensitivity sensitivity)
    : m_reference(&reference), m_windowLengths(windowLengths), m_sensitivity(sensitivity), m_layerVariance(reference)
{
}

void DeviationTracker::addWindow(const MetricWindow& normalizedWindow, const LevelPrediction& level)
{
    const ExposureKey key{normalizedWindow.part, normalizedWindow.laser};
    auto entry = m_exposures.find(key);
    const bool isNew = entry == m_exposures.end();
    if (isNew)
        entry = m_exposures.emplace(key, Exposure{MetricHistory(m_windowLengths.getAlarmFrameCount())}).first;
    m_layer = normalizedWindow.layer;
    m_parts[key.part].laser = key.laser;

    Exposure& exposure = entry->second;
    const ExposureEvidence previousEvidence = exposure.evidence;
    exposure.recentWindows.addMetrics(normalizedWindow);
    exposure.metrics.addMetrics(normalizedWindow);
    exposure.levelSdSum += normalizedWindow.frameCount * std::sqrt(level.variance);
    exposure.interpolatedFrameCount +=
        level.status == LevelPrediction::Status::NewPosition ? normalizedWindow.frameCount : 0;
    exposure.evidence = computeEvidence(exposure, exposure.metrics);
    if (const MetricAccumulator recentMetrics = exposure.recentWindows.accumulateMetrics();
        recentMetrics.getFrameCount() < exposure.metrics.getFrameCount())
        exposure.recentEvidence = computeEvidence(exposure, recentMetrics);
    exposure.isTested = false;

    Group& laser = m_lasers[key.laser];
    if (!isInGroup(key, std::nullopt))
        return;
    for (ExposurePool* pool : {&m_build.pool, &laser.pool}) {
        if (!isNew)
            pool->removeExposure(previousEvidence);
        pool->addExposure(exposure.evidence);
    }
}

void DeviationTracker::discardLayer()
{
    m_exposures.clear();
    rebuildPools();
}

ExposureEvidence DeviationTracker::computeEvidence(const Exposure& exposure, const MetricAccumulator& metrics) const
{
    const int frameCount = exposure.metrics.getFrameCount();
    return ExposureEvidence::computeEvidence(*m_reference, metrics, exposure.levelSdSum / frameCount,
                                             2 * exposure.interpolatedFrameCount > frameCount);
}

ExposurePool DeviationTracker::poolPartExposures(int part) const
{
    ExposurePool pool;
    for (auto entry = m_exposures.lower_bound({part, 0}); entry != m_exposures.end() && entry->first.part == part;
         ++entry)
        pool.addExposure(entry->second.evidence);
    return pool;
}

bool DeviationTracker::isInGroup(ExposureKey key, std::optional<int> laser) const
{
    return key.laser == laser.value_or(key.laser) && !m_partsInAlarm.contains(key.part);
}

void DeviationTracker::rebuildPools()
{
    m_build.pool = {};
    for (Group& laser : std::views::values(m_lasers))
        laser.pool = {};
    for (const auto& [key, exposure] : m_exposures) {
        if (isInGroup(key, std::nullopt)) {
            m_build.pool.addExposure(exposure.evidence);
            m_lasers.at(key.laser).pool.addExposure(exposure.evidence);
        }
    }
}

DeviationTracker::TestResults DeviationTracker::runTests(ExposureKey key, bool isExposureComplete) const
{
    const Exposure& exposure = m_exposures.at(key);
    const Scope& part = m_parts.at(key.part);
    const AlarmLimits limits{m_sensitivity};
    const auto poolOne = [this](const ExposureEvidence& evidence) { return poolEvidence(std::array{&evidence}); };
    TestResults results;
    const int frameCount = exposure.metrics.getFrameCount();
    const int warningFrameCount = m_windowLengths.getWarningFrameCount();
    static const EvidenceHistory emptyHistory;
    const Evidence newestEvidence =
        poolOne(computeEvidence(exposure, exposure.recentWindows.accumulateMetrics(warningFrameCount)));
    if (frameCount >= warningFrameCount)
        results.newestFrames = emptyHistory.findMaxDeviation(std::array{newestEvidence}, limits, false);
    // The first frames of an exposure are not typical of it: the spatter is still increasing, and skins come first.
    const int previousFrameCount = part.previousFrameCount > 0 ? part.previousFrameCount : 2 * warningFrameCount;
    const bool isMostlySeen = isExposureComplete || frameCount >= previousFrameCount * 3 / 4;
    if (!isMostlySeen && frameCount < m_windowLengths.getAlarmFrameCount() * 3 / 4)
        return results;

    boost::container::static_vector<Evidence, 2> spans;
    if (exposure.recentEvidence)
        spans.push_back(poolOne(*exposure.recentEvidence));
    spans.push_back(computeMean(poolPartExposures(key.part)));
    results.part = part.history.findMaxDeviation({spans.data(), spans.size()}, limits, part.alarmSign != 0);
    if (!isMostlySeen && part.alarmSign == 0 && results.part->isAbove(1) &&
        !results.part->isSupportedBy(newestEvidence))
        results.part->normalizedValue = std::copysign(1, results.part->normalizedValue);
    results.build = testGroup(m_build, std::nullopt);
    if (m_lasers.size() > 1)
        results.laser = testGroup(m_lasers.at(key.laser), key.laser);
    return results;
}

std::optional<Deviation> DeviationTracker::testGroup(const Group& group, std::optional<int> laser) const
{
    if (group.pool.getExposureCount() < 2)
        return std::nullopt;
    Deviation deviation = group.history.findMaxDeviation(std::array{computeMean(group.pool)}, {m_sensitivity, false},
                                                         group.alarmSign != 0);
    if (!deviation.isAbove(AlarmLimits::clearFraction))
        return deviation;
    // A minority of the parts is no deviation of the group.
    const auto isSupporting = [&](const auto& entry) {
        return isInGroup(entry.first, laser) && deviation.isSupportedBy(entry.second.evidence.estimates);
    };
    deviation.isCurrent =
        deviation.isCurrent && 2 * std::ranges::count_if(m_exposures, isSupporting) > group.pool.getExposureCount();
    return deviation.isCurrent || group.alarmSign != 0 ? deviation : Deviation();
}

bool DeviationTracker::applyResults(ExposureKey key, const TestResults& results)
{
    const Deviation maxDeviation = results.findMaxDeviation();
    const bool isWarning = maxDeviation.isAbove(AlarmLimits::warningFraction) && maxDeviation.isCurrent;
    if (!results.part)
        return isWarning;

    Exposure& exposure = m_exposures.at(key);
    Scope& part = m_parts.at(key.part);
    exposure.isTested = true;
    part.applyDeviation(*results.part, exposure.evidence.estimates[Indicator::Energy].mean);
    if (results.part->isCurrent && results.part->isAbove(AlarmLimits::warningFraction))
        raiseState(part.layerState, MonitorState::Warning);
    if (part.alarmSign != 0 && results.part->isCurrent) {
        part.layerState = MonitorState::Alarm;
        exposure.alarmSign = part.alarmSign;
        exposure.alarmEvidence = exposure.recentEvidence.value_or(exposure.evidence);
        exposure.alarmDeviation = std::max(exposure.alarmDeviation, std::abs(results.part->normalizedValue));
    }
    if (results.laser)
        applyGroupDeviation(m_lasers.at(key.laser), key.laser, *results.laser);
    if (results.build)
        applyGroupDeviation(m_build, std::nullopt, *results.build);
    // The groups were tested with their previous members.
    if (part.alarmSign != 0 ? m_partsInAlarm.insert(key.part).second : m_partsInAlarm.erase(key.part) > 0)
        rebuildPools();
    return isWarning;
}

void DeviationTracker::applyGroupDeviation(Group& group, std::optional<int> laser, const Deviation& deviation)
{
    if (!deviation.isAbove(AlarmLimits::clearFraction)) {
        group.applyDeviation(deviation, 0);
        return;
    }
    group.applyDeviation(deviation, computeMean(group.pool)[Indicator::Energy].mean);
    if (!deviation.isCurrent || (group.alarmSign == 0 && !deviation.isAbove(AlarmLimits::warningFraction)))
        return;
    for (auto& [key, exposure] : m_exposures) {
        if (!isInGroup(key, laser) || !deviation.isSupportedBy(exposure.evidence.estimates))
            continue;
        raiseState(m_parts.at(key.part).layerState, group.alarmSign != 0 ? MonitorState::Alarm : MonitorState::Warning);
        if (group.alarmSign == 0)
            continue;
        std::tie(exposure.alarmSign, exposure.alarmEvidence) = std::tie(group.alarmSign, exposure.evidence);
        exposure.alarmDeviation = std::max(exposure.alarmDeviation, std::abs(deviation.normalizedValue));
    }
}

void DeviationTracker::finishLayer()
{
    const auto poolLayer = [this](const ExposurePool& pool) {
        return pool.getExposureCount() == 0 ? std::nullopt : std::optional(computeMean(pool));
    };
    const std::optional<Evidence> buildEvidence = poolLayer(m_build.pool);
    const bool hasAlarm =
        std::ranges::any_of(m_exposures, [](const auto& entry) { return entry.second.alarmSign != 0; });
    m_build.finishLayer(buildEvidence);
    for (Group& laser : std::views::values(m_lasers))
        laser.finishLayer(poolLayer(laser.pool));
    for (auto& [part, scope] : m_parts) {
        const ExposurePool pool = poolPartExposures(part);
        scope.finishLayer(poolLayer(pool));
        scope.laser = pool.getExposureCount() == 0 ? std::nullopt : scope.laser;
        scope.previousFrameCount = 0;
        if (scope.alarmSign == 0)
            m_partsInAlarm.erase(part);
    }
    for (const auto& [key, exposure] : m_exposures)
        m_parts.at(key.part).previousFrameCount += exposure.metrics.getFrameCount();
    discardLayer();
    if (buildEvidence && !hasAlarm)
        m_layerVariance.addLayer(*buildEvidence);
}

bool DeviationTracker::isInAlarm() const
{
    return !m_partsInAlarm.empty() || m_build.alarmSign != 0 ||
           std::ranges::any_of(m_lasers, [](const auto& entry) { return entry.second.alarmSign != 0; });
}

bool DeviationTracker::isAlarmObsolete() const
{
    const auto isUpheld = [](const Scope& scope) { return scope.alarmSign != 0 && scope.layerState; };
    const auto parts = std::views::values(m_parts);
    return 2 * std::ranges::count_if(parts, [](const Scope& part) { return part.layerState.has_value(); }) >=
               std::ranges::count_if(parts, [](const Scope& part) { return part.laser.has_value(); }) &&
           !isUpheld(m_build) && std::ranges::none_of(parts, isUpheld) &&
           std::ranges::none_of(std::views::values(m_lasers), isUpheld);
}

std::optional<MonitorState> DeviationTracker::findPartState(int part) const
{
    const auto entry = m_parts.find(part);
    return entry == m_parts.end() ? std::nullopt : entry->second.layerState;
}

float DeviationTracker::computePartDeviation(int part) const
{
    for (auto entry = m_exposures.lower_bound({part, 0}); entry != m_exposures.end() && entry->first.part == part;
         ++entry)
        if (const Exposure& exposure = entry->second; exposure.alarmSign != 0)
            return static_cast<float>(exposure.alarmSign * exposure.alarmDeviation);
    const ExposurePool pool = poolPartExposures(part);
    if (pool.getExposureCount() == 0)
        return unknownValue;
    const IndicatorEstimate energy = computeMean(pool)[Indicator::Energy];
    return static_cast<float>(energy.mean / AlarmLimits{m_sensitivity}.computeLimit(Indicator::Energy, energy));
}

std::vector<DeviationTracker::ExposureKey> DeviationTracker::collectUntestedExposures() const
{
    std::vector<ExposureKey> keys;
    for (const auto& [key, exposure] : m_exposures)
        if (!exposure.isTested)
            keys.push_back(key);
    return keys;
}

MetricAccumulator DeviationTracker::accumulateRecentMetrics(ExposureKey key) const
{
    return m_exposures.at(key).recentWindows.accumulateMetrics();
}

DeviatingLasing DeviationTracker::describeExposure(ExposureKey key) const
{
    const Exposure& exposure = m_exposures.at(key);
    return {.layer = m_layer,
            .parts = {key.part},
            .worstPart = key.part,
            .laser = m_lasers.size() > 1 ? std::optional(key.laser) : std::nullopt,
            .modelClass = exposure.recentWindows.findMajorityClass(),
            .evidence =
                poolEvidence(std::array{exposure.recentEvidence ? &*exposure.recentEvidence : &exposure.evidence})};
}

std::optional<DeviatingLasing> DeviationTracker::findAlarmLasing(int sign) const
{
    std::vector<ExposureKey> keys;
    ExposureList exposures;
    for (const auto& [key, exposure] : m_exposures) {
        if (exposure.alarmSign == sign) {
            keys.push_back(key);
            exposures.push_back(&exposure.alarmEvidence);
        }
    }
    if (keys.empty())
        return std::nullopt;
    DeviatingLasing lasing = describeExposure(std::ranges::max(keys, {}, [&](ExposureKey key) {
        return sign * m_exposures.at(key).alarmEvidence.estimates[Indicator::Energy].mean;
    }));
    lasing.evidence = poolEvidence(exposures);
    const Deviation energy{Indicator::Energy, lasing.evidence[Indicator::Energy].mean};
    for (const auto& [key, exposure] : std::views::zip(keys, exposures)) {
        lasing.parts.insert(key.part);
        // The alarm of a part includes the lasing of any other laser that shares the part.
        if (key.laser != lasing.laser && energy.isSupportedBy(exposure->estimates))
            lasing.laser.reset();
    }
    lasing.scope = computeScope(lasing, sign);
    return lasing;
}

Anomaly::Scope DeviationTracker::computeScope(const DeviatingLasing& lasing, int sign) const
{
    const auto partCount = std::ranges::count_if(m_parts, [&](const auto& entry) {
        return entry.second.laser && (!lasing.laser || entry.second.laser == lasing.laser);
    });
    const Scope& group = lasing.laser ? m_lasers.at(*lasing.laser) : m_build;
    if (lasing.parts.size() < 2 || (group.alarmSign != sign && 2 * std::ssize(lasing.parts) <= partCount))
        return Anomaly::Scope::Part;
    return lasing.laser ? Anomaly::Scope::Laser : Anomaly::Scope::Build;
}

std::optional<DetectionPower> DeviationTracker::computePower() const
{
    ExposureList exposures;
    for (const auto& [key, exposure] : m_exposures)
        if (2 * exposure.interpolatedFrameCount <= exposure.metrics.getFrameCount())
            exposures.push_back(&exposure.evidence);
    return exposures.empty() ? std::nullopt
                             : std::optional(DetectionPower::computePower(m_layerVariance.getEffect(), exposures));
}

} // namespace spatter
