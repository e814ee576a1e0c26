#include "engine/segmentation/BuildSegmenter.h"

#include "engine/core/Cbor.h"

#include <ranges>

namespace spatter {
namespace {

constexpr double endOfTimeS = std::numeric_limits<double>::infinity();

} // namespace

BuildSegmenter::BuildSegmenter(const SegmenterSettings& settings)
    : m_fps(settings.fps), m_maxJumpS(settings.maxJumpS), m_firstLayer(settings.firstLayer),
      m_jobMatcher(settings.job.transform([&](const MappedJob& job) { return JobMatcher(job, settings.userParts); })),
      m_partMap(m_jobMatcher ? m_jobMatcher->getParts() : settings.userParts),
      m_extractor(settings.fps, settings.maxJumpS), m_layerCounter(settings.fps, settings.maxJumpS)
{
}

std::vector<SegmentationEvent> BuildSegmenter::addMeasurement(const Measurement& measurement)
{
    const double timeS = std::max(*measurement.timeS, m_time ? m_time->timeS : *measurement.timeS);
    m_nextFrame = measurement.frame + 1;
    if (measurement.isLaserOn())
        m_lastLasingFrame = measurement.getStamp();
    m_isLasing = m_lastLasingFrame &&
                 !isLaserOffGap(*m_lastLasingFrame, {m_nextFrame, *measurement.timeS + 1 / m_fps}, m_fps, m_maxJumpS);
    std::vector<SegmentationEvent> events;
    if (measurement.frameError == FrameError::None) {
        const ObservedTime previous = m_time.value_or(ObservedTime{timeS});
        const double stepS = timeS - previous.timeS;
        const bool isOutage =
            std::exchange(m_isInterrupted, false) || stepS > IntervalExtractor::maxDropoutS + 1 / m_fps;
        m_time = {timeS, previous.unobservedS + (isOutage ? stepS : 0)};
        m_extractor.addFrame(measurement, *m_time, m_partMap, findJobParts(measurement));
    }
    extractIntervals(timeS, events);
    if (m_time && !m_extractor.findFirstPendingFrame() && m_layerCounter.detectLayerEnd(*m_time))
        reportLayer(getLayer(), endOfTimeS, events);
    return events;
}

std::vector<SegmentationEvent> BuildSegmenter::finishSegmentation()
{
    std::vector<SegmentationEvent> events;
    extractIntervals(endOfTimeS, events);
    reportLayer(getLayer(), endOfTimeS, events);
    m_extractor = {m_fps, m_maxJumpS};
    m_lastLasingFrame.reset();
    m_isLasing = false;
    m_isInterrupted = true;
    return events;
}

std::vector<std::optional<int>> BuildSegmenter::findJobParts(const Measurement& measurement) const
{
    if (!m_jobMatcher)
        return {};
    const int layer = getLayer() == 0 ? m_firstLayer : getLayer();
    return measurement.zones |
           std::views::transform([&](const HeatedZone& zone) { return m_jobMatcher->findPart(zone, layer); }) |
           std::ranges::to<std::vector>();
}

void BuildSegmenter::shiftLayers(int layerOffset)
{
    m_layerCounter.shiftLayers(layerOffset);
    if (m_jobMatcher && layerOffset != 0)
        m_jobMatcher->getMismatchDetector().resetUnexposedParts();
}

JobStatus BuildSegmenter::computeJobStatus() const
{
    JobStatus status = m_jobMatcher ? m_jobMatcher->getMismatchDetector().getStatus() : JobStatus();
    updateJobProgress(status);
    return status;
}

void BuildSegmenter::updateJobProgress(JobStatus& status) const
{
    if (m_jobMatcher)
        m_jobMatcher->updateProgress(status, getLayer(), m_time.value_or(ObservedTime()).timeS);
}

QString BuildSegmenter::getPartName(int part) const
{
    const QString name = m_partMap.getPartName(part);
    return m_jobMatcher && m_jobMatcher->isNameUncertain(part) ? name + '?' : name;
}

FrameIndex BuildSegmenter::getFirstPendingFrame() const
{
    return m_extractor.findFirstPendingFrame().value_or(m_nextFrame);
}

void BuildSegmenter::extractIntervals(double nowS, std::vector<SegmentationEvent>& events)
{
    while (std::optional<ExtractedInterval> extracted = m_extractor.extractInterval(nowS, m_partMap))
        processInterval(std::move(*extracted), events);
}

void BuildSegmenter::processInterval(ExtractedInterval extracted, std::vector<SegmentationEvent>& events)
{
    const int previousLayer = getLayer();
    if (previousLayer == 0) {
        m_shiftDetector.startLayer();
        m_layerCounter.shiftLayers(m_firstLayer - 1);
    }
    extracted.cluster = m_partMap.findRoot(extracted.cluster);
    const bool hasSinglePart = m_partMap.assignPart(extracted.cluster) == 0 && m_partMap.getPartCount() == 1;
    m_openIntervals.push_back(std::move(extracted));
    if (const auto change = m_layerCounter.addInterval(m_openIntervals.back(), hasSinglePart)) {
        reportLayer(change->endedLayer, change->boundaryS, events);
        if (change->outage)
            events.emplace_back(*change->outage);
    }
    if (m_jobMatcher && getLayer() != previousLayer)
        m_layerCounter.shiftLayers(m_jobMatcher->countEmptyLayers(getLayer()));
    ScanInterval& interval = m_openIntervals.back().interval;
    interval.id = m_nextIntervalId++;
    interval.layer = getLayer();
    interval.part = m_partMap.assignPart(m_openIntervals.back().cluster);
    m_fillClassifier.classifyInterval(interval);
    if (m_jobMatcher)
        m_jobMatcher->labelInterval(m_openIntervals.back(), m_partMap.getZoneRadiusPx());
    m_shiftDetector.addLasing(interval.extent.bounds);
    events.emplace_back(interval);
    interval.zones = std::vector<ZoneIndex>();
}

void BuildSegmenter::reportLayer(int layer, double boundaryS, std::vector<SegmentationEvent>& events)
{
    const std::ranges::subrange ended(
        m_openIntervals.begin(),
        std::ranges::lower_bound(m_openIntervals, boundaryS, {},
                                 [](const ExtractedInterval& open) { return open.start.timeS; }));
    if (ended.empty())
        return;
    ScanExtent layerExtent;
    for (const ExtractedInterval& extracted : ended)
        layerExtent.addExtent(extracted.interval.extent);
    followCameraShift(layerExtent.center);
    SegmentedLayer result{.layer = layer,
                          .merges = m_partMap.endLayer(ended | std::views::transform(&ExtractedInterval::cluster) |
                                                       std::ranges::to<std::vector>())};
    result.intervals.reserve(ended.size());
    for (ExtractedInterval& extracted : ended) {
        extracted.interval.layer = layer;
        extracted.interval.part = m_partMap.assignPart(extracted.cluster);
    }
    if (m_jobMatcher)
        m_jobMatcher->addLayer(ended, m_partMap.getZoneRadiusPx());
    for (ExtractedInterval& extracted : ended)
        result.intervals.push_back(std::move(extracted.interval));
    m_openIntervals.erase(ended.begin(), ended.end());
    m_earlierLayers.emplace_back(m_partMap, layerExtent.center);
    if (m_earlierLayers.size() > 2)
        m_earlierLayers.pop_front();
    result.isHatchRedefined = m_jobMatcher ? m_jobMatcher->classifyLayer(result.intervals, m_fillClassifier)
                                           : m_fillClassifier.classifyLayer(result.intervals);
    result.exposures = collectExposures(result.intervals);
    for (const PartExposure& exposure : result.exposures)
        m_shiftDetector.addExposure(exposure.part, exposure.extent.bounds);
    m_shiftDetector.startLayer();
    events.emplace_back(std::move(result));
}

void BuildSegmenter::followCameraShift(cv::Point2f layerCenter)
{
    if (m_earlierLayers.empty())
        return;
    const auto& [earlierMap, earlierCenter] = m_earlierLayers.front();
    if (!m_partMap.isTranslationOf(earlierMap, layerCenter - earlierCenter))
        return;
    m_partMap.restoreTranslated(earlierMap, layerCenter - earlierCenter);
    m_earlierLayers.clear();
    m_extractor.reassignClusters(m_partMap);
    for (ExtractedInterval& open : m_openIntervals)
        open.cluster = m_partMap.findClusterAt(open.interval.extent.center).value_or(open.cluster);
}

QCborMap BuildSegmenter::toCbor() const
{
    return {{"parts", m_partMap.toCbor()},
            {"layers", m_layerCounter.toCbor()},
            {"fills", m_fillClassifier.toCbor()},
            {"camera_shift", m_shiftDetector.toCbor()},
            {"job", m_jobMatcher ? m_jobMatcher->getMismatchDetector().toCbor() : QCborMap()}};
}

void BuildSegmenter::restoreState(const QCborMap& state)
{
    m_partMap.restoreState(state["parts"].toMap());
    m_layerCounter.restoreState(state["layers"].toMap());
    m_fillClassifier.restoreState(state["fills"].toArray());
    m_shiftDetector = CameraShiftDetector::fromCbor(state["camera_shift"].toMap());
    if (m_jobMatcher)
        m_jobMatcher->getMismatchDetector().restoreState(state["job"].toMap());
    m_time = m_layerCounter.getLastEnd();
    m_isInterrupted = true;
}

void BuildSegmenter::restoreExposure(int layer, const QString& partName, const cv::Rect2f& bounds, double startS,
                                     double endS)
{
    const ClusterId cluster = m_partMap.restorePart(partName, bounds);
    if (m_layerCounter.restoreExposure(layer, cluster, startS, endS))
        m_shiftDetector.startLayer();
    m_shiftDetector.addExposure(m_partMap.assignPart(cluster), bounds);
    m_time = m_layerCounter.getLastEnd();
    m_isInterrupted = true;
}

} // namespace spatter
