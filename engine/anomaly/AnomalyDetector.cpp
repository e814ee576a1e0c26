#include "engine/anomaly/AnomalyDetector.h"

#include "engine/anomaly/ImageFaultDetection.h"

namespace spatter {
namespace {

/// Limits the influence of a single window on the spread, which a few distant spatters can multiply.
MetricWindow clampSpread(MetricWindow normalizedWindow, const ReferenceModel& reference)
{
    constexpr double maxSigmaCount = 3;
    const double maxOffset = maxSigmaCount * reference.statistics[Metric::Spread].computeStandardDeviation(
                                                 reference.windowLengths.getMetricFrameCount());
    const double offset = reference.computeOffset(normalizedWindow.metrics, Metric::Spread);
    float& spread = normalizedWindow.metrics[Metric::Spread];
    spread = applyOffset(Metric::Spread, spread, std::clamp(offset, -maxOffset, maxOffset) - offset);
    return normalizedWindow;
}

} // namespace

bool AnomalyDetector::Result::hasNewAlarm() const
{
    return std::ranges::any_of(alarmEvents, [](const AlarmTracker::Event& event) {
        return event.kind != AlarmTracker::Event::Kind::Continued;
    });
}

void AnomalyDetector::Result::updateStatus(MonitorStatus& status, bool isLasing,
                                           std::optional<UnavailableReason> overridingReason) const
{
    std::optional<UnavailableReason>& reason = status.unavailableReason;
    status.detectionLimit = detectionLimit;
    reason = overridingReason ? overridingReason : unavailableReason;
    if (!reason && isLasing && !lasingState)
        reason = UnavailableReason::Starting;
    if (!reason && isLasing && lasingState == MonitorState::NotMonitored)
        reason = UnavailableReason::LearningPass;
    if (reason)
        status.state = MonitorState::NotMonitored;
    else if (lasingState && (isLasing || lasingState == MonitorState::Alarm))
        status.state = *lasingState;
    else
        status.state = MonitorState::LaserOff;
}

AnomalyDetector::ProcessState::ProcessState(const ReferenceModel& reference, WindowLengths windowLengths,
                                            Sensitivity sensitivity)
    : learner(reference), deviations(reference, windowLengths, sensitivity),
      imageHistory(windowLengths.getAlarmFrameCount()), recentPowers{DetectionPower::computePower(reference)}
{
}

AnomalyDetector::AnomalyDetector(std::shared_ptr<const ReferenceModel> reference, WindowLengths windowLengths,
                                 Sensitivity sensitivity)
    : m_reference(std::move(reference)), m_windowLengths(windowLengths), m_sensitivity(sensitivity),
      m_streamFaultDetector(windowLengths, m_reference ? std::exp(m_reference->statistics[Metric::Background].mean) : 0)
{
    if (m_reference)
        m_process.emplace(*m_reference, windowLengths, sensitivity);
    updateDetectionLimit();
}

void AnomalyDetector::resetHistory()
{
    const std::vector<ReferenceLevel> levels = getLevels();
    *this = {m_reference, m_windowLengths, m_sensitivity};
    if (m_process)
        restoreLevels(levels);
}

void AnomalyDetector::setSensitivity(Sensitivity sensitivity)
{
    m_sensitivity = sensitivity;
    if (m_process)
        m_process->deviations.setSensitivity(sensitivity);
    updateDetectionLimit();
}

std::vector<ReferenceLevel> AnomalyDetector::getLevels() const
{
    return m_process ? m_process->learner.getLevels() : std::vector<ReferenceLevel>();
}

const AnomalyDetector::Result& AnomalyDetector::evaluateWindow(const MetricWindow& window)
{
    if (window.hasFlag(MetricWindow::ResetsHistory))
        resetHistory();
    m_result.deviatingLasing.reset();
    m_result.alarmEvents.clear();
    m_result.level.reset();
    m_result.partAssessments.clear();
    if (window.isStreamWindow())
        m_streamFault = m_streamFaultDetector.detectFault(window);
    std::optional<UnavailableReason>& reason = m_result.unavailableReason = m_streamFault;
    if (!reason && (!m_process || window.hasFlag(MetricWindow::CameraShifted)))
        reason = m_process ? UnavailableReason::CameraShifted : UnavailableReason::Learning;
    if (!m_process)
        return m_result;

    const bool hasLasing = window.hasFlag(MetricWindow::Lasing) && window.frameCount > 0;
    if (window.hasFlag(MetricWindow::EndsLayer) || (hasLasing && std::exchange(m_layer, window.layer) != window.layer))
        finishLayer();
    if (window.hasFlag(MetricWindow::RedefinesHatch)) {
        m_process->learner.redefineHatch();
        m_process->passResolver = {};
    }
    if (hasLasing) {
        if (!reason && !window.hasFlag(MetricWindow::Frozen))
            evaluateLasing(window);
        m_coverageByPart[window.part].hasFault |= reason || m_process->imageFault;
    }
    if (window.isStreamWindow())
        trackPause(window);
    if (!reason)
        reason = m_process->imageFault;
    if (!reason && isSensitivityLow() && m_result.lasingState != MonitorState::Alarm)
        reason = UnavailableReason::LowSensitivity;
    return m_result;
}

void AnomalyDetector::trackPause(const MetricWindow& window)
{
    // After this time, the delayed windows of the last lasing have been evaluated.
    constexpr double minPauseS = 0.5;
    int& pauseFrameCount = m_process->pauseFrameCount;
    pauseFrameCount =
        window.isLaserOn() ? 0 : std::min(pauseFrameCount + window.frameCount, std::numeric_limits<int>::max() / 2);
    // If a part has ended, the end of the layer is only recognized in the next one.
    if (m_result.lasingState == MonitorState::Alarm && pauseFrameCount >= m_windowLengths.toFrameCount(minPauseS) &&
        m_process->deviations.isAlarmObsolete())
        m_result.lasingState = MonitorState::Ok;
}

void AnomalyDetector::evaluateLasing(MetricWindow window)
{
    using Status = LevelPrediction::Status;
    ProcessState& process = *m_process;
    PartCoverage& coverage = m_coverageByPart[window.part];
    window.pass = process.passResolver.resolvePass(window, *m_reference, process.learner);
    if (window.pass == ScanPass::Unknown && !m_reference->levels.empty()) {
        coverage.learningFrameCount += window.frameCount;
        return;
    }
    const LevelPrediction level = process.learner.predictLevel(window);
    const MetricWindow normalizedWindow = clampSpread(normalizeWindow(window, level.offsets), *m_reference);
    // A level that is interpolated from close neighbors is about as good as a measured one.
    constexpr double maxInterpolationSd = 0.09;
    const bool isLevelUnknown = level.status == Status::NewPass;
    const bool isLearning = isLevelUnknown || (level.status == Status::NewPosition &&
                                               level.variance > maxInterpolationSd * maxInterpolationSd);
    if (!isLearning)
        m_result.level = level;
    (isLearning ? coverage.learningFrameCount : coverage.evaluatedFrameCount) += window.frameCount;
    process.warningHoldFrameCount = std::max(process.warningHoldFrameCount - window.frameCount, 0);
    // A down-skin that is mistaken for the hatch must not become its level.
    if (level.status == Status::Final || window.pass != ScanPass::Hatch ||
        !process.passResolver.isAboveSupports(window.part))
        process.learner.addWindow(window, level);
    addImageMetrics(normalizedWindow, level.status);
    if (isLevelUnknown) {
        updateImageFault(findGrossImageFault());
    } else {
        process.deviations.addWindow(normalizedWindow, level);
        if (!testExposure({window.part, window.laser}, window.hasFlag(MetricWindow::EndsExposure)))
            return;
    }
    updateLasingState(isLearning);
}

void AnomalyDetector::addImageMetrics(MetricWindow normalizedWindow, LevelPrediction::Status levelStatus)
{
    using Status = LevelPrediction::Status;
    constexpr double maxPositionEffect = 0.5;
    MetricValues& metrics = normalizedWindow.metrics;
    // The effect of a new pass or position must not be mistaken for a change of the image.
    if (levelStatus == Status::NewPass)
        metrics[Metric::Glow] = metrics[Metric::Sharpness] = unknownValue;
    if (levelStatus == Status::NewPosition &&
        std::abs(m_reference->computeOffset(metrics, Metric::Glow)) < maxPositionEffect)
        metrics[Metric::Glow] = unknownValue;
    m_process->imageHistory.addMetrics(normalizedWindow);
}

std::optional<UnavailableReason> AnomalyDetector::findGrossImageFault() const
{
    const MetricHistory& history = m_process->imageHistory;
    return findImageFault(*m_reference, history.accumulateMetrics(), m_process->imageFault).or_else([&] {
        return findImageFault(*m_reference, history.accumulateMetrics(m_windowLengths.getWarningFrameCount()),
                              std::nullopt);
    });
}

void AnomalyDetector::updateImageFault(std::optional<UnavailableReason> fault)
{
    // The lasing that was seen through a fault is no evidence about the process.
    if (std::exchange(m_process->imageFault, fault) && !fault) {
        m_process->deviations.discardLayer();
        m_process->learner.discardLayer();
    }
}

bool AnomalyDetector::testExposure(DeviationTracker::ExposureKey key, bool isExposureComplete)
{
    ProcessState& process = *m_process;
    const DeviationTracker::TestResults results = process.deviations.runTests(key, isExposureComplete);
    const Deviation deviation = results.findMaxDeviation();
    const std::optional<UnavailableReason> previousFault = process.imageFault;
    std::optional<UnavailableReason> fault = findGrossImageFault();
    if (!fault && deviation.isAbove(previousFault ? AlarmLimits::clearFraction : AlarmLimits::warningFraction))
        fault = findConfoundingFault(deviation.normalizedValue, *m_reference,
                                     process.deviations.accumulateRecentMetrics(key));
    if (!fault && !results.part)
        fault = previousFault; // The exposure is too short so far to show that the fault has ended.
    updateImageFault(fault);
    if (fault || previousFault)
        return false;

    if (process.deviations.applyResults(key, results)) {
        process.warningHoldFrameCount = 2 * m_windowLengths.getWarningFrameCount();
        if (!process.deviations.isInAlarm())
            m_result.deviatingLasing = process.deviations.describeExposure(key);
    }
    if (!process.deviations.isInAlarm())
        return true;
    for (const int sign : {-1, 1}) {
        if (const std::optional<DeviatingLasing> lasing = process.deviations.findAlarmLasing(sign)) {
            if (const std::optional<AlarmTracker::Event> event = process.alarms.addLasing(sign, *lasing))
                m_result.alarmEvents.push_back(*event);
            m_result.deviatingLasing = process.alarms.getLatestLasing();
        }
    }
    return true;
}

void AnomalyDetector::updateLasingState(bool isLearning)
{
    if (m_process->deviations.isInAlarm())
        m_result.lasingState = MonitorState::Alarm;
    else if (m_process->warningHoldFrameCount > 0)
        m_result.lasingState = MonitorState::Warning;
    else
        m_result.lasingState = isLearning ? MonitorState::NotMonitored : MonitorState::Ok;
}

void AnomalyDetector::finishLayer()
{
    if (m_coverageByPart.empty())
        return;
    ProcessState& process = *m_process;
    for (const DeviationTracker::ExposureKey key : process.deviations.collectUntestedExposures())
        if (process.imageFault || !testExposure(key, true))
            m_coverageByPart[key.part].hasFault = true;

    std::set<int> excludedParts;
    for (const auto& [part, coverage] : std::exchange(m_coverageByPart, {})) {
        const std::optional<MonitorState> state = process.deviations.findPartState(part);
        const bool isMonitored =
            state && !coverage.hasFault && !isSensitivityLow() &&
            (coverage.evaluatedFrameCount >= coverage.learningFrameCount || state != MonitorState::Ok);
        m_result.partAssessments[part] = isMonitored || state == MonitorState::Alarm
                                             ? PartAssessment{*state, process.deviations.computePartDeviation(part)}
                                             : PartAssessment();
        if (coverage.hasFault || state == MonitorState::Alarm)
            excludedParts.insert(part);
    }
    if (process.imageFault) {
        process.deviations.discardLayer();
        process.learner.discardLayer();
    }
    if (const std::optional<DetectionPower> power = process.deviations.computePower()) {
        constexpr std::size_t powerLayerCount = 3;
        process.recentPowers.push_front(*power);
        process.recentPowers.resize(std::min(process.recentPowers.size(), powerLayerCount));
        updateDetectionLimit();
    }
    process.learner.finishLayer(excludedParts);
    process.passResolver.finishLayer();
    process.deviations.finishLayer();
    m_result.alarmEvents.append_range(process.alarms.finishLayer());
    process.warningHoldFrameCount = 0;
    if (m_result.lasingState)
        updateLasingState(m_result.lasingState == MonitorState::NotMonitored);
}

void AnomalyDetector::updateDetectionLimit()
{
    if (!m_process)
        return;
    // A single layer may be incomplete.
    m_result.detectionLimit =
        std::ranges::min(m_process->recentPowers | std::views::transform([this](const DetectionPower& power) {
                             return power.computeLimit(m_sensitivity);
                         }),
                         {}, &DetectionLimit::buildEnergyChange);
}

bool AnomalyDetector::isSensitivityLow() const
{
    return m_result.detectionLimit->buildEnergyChange > DetectionLimit::maxEnergyChange;
}

} // namespace spatter
