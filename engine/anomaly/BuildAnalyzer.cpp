#include "engine/anomaly/BuildAnalyzer.h"

#include "engine/anomaly/JobLog.h"
#include "engine/core/CborParsing.h"
#include "engine/job/Job.h"

#include <QCborMap>
#include <QCryptographicHash>

namespace spatter {
namespace {

/// Reference learning ends early after this much lasing, summed over the lasers.
constexpr double maxLearningS = 1200;

/// Returns an empty array if `reference` is null.
QByteArray computeReferenceHash(const ReferenceModel* reference)
{
    return reference == nullptr ? QByteArray()
                                : QCryptographicHash::hash(reference->toBytes(), QCryptographicHash::Sha256);
}

/// Returns the names of the parts of `job`, which may be null. They determine the part indices.
QCborArray encodeJobPartNames(const Job* job)
{
    QCborArray names;
    if (job != nullptr)
        for (const JobPart& part : job->getParts())
            names << part.name;
    return names;
}

std::int8_t getPredictedClassIndex(const std::optional<Prediction>& prediction)
{
    return static_cast<std::int8_t>(prediction && !prediction->isNovel ? prediction->classIndex : -1);
}

} // namespace

BuildAnalyzer::BuildAnalyzer(DetectionSettings settings, const MeasurementProfile& profile, double fps,
                             const BuildHistory& previousHistory)
    : m_settings(std::move(settings)), m_profile(profile), m_windowLengths{fps},
      m_aggregator(profile, fps, m_settings.regions, m_settings.findMappedJob(), m_settings.firstLayer),
      m_recorder(previousHistory.exposures), m_estimator(profile, m_windowLengths),
      m_referenceHash(computeReferenceHash(m_settings.reference.get())),
      m_detector(m_settings.reference, m_windowLengths, m_settings.sensitivity)
{
    setAlarmCount(static_cast<int>(previousHistory.alarms.size()));
    if (m_settings.model)
        m_predictor.emplace(m_settings.model, m_windowLengths);
    restoreState(previousHistory);
    m_status.job = m_aggregator.getSegmenter().computeJobStatus();
    resetLaserMatcher();
}

void BuildAnalyzer::restoreState(const BuildHistory& previousHistory)
{
    const QCborValue state = parseCbor(previousHistory.learningState);
    if (state["reference"].toByteArray() == m_referenceHash && state.isMap()) {
        if (m_settings.reference)
            m_detector.restoreLevels(decodeLevels(state["levels"]));
        else
            m_estimator.addWindowsFromCbor(state["windows"]);
    }
    for (const LogEntry& entry : previousHistory.log)
        m_totalLayerShift += entry.correction ? entry.correction->layerShift : 0;
    BuildSegmenter& segmenter = m_aggregator.getSegmenter();
    if (state["segmenter"].isMap() && state["parts"] == m_settings.regions.toCbor() &&
        state["job_parts"].toArray() == encodeJobPartNames(m_settings.job.get())) {
        segmenter.restoreState(state["segmenter"].toMap());
        // The layers may have been renumbered while the build was stopped.
        segmenter.shiftLayers(m_totalLayerShift - static_cast<int>(state["layer_shift"].toInteger()));
        return;
    }
    double viewAcceptedS = 0;
    for (const LogEntry& entry : previousHistory.log)
        viewAcceptedS = entry.event == LogEntry::Event::Calibrated ? entry.timeS - entry.subsampledS : viewAcceptedS;
    for (const ExposureRecord& exposure : previousHistory.exposures) {
        if (!exposure.isMissed)
            segmenter.restoreExposure(exposure.layer, exposure.part, exposure.scannedArea, exposure.startS,
                                      exposure.endS);
        if (exposure.endS < viewAcceptedS)
            segmenter.acceptCameraPosition();
    }
}

void BuildAnalyzer::storeLearningState()
{
    m_update.learningState = QCborMap{{"reference", m_referenceHash},
                                      {"levels", encodeLevels(m_detector.getLevels())},
                                      {"windows", m_estimator.toCbor()},
                                      {"parts", m_settings.regions.toCbor()},
                                      {"layer_shift", m_totalLayerShift},
                                      {"segmenter", m_aggregator.getSegmenter().toCbor()},
                                      {"job_parts", encodeJobPartNames(m_settings.job.get())}}
                                 .toCborValue()
                                 .toCbor(QCborValue::UseFloat);
}

void BuildAnalyzer::addMeasurement(const Measurement& measurement, const Measurement& modelMeasurement)
{
    if (m_isSubsampling) {
        processEvents(m_aggregator.flushStreamWindow());
        m_isSubsampling = false;
        m_hasEvaluated = false;
        m_recorder.markInterruption();
    }
    m_observer.addMeasurement(measurement);
    if (m_predictor) {
        m_predictor->addMeasurement(modelMeasurement);
        m_prediction = m_predictor->findPredictionNear(m_lastWindowPosition);
    }
    processMeasurement(measurement);
}

void BuildAnalyzer::addSubsampledMeasurement(const Measurement& measurement)
{
    if (!std::exchange(m_isSubsampling, true)) {
        m_aggregator.getSegmenter().acceptCameraPosition();
        m_aggregator.setStreamFaulty(false);
    }
    processMeasurement(measurement);
}

void BuildAnalyzer::processMeasurement(const Measurement& measurement)
{
    m_status.frame = measurement.frame;
    m_status.timeS = *measurement.timeS;
    processEvents(m_aggregator.addMeasurement(measurement));
    updateStatus();
    updateTimelineSample(measurement);
}

void BuildAnalyzer::finishAnalysis()
{
    processEvents(m_aggregator.finishWindows());
    if (auto landings = m_observer.takeRemainingLandings())
        m_update.observedLayers.push_back(std::move(landings));
    closeTimelineSample();
    m_hasEvaluated = false;
}

void BuildAnalyzer::setSensitivity(Sensitivity sensitivity)
{
    m_settings.sensitivity = sensitivity;
    m_detector.setSensitivity(sensitivity);
}

void BuildAnalyzer::setReference(std::shared_ptr<const ReferenceModel> reference)
{
    applyReference(std::move(reference));
    if (m_settings.reference)
        resetLaserMatcher();
    storeLearningState();
}

void BuildAnalyzer::applyReference(std::shared_ptr<const ReferenceModel> reference)
{
    m_settings.reference = std::move(reference);
    m_referenceHash = computeReferenceHash(m_settings.reference.get());
    m_estimator = {m_profile, m_windowLengths};
    m_learningWindows.clear();
    m_detector = {m_settings.reference, m_windowLengths, m_settings.sensitivity};
    m_hasEvaluated = false;
}

void BuildAnalyzer::resetLaserMatcher()
{
    std::vector<ScanContext> contexts;
    std::ranges::transform(m_detector.getLevels(), std::back_inserter(contexts), &ReferenceLevel::context);
    std::ranges::transform(m_estimator.getWindows(), std::back_inserter(contexts), ScanContext::fromWindow);
    m_laserMatcher = LaserMatcher(std::move(contexts));
}

void BuildAnalyzer::removeModel()
{
    m_settings.model = nullptr;
    m_predictor.reset();
    m_prediction.reset();
}

void BuildAnalyzer::shiftLayers(int layerOffset)
{
    m_aggregator.getSegmenter().shiftLayers(layerOffset);
    m_recorder.shiftLayers(layerOffset);
    m_totalLayerShift += layerOffset;
    m_status.layer = m_aggregator.getSegmenter().getLayer();
    m_status.job = m_aggregator.getSegmenter().computeJobStatus();
    storeLearningState();
}

void BuildAnalyzer::processEvents(std::vector<WindowAggregator::Event> events)
{
    for (WindowAggregator::Event& event : events) {
        if (auto* window = std::get_if<AggregatedWindow>(&event))
            processWindow(std::move(*window));
        else if (const auto* layer = std::get_if<SegmentedLayer>(&event))
            processLayer(*layer);
        else
            processOutage(std::get<LayerOutage>(event));
    }
}

void BuildAnalyzer::processWindow(AggregatedWindow aggregated)
{
    MetricWindow& window = aggregated.window;
    if (window.hasFlag(MetricWindow::Lasing))
        recordLasingWindow(aggregated);
    else if (window.hasFlag(MetricWindow::LaserOn))
        m_timelineMetrics.addMetrics(window);
    window.setFlag(MetricWindow::NotEvaluated, !m_settings.reference || m_isSubsampling);
    window.setFlag(MetricWindow::ResetsHistory, !m_isSubsampling && !std::exchange(m_hasEvaluated, true));
    m_update.windows.push_back(window);
    const AnomalyDetector::Result* result = m_isSubsampling ? nullptr : &m_detector.evaluateWindow(window);
    if (window.hasFlag(MetricWindow::Lasing))
        m_observer.addWindow({window, std::move(aggregated.zones), aggregated.intervalId}, result,
                             m_settings.reference);
    if (result == nullptr)
        return;
    recordResult(*result, window.endS);

    const std::optional<UnavailableReason> streamFault = m_detector.getStreamFault();
    const bool isStreamFaulty = streamFault && streamFault != UnavailableReason::NoLasing;
    m_aggregator.setStreamFaulty(isStreamFaulty && streamFault != UnavailableReason::FramesMissed);
    if (isStreamFaulty)
        m_recorder.markInterruption();
    if (m_settings.reference || isStreamFaulty || !window.hasFlag(MetricWindow::Lasing))
        return;
    m_learningWindows.push_back(std::move(aggregated));
    if (std::ssize(m_learningWindows) * m_windowLengths.getMetricFrameCount() >
        m_windowLengths.toFrameCount(maxLearningS))
        updateReferenceEstimate();
}

void BuildAnalyzer::recordLasingWindow(AggregatedWindow& aggregated)
{
    MetricWindow& window = aggregated.window;
    m_laserMatcher.matchLaser(window);
    m_lastWindowPosition = {window.x, window.y};
    if (m_predictor)
        window.modelClass = getPredictedClassIndex(m_predictor->findPredictionNear(m_lastWindowPosition));
    m_recentDistributions.emplace_back(aggregated.distribution, window.frameCount);
    if (std::ssize(m_recentDistributions) >
        m_windowLengths.getAlarmFrameCount() / m_windowLengths.getMetricFrameCount() + 1)
        m_recentDistributions.pop_front();
    m_recorder.addWindow(aggregated);
    m_status.layer = window.layer;
    m_status.part = m_aggregator.getSegmenter().getPartName(window.part);
}

void BuildAnalyzer::processLayer(const SegmentedLayer& layer)
{
    const std::vector<ExposureRecord> records = m_recorder.addLayer(layer, m_aggregator.getSegmenter());
    m_update.exposures.append_range(records);
    if (!m_settings.reference) {
        if (layer.isHatchRedefined)
            m_estimator.redefineHatch();
        applyFinalLabels(m_learningWindows, layer);
        updateReferenceEstimate();
    }
    if (auto observed = m_observer.takeLayer(layer, records, m_settings.reference))
        m_update.observedLayers.push_back(std::move(observed));
    const JobStatus previousJobStatus = std::exchange(m_status.job, m_aggregator.getSegmenter().computeJobStatus());
    m_update.log.append_range(createJobLogEntries(previousJobStatus, m_status.job, m_status.timeS));
    storeLearningState();
}

void BuildAnalyzer::processOutage(const LayerOutage& outage)
{
    m_update.exposures.append_range(m_recorder.addOutage(outage));
    if (outage.getMissedLayerCount() > 0)
        m_update.log.push_back({.event = LogEntry::Event::LayersMissed,
                                .timeS = outage.endS,
                                .missedLayerCount = outage.getMissedLayerCount()});
}

void BuildAnalyzer::updateReferenceEstimate()
{
    for (const AggregatedWindow& aggregated : std::exchange(m_learningWindows, {}))
        m_estimator.addWindow(aggregated.window, aggregated.distribution);
    if (m_estimator.getLasingS() < maxLearningS && (m_estimator.getLayerCount() < m_settings.referenceLayerCount ||
                                                    m_estimator.getLasingS() < 3 * ReferenceEstimator::minLasingS))
        return;
    m_laserMatcher.renumberLasers(m_estimator.sortLasers());
    applyReference(std::make_shared<const ReferenceModel>(m_estimator.estimateReference()));
    // It applies from the next frame.
    m_update.references[m_status.timeS + 0.5 / m_windowLengths.fps] = m_settings.reference;
    m_update.log.push_back({.event = LogEntry::Event::ReferenceLearned,
                            .timeS = m_status.timeS,
                            .lasingS = m_settings.reference->lasingS});
}

void BuildAnalyzer::recordResult(const AnomalyDetector::Result& result, double timeS)
{
    m_recorder.addPartAssessments(result.partAssessments);
    const WindowNames names{[this](int part) { return m_aggregator.getSegmenter().getPartName(part); },
                            m_settings.model ? m_settings.model->classes : QStringList()};
    m_update.log.append_range(m_alarmRecorder.recordResult(result, timeS, names, m_status.anomaly));
}

void BuildAnalyzer::updateStatus()
{
    m_aggregator.getSegmenter().updateJobProgress(m_status.job);
    std::optional<UnavailableReason> reason;
    if (m_isSubsampling)
        reason = UnavailableReason::Calibrating;
    else if (!m_hasEvaluated)
        reason = UnavailableReason::Starting;
    m_detector.getResult().updateStatus(m_status, isLasing(), reason);
}

void BuildAnalyzer::updateTimelineSample(const Measurement& measurement)
{
    const qint64 index = TimelineSample::computeIndex(*measurement.timeS);
    // Translated once, not per frame.
    static const QString quantityName = Error::tr("The build's length in days");
    validateRange(quantityName, *measurement.timeS / 86'400, 0, BuildHistory::maxDurationS / 86'400);
    if (m_timelineSample && m_timelineSample->first != index)
        closeTimelineSample();
    if (!m_timelineSample)
        m_timelineSample = {index, {.state = m_status.state, .isRecorded = 1}};
    TimelineSample& sample = m_timelineSample->second;
    sample.state = std::max(sample.state, m_status.state);
    if (measurement.frameError == FrameError::None && m_status.state != MonitorState::NotMonitored)
        sample.monitoredS += static_cast<float>(1 / m_windowLengths.fps);
}

void BuildAnalyzer::closeTimelineSample()
{
    if (!m_timelineSample)
        return;
    TimelineSample& sample = m_timelineSample->second;
    sample.spatterQuantity = m_timelineMetrics.computeMeans()[Metric::SpatterQuantity];
    if (m_timelineMetrics.getFrameCount() > 0 && sample.state != MonitorState::NotMonitored) {
        sample.modelClass = std::int16_t{getPredictedClassIndex(m_prediction)};
        sample.energyDensity = m_prediction && m_prediction->energy ? m_prediction->energy->value : unknownValue;
    }
    m_update.timelineSamples.insert(*std::exchange(m_timelineSample, std::nullopt));
    m_timelineMetrics = {};
}

SpatterDistribution BuildAnalyzer::computeRecentDistribution() const
{
    SpatterDistributionAccumulator sums;
    for (const auto& [distribution, frameCount] : m_recentDistributions)
        sums.addDistribution(distribution, frameCount);
    return sums.computeMean();
}

} // namespace spatter
