#include "bench/AlarmBenchmark.h"

#include "engine/anomaly/BuildAnalyzer.h"
#include "tests/support/MeasuredProduction.h"

#include <print>

namespace spatter::bench {
namespace {

constexpr int nominalBuildCount = 12;
constexpr double nominalBuildS = 6 * 3600;
constexpr int warmUpLayerCount = 30; // Before the first fault; the supports have ended by then.
constexpr int faultTrialCount = 6;
constexpr int maxDelayLayerCount = 4;
constexpr int recoveryLayerCount = 4; // The minimum number of nominal layers before each fault.

ProductionConfig createBenchmarkConfig(std::uint32_t seed, std::vector<ProductionFault> faults = {})
{
    return {.laserCount = 4,
            .partCount = 40,
            .layerCount = ProductionFault::maxLayer,
            .seed = seed,
            .faults = std::move(faults),
            .partSizeMm = 12,
            .recoatingS = 12,
            .shapePeriodLayerCount = 120,
            .fps = 50};
}

/// A monitor that learns its reference from the first layers of a simulated build, and is fed one layer at a time.
class MonitoredProduction {
public:
    explicit MonitoredProduction(std::uint32_t seed)
        : m_nominalBuild(createBenchmarkConfig(seed)),
          m_analyzer({}, m_nominalBuild.getProfile(), m_nominalBuild.getFps())
    {
    }

    [[nodiscard]] const MonitorStatus& getStatus() const { return m_analyzer.getStatus(); }
    [[nodiscard]] int getLayerCount() const { return m_layerCount; }
    [[nodiscard]] const std::map<QString, double>& getLasingFrameCounts() const { return m_lasingFrameCounts; }
    /// Returns this build with `fault`. Its scan paths and noise are the same.
    [[nodiscard]] test::MeasuredProduction createFaultyBuild(const ProductionFault& fault) const
    {
        return test::MeasuredProduction(
            createBenchmarkConfig(m_nominalBuild.getSimulation().getConfig().seed, {fault}));
    }

    /// Feeds the next layer of `build` with its recoating, and returns the alarms that it raises.
    std::vector<Anomaly> monitorLayer(const test::MeasuredProduction& build)
    {
        std::map<std::pair<MonitorState, std::optional<UnavailableReason>>, int> frameCounts;
        ++m_layerCount;
        build.generateLayers(m_layerCount, m_layerCount, [&](const Measurement& frame, const ProductionTruth& truth) {
            m_analyzer.addMeasurement(frame);
            if (truth.phase == ProductionTruth::Phase::Lasing)
                ++frameCounts[{getStatus().state, getStatus().unavailableReason}];
        });
        for (const auto& [status, frameCount] : frameCounts)
            m_lasingFrameCounts[status.second ? unavailableReasonNames.getName(*status.second)
                                              : stateNames.getName(status.first)] += frameCount;
        m_wasAlarmActive = frameCounts.contains({MonitorState::Alarm, std::nullopt});
        std::vector<Anomaly> alarms;
        for (const BuildUpdate update = m_analyzer.takeUpdate(); const LogEntry& entry : update.log)
            if (entry.event == LogEntry::Event::Alarm && entry.anomaly)
                alarms.push_back(*entry.anomaly);
        return alarms;
    }
    std::vector<Anomaly> monitorNominalLayer() { return monitorLayer(m_nominalBuild); }

    void monitorWarmUp()
    {
        while (m_layerCount < warmUpLayerCount)
            monitorNominalLayer();
    }

    /// Feeds nominal layers until the effects of an earlier fault have ended.
    void monitorRecovery()
    {
        for (int index = 0; index < recoveryLayerCount || (m_wasAlarmActive && index < 3 * recoveryLayerCount); ++index)
            monitorNominalLayer();
    }

private:
    test::MeasuredProduction m_nominalBuild;
    BuildAnalyzer m_analyzer;
    int m_layerCount = 0;
    bool m_wasAlarmActive = false;                 ///< In the last layer.
    std::map<QString, double> m_lasingFrameCounts; ///< By the state, or by the reason if that is `NotMonitored`.
};

/// Monitors a build without faults, and returns the number of its alarms.
int countFalseAlarms(std::uint32_t seed)
{
    MonitoredProduction monitor(seed);
    int alarmCount = 0;
    while (monitor.getStatus().timeS < nominalBuildS) {
        for (const Anomaly& alarm : monitor.monitorNominalLayer()) {
            std::print("  false alarm: {}\n", alarm.formatDescription().toStdString());
            ++alarmCount;
        }
    }
    std::print("Build {}: {} layers, counted as {}. States while lasing:", seed, monitor.getLayerCount(),
               monitor.getStatus().layer);
    const double totalFrameCount =
        std::ranges::fold_left(monitor.getLasingFrameCounts() | std::views::values, 0.0, std::plus());
    for (const auto& [state, frameCount] : monitor.getLasingFrameCounts())
        std::print(" {} {:.2f}%", state.toStdString(), 100 * frameCount / totalFrameCount);
    std::print("\n");
    return alarmCount;
}

struct FaultCase {
    Anomaly::Scope scope = Anomaly::Scope::Build;
    double energyFactor = 1;
    double gasFlowFactor = 1;

