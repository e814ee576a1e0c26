#include "engine/anomaly/WindowAggregator.h"

#include "engine/core/LaserOffGap.h"

namespace spatter {
namespace {

using Repetition = RepetitionDetector::Repetition;

float toPositiveOrNan(float value)
{
    return value > 0 ? value : unknownValue;
}

bool isNearlyAll(int count, int totalCount)
{
    return totalCount > 0 && 10 * count >= 9 * totalCount;
}

} // namespace

void applyIntervalLabels(MetricWindow& window, const ScanInterval& interval)
{
    window.layer = interval.layer;
    window.part = static_cast<std::int16_t>(interval.part);
    window.pass = interval.pass;
    window.jobFill = interval.jobFill;
}

void applyFinalLabels(std::span<AggregatedWindow> windows, const SegmentedLayer& layer)
{
    std::map<std::int64_t, const ScanInterval*> intervalById;
    for (const ScanInterval& interval : layer.intervals)
        intervalById[interval.id] = &interval;
    for (auto& [window, distribution, intervalId, zones] : windows) {
        if (const auto entry = intervalById.find(intervalId); entry != intervalById.end()) {
            applyIntervalLabels(window, *entry->second);
        }
    }
}

WindowAggregator::WindowAggregator(const MeasurementProfile& profile, double fps, const RegionSet& regions,
                                   const std::optional<MappedJob>& job, int firstLayer)
    : m_windowLengths{fps}, m_extractor(profile), m_laserTracker(fps),
      m_segmenter({.fps = fps, .userParts = regions.parts, .job = job, .firstLayer = firstLayer})
{
}

std::vector<WindowAggregator::Event> WindowAggregator::addMeasurement(const Measurement& measurement)
{
    const Repetition repetition = measurement.frameError == FrameError::None
                                      ? m_repetitionDetector.addMeasurement(measurement)
                                      : Repetition::None;
    if (measurement.isLaserOn())
        m_lastLaserOnS = measurement.timeS;
    addStreamFrame(measurement, repetition, m_lastLaserOnS && *measurement.timeS - *m_lastLaserOnS <= defaultMaxJumpS);
    if (measurement.imageQuality.background > minSaturatedBackground ||
        (m_isStreamFaulty && (!measurement.isLaserOn() || repetition != Repetition::None))) {
        addSegmentationEvents(m_segmenter.addMeasurement(
            {.frame = measurement.frame, .timeS = measurement.timeS, .frameError = FrameError::DecodeFailed}));
    } else {
        addZoneSamples(measurement, repetition != Repetition::None);
        addSegmentationEvents(m_segmenter.addMeasurement(measurement));
    }
    m_previousFrame = measurement.getStamp();
    if (m_stream.window.frameCount + m_stream.window.missedFrameCount >= m_windowLengths.getWarningFrameCount())
        closeStreamWindow();
    return std::exchange(m_events, {});
}

void WindowAggregator::addZoneSamples(const Measurement& measurement, bool isRepeated)
{
    const std::span<const Measurement> laserMeasurements = m_laserTracker.addMeasurement(measurement);
    for (const auto [index, laserNumber] : std::views::enumerate(m_laserTracker.getAssignment().zoneLasers)) {
        if (laserNumber == noLaser)
            continue;
        const Measurement& laserMeasurement = laserMeasurements[laserNumber - 1];
        const HeatedZone& zone = measurement.zones[index];
        MetricValues metrics;
        metrics[Metric::SpatterQuantity] = static_cast<float>(m_extractor.computeSpatterQuantity(laserMeasurement));
        metrics[Metric::ZoneRadius] = zone.radiusPx;
        metrics[Metric::Glow] = std::log(toPositiveOrNan(zone.peakBrightness));
        metrics[Metric::Sharpness] = toPositiveOrNan(measurement.imageQuality.sharpness);
        metrics[Metric::Background] = measurement.imageQuality.background;
        metrics[Metric::Landmarks] = measurement.imageQuality.matchedEdgeFraction;
        metrics[Metric::SecondZone] = measurement.imageQuality.hasSecondZone;
        for (const Spatter& spatter : laserMeasurement.spatters)
            metrics[Metric::SpatterArea] += static_cast<float>(spatter.areaPx);
        metrics[Metric::PlumeArea] = zone.plumeAreaPx;
        metrics[Metric::Glare] = zone.glare;
        m_stream.metrics.addMetrics(Metric::SpatterQuantity, metrics[Metric::SpatterQuantity]);
        m_zoneSamples.push_back({{measurement.frame, static_cast<int>(index)},
                                 *measurement.timeS,
                                 laserNumber - 1,
                                 zone.center,
                                 isRepeated,
                                 metrics,
                                 m_extractor.extractDistribution(laserMeasurement)});
    }
}

void WindowAggregator::addStreamFrame(const Measurement& measurement, Repetition repetition, bool isLasing)
{
    if (m_stream.window.hasFlag(MetricWindow::LaserOn) != isLasing)
        closeStreamWindow();
    MetricWindow& window = m_stream.window;
    window.setFlag(MetricWindow::LaserOn, isLasing);
    const bool isValid = measurement.frameError == FrameError::None;
    const FrameIndex missedFrameCount =
        (m_previousFrame ? measurement.frame - m_previousFrame->frame - 1 : 0) + (isValid ? 0 : 1);
    window.missedFrameCount += static_cast<std::int32_t>(std::min<FrameIndex>(missedFrameCount, 1 << 20));
    if (measurement.frameError == FrameError::TooManyBlobs)
        window.setFlag(MetricWindow::TooManyBlobs);
    if (!isValid)
        return;
    window.setFlag(MetricWindow::HasImages);
    ++window.frameCount;
    (measurement.isExternallyLit ? m_stream.litMetrics : m_stream.metrics)
        .addMetrics(Metric::Background, measurement.imageQuality.background);
    // Without lasing, a loop cannot be distinguished from the artifacts of compressing a still scene.
    m_stream.repeatedFrameCount +=
        repetition == Repetition::PreviousFrame || (repetition == Repetition::EarlierSequence && !isLasing) ? 1 : 0;
    m_stream.loopedFrameCount += repetition == Repetition::EarlierSequence && isLasing ? 1 : 0;
    m_stream.litFrameCount += measurement.isExternallyLit ? 1 : 0;
}

void WindowAggregator::closeStreamWindow()
{
    const StreamAccumulator stream = std::exchange(m_stream, {});
    MetricWindow window = stream.window;
    if (window.frameCount + window.missedFrameCount == 0)
        return;
    window.lastFrame = m_previousFrame->frame;
    window.endS = *m_previousFrame->timeS;
    window.layer = m_segmenter.getLayer();
    const bool isLit = 2 * stream.litFrameCount > window.frameCount;
    window.metrics = (isLit ? stream.litMetrics : stream.metrics).computeMeans();
    window.setFlag(MetricWindow::Frozen, isNearlyAll(stream.repeatedFrameCount, window.frameCount));
    window.setFlag(MetricWindow::Looped, 2 * stream.loopedFrameCount > window.frameCount);
    window.setFlag(MetricWindow::ExternallyLit, isLit);
    window.setFlag(MetricWindow::CameraShifted, m_segmenter.isCameraShifted());
    m_events.emplace_back(AggregatedWindow{window});
}

std::vector<WindowAggregator::Event> WindowAggregator::flushStreamWindow()
{
    closeStreamWindow();
    return std::exchange(m_events, {});
}

std::vector<WindowAggregator::Event> WindowAggregator::finishWindows()
{
    addSegmentationEvents(m_segmenter.finishSegmentation());
    m_zoneSamples.clear();
    m_stream = {};
    m_repetitionDetector = {};
    m_previousFrame.reset();
    m_lastLaserOnS.reset();
    m_isStreamFaulty = false;
    return std::exchange(m_events, {});
}

void WindowAggregator::addSegmentationEvents(std::vector<SegmentationEvent> events)
{
    for (SegmentationEvent& event : events) {
        if (const auto* interval = std::get_if<ScanInterval>(&event)) {
            addLasingWindows(*interval);
        } else if (auto* layer = std::get_if<SegmentedLayer>(&event)) {
            MetricWindow window{
                .layer = layer->layer, .flags = MetricWindow::EndsLayer, .metrics = MetricAccumulator().computeMeans()};
            if (m_previousFrame)
                std::tie(window.lastFrame, window.endS) = std::tie(m_previousFrame->frame, *m_previousFrame->timeS);
            window.setFlag(MetricWindow::RedefinesHatch, layer->isHatchRedefined);
            window.setFlag(MetricWindow::CameraShifted, m_segmenter.isCameraShifted());
            m_events.emplace_back(AggregatedWindow{window});
            m_events.emplace_back(std::move(*layer));
            for (int& count : m_laserCountsByPart | std::views::values | std::views::join)
                count /= 2;
        } else {
            m_events.emplace_back(std::get<LayerOutage>(event));
        }
    }
    const FrameIndex firstPendingFrame = m_segmenter.getFirstPendingFrame();
    while (!m_zoneSamples.empty() && m_zoneSamples.front().zoneIndex.frame < firstPendingFrame)
        m_zoneSamples.pop_front();
}

void WindowAggregator::addLasingWindows(const ScanInterval& interval)
{
    std::vector<const ZoneSample*> samples;
    LaserCounts sampleCounts{};
    for (const ZoneIndex zoneIndex : interval.zones) {
        const auto sample = std::ranges::lower_bound(m_zoneSamples, zoneIndex, {}, &ZoneSample::zoneIndex);
        if (sample != m_zoneSamples.end() && sample->zoneIndex == zoneIndex) {
            samples.push_back(&*sample);
            ++sampleCounts.at(sample->laser);
        }
    }
    if (samples.empty())
        return;
    const int laser = selectLaser(interval.part, sampleCounts);
    const std::size_t windowCount = std::max<std::size_t>(samples.size() / m_windowLengths.getMetricFrameCount(), 1);
    for (std::size_t index = 0; index < windowCount; ++index) {
        const std::size_t first = index * samples.size() / windowCount;
        AggregatedWindow aggregated = createLasingWindow(
            interval, std::span(samples).subspan(first, (index + 1) * samples.size() / windowCount - first));
        aggregated.window.laser = static_cast<std::uint8_t>(laser);
        m_events.emplace_back(std::move(aggregated));
    }
}

int WindowAggregator::selectLaser(int part, const LaserCounts& sampleCounts)
{
    LaserCounts& partCounts = m_laserCountsByPart[part];
    std::ranges::transform(partCounts, sampleCounts, partCounts.begin(), std::plus());
    const auto laser = std::ranges::max_element(sampleCounts) - sampleCounts.begin();
    const auto mainLaser = std::ranges::max_element(partCounts) - partCounts.begin();
    // The tracker may swap two lasers for a moment, whereas one that shares a part scans much of it.
    return static_cast<int>(4 * partCounts.at(laser) >= partCounts.at(mainLaser) ? laser : mainLaser);
}

AggregatedWindow WindowAggregator::createLasingWindow(const ScanInterval& interval,
                                                      std::span<const ZoneSample* const> samples) const
{
    const auto frameCount = static_cast<int>(samples.size());
    MetricAccumulator metrics;
    SpatterDistributionAccumulator distributions;
    cv::Point2f center;
    int repeatedFrameCount = 0;
    for (const ZoneSample* sample : samples) {
        for (const Metric metric : allMetrics)
            metrics.addMetrics(metric, sample->metrics[metric]);
        distributions.addDistribution(sample->distribution);
        center += sample->center / frameCount;
        repeatedFrameCount += sample->isRepeated ? 1 : 0;
    }
    AggregatedWindow aggregated{{.lastFrame = samples.back()->zoneIndex.frame,
                                 .endS = samples.back()->timeS,
                                 .frameCount = frameCount,
                                 .layer = interval.layer,
                                 .part = static_cast<std::int16_t>(interval.part),
                                 .flags = MetricWindow::Lasing,
                                 .metrics = metrics.computeMeans(),
                                 .pass = interval.pass,
                                 .x = center.x,
                                 .y = center.y,
                                 .jobFill = interval.jobFill},
                                distributions.computeMean(),
                                interval.id};
    aggregated.zones.reserve(samples.size());
    for (const ZoneSample* sample : samples)
        aggregated.zones.push_back({sample->timeS, sample->center, sample->metrics[Metric::ZoneRadius],
                                    sample->metrics[Metric::PlumeArea], sample->metrics[Metric::Glare]});
    MetricWindow& window = aggregated.window;
    window.metrics[Metric::Spread] =
        static_cast<float>(m_extractor.computeHalfMaximumDistancePx(aggregated.distribution.curve));
    window.setFlag(MetricWindow::Frozen, 2 * repeatedFrameCount > frameCount);
    window.setFlag(MetricWindow::CameraShifted, m_segmenter.isCameraShifted());
    return aggregated;
}

} // namespace spatter
