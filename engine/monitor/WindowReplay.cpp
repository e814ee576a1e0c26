#include "engine/monitor/WindowReplay.h"

#include "engine/monitor/StatusChange.h"
#include "engine/monitor/StoredWindows.h"

namespace spatter {

WindowReplay::WindowReplay(const BuildHistory& original, ReplayOverrides overrides, Sensitivity sensitivity, double fps,
                           StatusCallback onStatusChange)
    : m_original(original), m_overrides(std::move(overrides)),
      m_sensitivity(m_overrides.sensitivity.value_or(sensitivity)), m_windowLengths{fps},
      m_onStatusChange(std::move(onStatusChange)), m_subsampledStartByEndS(collectSubsampledIntervals(original)),
      m_nextEntry(original.log.begin()), m_detector(m_overrides.reference, m_windowLengths, m_sensitivity),
      m_reassessor(original.exposures),
      m_names{[this](int part) { return m_reassessor.getPartName(part); }, original.metadata.classes},
      m_timelineSamples(original.timelineSamples)
{
    for (TimelineSample& sample : m_timelineSamples)
        std::tie(sample.state, sample.monitoredS) = std::tuple(MonitorState::NotMonitored, 0.0F);
    resetLaserMatcher();
}

void WindowReplay::resetLaserMatcher()
{
    m_laserMatcher = LaserMatcher(m_detector.getLevels() | std::views::transform(&ReferenceLevel::context) |
                                  std::ranges::to<std::vector>());
}

void WindowReplay::addWindow(MetricWindow window)
{
    constexpr double maxContinuousStepS = 1;
    const bool isContinuous = !m_wasSubsampled && window.endS < m_status.timeS + maxContinuousStepS;
    if (window.endS >= m_status.timeS)
        std::tie(m_status.frame, m_status.timeS) = std::tie(window.lastFrame, window.endS);
    if (window.isStreamWindow())
        m_isLasing = window.isLaserOn();
    if (window.hasFlag(MetricWindow::Lasing)) {
        m_reassessor.addLasingWindow(window);
        m_status.layer = window.layer + m_reassessor.getLayerShift();
        m_status.part = m_reassessor.getPartName(window.part);
    }
    m_wasSubsampled = isSubsampled(window);
    if (!m_wasSubsampled) {
        applySensitivityChanges();
        selectReference(window, isContinuous);
        if (m_overrides.reference && window.hasFlag(MetricWindow::Lasing))
            m_laserMatcher.matchLaser(window);
        evaluateWindow(window);
    }
    if (window.hasFlag(MetricWindow::EndsLayer))
        m_reassessor.finishLayer();

    m_detector.getResult().updateStatus(m_status, m_isLasing,
                                        m_wasSubsampled ? std::optional(UnavailableReason::Calibrating) : std::nullopt);
    m_maxState = std::max(m_maxState, m_status.state);
    if (window.isStreamWindow())
        updateTimeline(window);
    if (m_onStatusChange && isStatusChange(m_reportedStatus, m_status))
        m_onStatusChange(m_reportedStatus.emplace(m_status));
}

void WindowReplay::applySensitivityChanges()
{
    for (; m_nextEntry != m_original.log.end() && m_nextEntry->timeS <= m_status.timeS; ++m_nextEntry) {
        if (m_nextEntry->event == LogEntry::Event::SensitivitySet && !m_overrides.sensitivity) {
            m_sensitivity = m_nextEntry->sensitivity;
            m_detector.setSensitivity(m_sensitivity);
        }
    }
}

bool WindowReplay::isSubsampled(const MetricWindow& window) const
{
    if (!window.hasFlag(MetricWindow::NotEvaluated) || window.hasFlag(MetricWindow::ResetsHistory))
        return false;
    const auto interval = m_subsampledStartByEndS.lower_bound(m_status.timeS);
    return interval != m_subsampledStartByEndS.end() && interval->second <= m_status.timeS;
}

void WindowReplay::selectReference(MetricWindow& window, bool isContinuous)
{
    const std::shared_ptr<const ReferenceModel>& reference = findOriginalReference(m_original, window, m_status.timeS);
    if (reference == m_originalReference)
        return;
    // A resumed build may store its reference again.
    const bool isSame = reference && m_originalReference && reference->toBytes() == m_originalReference->toBytes();
    m_originalReference = reference;
    resetLaserMatcher(); // The stored windows use the laser indices of the original's reference.
    if (!m_overrides.reference && !isSame)
        m_detector = {reference, m_windowLengths, m_sensitivity};
    else if (m_overrides.reference && isContinuous) // Only the original's new reference has discarded the evidence.
        window.setFlag(MetricWindow::ResetsHistory, false);
}

void WindowReplay::evaluateWindow(const MetricWindow& window)
{
    const AnomalyDetector::Result& result = m_detector.evaluateWindow(window);
    const std::optional<UnavailableReason> streamFault = m_detector.getStreamFault();
    if (window.hasFlag(MetricWindow::ResetsHistory) || (streamFault && streamFault != UnavailableReason::NoLasing))
        m_reassessor.markInterruption();
    m_reassessor.addPartAssessments(result.partAssessments);
    if (!result.deviatingLasing && result.alarmEvents.empty())
        return;
    AnomalyDetector::Result shiftedResult = result;
    if (shiftedResult.deviatingLasing)
        shiftedResult.deviatingLasing->layer += m_reassessor.getLayerShift();
    for (AlarmTracker::Event& event : shiftedResult.alarmEvents)
        event.lasing.layer += m_reassessor.getLayerShift();
    for (LogEntry& entry : m_alarmRecorder.recordResult(shiftedResult, window.endS, m_names, m_status.anomaly)) {
        entry.timestamp = m_original.metadata.toDateTime(entry.timeS);
        m_alarmEntries.push_back(std::move(entry));
    }
}

void WindowReplay::updateTimeline(const MetricWindow& streamWindow)
{
    const MonitorState state = std::exchange(m_maxState, MonitorState::LaserOff);
    const double frameCount = 1.0 * streamWindow.frameCount + streamWindow.missedFrameCount;
    const double startS = streamWindow.endS - (frameCount - 1) / m_windowLengths.fps;
    const double timelineS = static_cast<double>(m_timelineSamples.size()) / TimelineSample::samplesPerSecond;
    if (!(startS <= streamWindow.endS && streamWindow.endS >= 0 && streamWindow.endS < timelineS))
        return;
    const qint64 firstIndex = TimelineSample::computeIndex(std::max(startS, 0.0));
    const qint64 lastIndex = TimelineSample::computeIndex(streamWindow.endS);
    const double monitoredS =
        m_status.state == MonitorState::NotMonitored ? 0 : streamWindow.frameCount / m_windowLengths.fps;
    for (qint64 index = firstIndex; index <= lastIndex; ++index) {
        TimelineSample& sample = m_timelineSamples[index];
        if (sample.isRecorded == 0)
            continue;
        sample.state = index > m_lastSampleIndex ? state : std::max(sample.state, state);
        sample.monitoredS += static_cast<float>(monitoredS / static_cast<double>(lastIndex - firstIndex + 1));
    }
    m_lastSampleIndex = lastIndex;
}

BuildHistory WindowReplay::takeHistory()
{
    BuildHistory replayed{.metadata = m_original.metadata,
                          .timelineSamples = std::move(m_timelineSamples),
                          .exposures = m_reassessor.takeExposures(),
                          .references = m_original.references};
    BuildUpdate update;
    auto keepEntriesUntil = [&, entry = m_original.log.begin()](double timeS) mutable {
        using enum LogEntry::Event;
        // These entries do not depend on the reference or the sensitivity.
        constexpr std::array keptEvents{LayersMissed, JobMismatch, JobMatchRestored, PartNotExposed};
        for (; entry != m_original.log.end() && entry->timeS <= timeS; ++entry)
            if (std::ranges::contains(keptEvents, entry->event))
                update.log.push_back(*entry);
    };
    for (const LogEntry& alarmEntry : m_alarmEntries) {
        keepEntriesUntil(alarmEntry.timeS);
        update.log.push_back(alarmEntry);
    }
    keepEntriesUntil(std::numeric_limits<double>::infinity());
    replayed.appendUpdate(update);
    return replayed;
}

} // namespace spatter
