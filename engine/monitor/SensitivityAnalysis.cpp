#include "engine/monitor/SensitivityAnalysis.h"

#include "engine/anomaly/AnomalyDetector.h"
#include "engine/core/Quantile.h"
#include "engine/monitor/StoredWindows.h"

namespace spatter {
namespace {

/// Repeatedly copies a detector's state and passes it windows with increased energy until it raises an alarm.
class FaultInjector {
public:
    explicit FaultInjector(double relativeIncrease) : m_relativeIncrease(relativeIncrease) {}

    /// `detector` must not have evaluated `originalWindow` yet.
    void addWindow(const AnomalyDetector& detector, const MetricWindow& originalWindow, double fps)
    {
        constexpr std::size_t maxTrialCount = 200;
        // Discard the trial, which would measure the delay of a real fault instead of the injected one.
        if (detector.getResult().lasingState == MonitorState::Alarm || detector.getResult().unavailableReason) {
            m_trialDetector.reset();
        } else if (!m_trialDetector && m_delaysS.size() < maxTrialCount &&
                   detector.getResult().lasingState == MonitorState::Ok) {
            m_trialDetector = detector;
            m_lasingS = 0;
        }
        if (!m_trialDetector)
            return;
        MetricWindow window = originalWindow;
        for (const Metric metric : allMetrics)
            window.metrics[metric] *= static_cast<float>(std::pow(1 + m_relativeIncrease, getEnergyExponent(metric)));
        m_lasingS += window.hasFlag(MetricWindow::Lasing) ? window.frameCount / fps : 0;
        const bool isAlarmRaised = m_trialDetector->evaluateWindow(window).hasNewAlarm();
        const bool isOriginalAlarm =
            isAlarmRaised &&
            AnomalyDetector(detector).evaluateWindow(originalWindow).lasingState == MonitorState::Alarm;
        if (!isOriginalAlarm && (isAlarmRaised || m_lasingS > SensitivityAnalysis::maxDelayS)) {
            m_delaysS.push_back(m_lasingS);
            m_trialDetector.reset();
        }
    }

    [[nodiscard]] std::optional<double> computeMedianDelayS() const
    {
        if (m_delaysS.empty())
            return std::nullopt;
        const double delayS = computeMedian(m_delaysS);
        return delayS <= SensitivityAnalysis::maxDelayS ? delayS : std::numeric_limits<double>::infinity();
    }

private:
    double m_relativeIncrease;
    std::optional<AnomalyDetector> m_trialDetector;
    double m_lasingS = 0;
    std::vector<double> m_delaysS;
};

bool isConfirmedAlarm(const BuildHistory& history, const MetricWindow& window)
{
    const ExposureRecord* exposure = history.findExposureAt(window.endS);
    const int layer = exposure != nullptr ? exposure->layer : window.layer;
    return std::ranges::any_of(history.alarms, [layer](const BuildHistory::Alarm& alarm) {
        return alarm.disposition && !alarm.isFalseAlarm() && !alarm.isUnmonitored() &&
               alarm.initialEntry.anomaly->layer <= layer + 1 && layer <= alarm.lastLayer + 1;
    });
}

/// Evaluates the build at one sensitivity level.
class SensitivityRun {
public:
    SensitivityRun(const BuildHistory& history, Sensitivity sensitivity) : m_history(history), m_row{sensitivity} {}

    void addWindow(const MetricWindow& window, const std::shared_ptr<const ReferenceModel>& reference)
    {
        if (m_reference != reference) {
            m_reference = reference;
            m_detector.emplace(reference, reference->windowLengths, m_row.sensitivity);
        }
        for (FaultInjector& injector : m_injectors)
            injector.addWindow(*m_detector, window, reference->windowLengths.fps);
        if (m_detector->evaluateWindow(window).hasNewAlarm()) {
            ++m_row.alarmCount;
            m_row.falseAlarmCount += isConfirmedAlarm(m_history, window) ? 0 : 1;
        }
    }

    [[nodiscard]] SensitivityAnalysis::Row computeRow() const
    {
        SensitivityAnalysis::Row row = m_row;
        std::ranges::transform(m_injectors, row.delaysS.begin(), &FaultInjector::computeMedianDelayS);
        return row;
    }

private:
    const BuildHistory& m_history;
    SensitivityAnalysis::Row m_row;
    std::shared_ptr<const ReferenceModel> m_reference;
    std::optional<AnomalyDetector> m_detector;
    std::array<FaultInjector, SensitivityAnalysis::injectedIncreases.size()> m_injectors{
        FaultInjector(SensitivityAnalysis::injectedIncreases[0]),
        FaultInjector(SensitivityAnalysis::injectedIncreases[1])};
};

} // namespace

SensitivityAnalysis SensitivityAnalysis::analyzeBuild(const QString& directory, const TaskContext& task)
{
    const BuildDatabase database(directory);
    const BuildHistory history = database.readHistory();
    if (!history.damagedRowCounts.empty())
        task.reportWarning(history.formatDamage(directory));
    std::vector<SensitivityRun> runs;
    for (int level = Sensitivity::minLevel; level <= Sensitivity::maxLevel; ++level)
        runs.emplace_back(history, Sensitivity{level});

    SensitivityAnalysis analysis;
    double nowS = 0;
    forEachWindowBatch(database, task, [&](std::span<const MetricWindow> batch) {
        std::vector<std::pair<const MetricWindow*, std::shared_ptr<const ReferenceModel>>> evaluatedWindows;
        for (const MetricWindow& window : batch) {
            nowS = std::max(nowS, window.endS);
            if (const auto& reference = findOriginalReference(history, window, nowS)) {
                evaluatedWindows.emplace_back(&window, reference);
                if (window.hasFlag(MetricWindow::Lasing))
                    analysis.lasingS += window.frameCount / reference->windowLengths.fps;
            }
        }
        runParallelFor(runs.size(), task.createSilentCopy(), [&](std::size_t index) {
            for (const auto& [window, reference] : evaluatedWindows)
                runs[index].addWindow(*window, reference);
        });
    });
    if (analysis.lasingS == 0)
        throw Error(directory, Error::tr("No lasing has been evaluated in this build yet."));
    std::ranges::transform(runs, std::back_inserter(analysis.rows), &SensitivityRun::computeRow);
    return analysis;
}

} // namespace spatter