    /// Each trial affects another laser, or another part of those that never end.
    [[nodiscard]] ProductionFault createFault(int trial) const
    {
        return {.energyFactor = energyFactor,
                .gasFlowFactor = gasFlowFactor,
                .partIndex = scope == Anomaly::Scope::Part ? std::optional(6 * (trial % 6) + trial % 5) : std::nullopt,
                .laserIndex = scope == Anomaly::Scope::Laser ? std::optional(trial % 4) : std::nullopt};
    }

    [[nodiscard]] bool isNamedBy(const Anomaly& alarm) const
    {
        using Cause = Anomaly::Cause;
        const Cause energyCause = energyFactor < 1 ? Cause::LackOfFusion : Cause::Keyhole;
        const bool isCauseNamed = alarm.cause == (gasFlowFactor == 1 ? energyCause : Cause::GasFlow) ||
                                  (scope == Anomaly::Scope::Laser && alarm.cause == Cause::LaserImbalance);
        return alarm.scope == scope && isCauseNamed;
    }
};

void benchmarkDelay(MonitoredProduction& monitor, const FaultCase& faultCase)
{
    std::array<int, maxDelayLayerCount> detectedCounts{}; // Within 1, 2, … layers.
    int namedCount = 0;
    for (int trial = 0; trial < faultTrialCount; ++trial) {
        monitor.monitorRecovery();
        const test::MeasuredProduction faultyBuild = monitor.createFaultyBuild(faultCase.createFault(trial));
        std::vector<Anomaly> alarms;
        for (int& detectedCount : detectedCounts) {
            if (alarms.empty())
                alarms = monitor.monitorLayer(faultyBuild);
            detectedCount += alarms.empty() ? 0 : 1;
        }
        namedCount += !alarms.empty() && faultCase.isNamedBy(monitor.getStatus().anomaly) ? 1 : 0;
    }
    std::print("  {:5}  energy {:5.1f}%  gas flow {:3.0f}%  {}  {}\n",
               Anomaly::scopeNames.getName(faultCase.scope).toStdString(), 100 * faultCase.energyFactor,
               100 * faultCase.gasFlowFactor, detectedCounts, namedCount);
}

/// Prints when a linear drift of the whole build's energy to 80% over `layerCount` layers raises an alarm.
void benchmarkDrift(int layerCount)
{
    constexpr int firstLayer = warmUpLayerCount + 1;
    MonitoredProduction monitor(layerCount);
    monitor.monitorWarmUp();
    const test::MeasuredProduction driftingBuild = monitor.createFaultyBuild(
        {.firstLayer = firstLayer, .lastLayer = firstLayer + layerCount - 1, .energyFactor = 0.8, .isDrift = true});
    while (monitor.getLayerCount() < firstLayer + layerCount - 1) {
        if (!monitor.monitorLayer(driftingBuild).empty()) {
            const int delay = monitor.getLayerCount() - firstLayer + 1;
            std::print("Drift to 80% over {} layers: alarm in its layer {}, at {:.1f}%\n", layerCount, delay,
                       100 - 20.0 * delay / layerCount);
            return;
        }
    }
    std::print("Drift to 80% over {} layers: no alarm\n", layerCount);
}

void benchmarkDelays()
{
    using enum Anomaly::Scope;
    MonitoredProduction monitor(nominalBuildCount + 1);
    monitor.monitorWarmUp();
    const DetectionLimit limit = monitor.getStatus().detectionLimit.value();
    std::print("Claimed: {}\n", limit.formatDescription().toStdString());
    std::print("Of {} faults: alarms within 1 to {} layers, and those that name the scope and the cause\n",
               faultTrialCount, maxDelayLayerCount);
    for (const auto& [scope, change] : {std::pair{Build, limit.buildEnergyChange}, {Part, limit.partEnergyChange}})
        for (const double energyFactor : {std::max(1 - change, 0.1), 1 + change})
            benchmarkDelay(monitor, {scope, energyFactor});
    for (const FaultCase& faultCase : std::initializer_list<FaultCase>{{Build, 0.9},
                                                                       {Build, 0.7},
                                                                       {Laser, 0.8},
                                                                       {Laser, 0.7},
                                                                       {Part, 0.8},
                                                                       {Part, 0.6},
                                                                       {Build, 1, 0.7},
                                                                       {Build, 1, 0.3}})
        benchmarkDelay(monitor, faultCase);
    benchmarkDrift(100);
}

} // namespace

void benchmarkAlarms()
{
    benchmarkDelays();
    int alarmCount = 0;
    for (int seed = 1; seed <= nominalBuildCount; ++seed) {
        alarmCount += countFalseAlarms(seed);
        std::print("False alarms in {} h: {}\n", seed * nominalBuildS / 3600, alarmCount);
    }
}

} // namespace spatter::bench
