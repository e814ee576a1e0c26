#include "engine/anomaly/ExposureRecorder.h"

namespace spatter {

ExposureRecorder::ExposureRecorder(std::span<const ExposureRecord> previousRecords)
{
    if (previousRecords.empty())
        return;
    m_lastLayer = previousRecords.back().layer;
    m_lastStartS = previousRecords.back().startS;
    // The restart may have cut the last layer short.
    for (const ExposureRecord& record : std::views::reverse(previousRecords)) {
        if (record.layer < m_lastLayer - 1)
            break;
        m_expectedParts.try_emplace(record.part, record);
    }
}

void ExposureRecorder::addWindow(const AggregatedWindow& aggregated)
{
    IntervalMetrics& interval = m_intervals[aggregated.intervalId];
    interval.part = aggregated.window.part;
    interval.metrics.addMetrics(aggregated.window);
}

void ExposureRecorder::addPartAssessments(const std::map<int, PartAssessment>& assessments)
{
    m_partAssessments.addAssessments(assessments);
}

void ExposureRecorder::shiftLayers(int layerOffset)
{
    m_lastLayer += layerOffset;
    for (auto& [part, record] : m_expectedParts)
        record.layer += layerOffset;
    if (m_pendingOutage) {
        m_pendingOutage->layerBefore += layerOffset;
        m_pendingOutage->layerAfter += layerOffset;
    }
}

ExposureRecord ExposureRecorder::createRecord(const SegmentedLayer& layer, const PartExposure& exposure) const
{
    MetricAccumulator metrics;
    std::map<int, int> frameCountByProvisionalPart;
    for (const ScanInterval& interval : layer.intervals) {
        if (interval.part != exposure.part)
            continue;
        if (const auto entry = m_intervals.find(interval.id); entry != m_intervals.end()) {
            metrics.addMetrics(entry->second.metrics);
            frameCountByProvisionalPart[entry->second.part] += entry->second.metrics.getFrameCount();
        }
    }
    const PartAssessment assessment = m_partAssessments.assessExposure(frameCountByProvisionalPart, exposure.part);
    return {.layer = layer.layer,
            .startS = exposure.extent.startS,
            .endS = exposure.extent.endS,
            .scannedArea = exposure.extent.bounds,
            .state = assessment.state,
            .spatterQuantity = metrics.computeMeans()[Metric::SpatterQuantity],
            .energyDeviation = assessment.energyDeviation};
}

std::vector<ExposureRecord> ExposureRecorder::addLayer(const SegmentedLayer& layer, const BuildSegmenter& segmenter)
{
    std::vector<ExposureRecord> records;
    if (m_pendingOutage && layer.layer > m_pendingOutage->layerBefore)
        appendPendingOutage(records);
    const bool isInterrupted = std::exchange(m_isInterrupted, false) || m_pendingOutage;
    const bool isRemainder = layer.layer == m_lastLayer;
    for (const PartMerge& merge : layer.merges)
        m_expectedParts.erase(segmenter.getPartName(merge.part));
    for (const PartExposure& exposure : layer.exposures) {
        ExposureRecord record = createRecord(layer, exposure);
        record.part = segmenter.getPartName(exposure.part);
        // A part that was seen for less than half of its previous time has been cut short.
        if (const auto previous = m_expectedParts.find(record.part);
            isInterrupted && previous != m_expectedParts.end() &&
            2 * (record.endS - record.startS) < previous->second.endS - previous->second.startS)
            record.state = std::max(record.state, MonitorState::NotMonitored);
        appendRecord(records, record);
    }
    if (isInterrupted && !m_pendingOutage)
        appendMissedRecords(records, layer.layer, m_lastStartS);
    appendPendingOutage(records);
    // A part stays expected for one more layer, because an outage that is not yet known may have cut this one short.
    std::erase_if(m_expectedParts,
                  [&](const auto& entry) { return !isRemainder && entry.second.layer < layer.layer - 1; });
    for (const ScanInterval& interval : layer.intervals)
        m_intervals.erase(interval.id);
    if (!layer.intervals.empty())
        m_intervals.erase(m_intervals.begin(), m_intervals.lower_bound(layer.intervals.front().id));
    m_partAssessments = {};
    return records;
}

std::vector<ExposureRecord> ExposureRecorder::addOutage(const LayerOutage& outage)
{
    std::vector<ExposureRecord> records;
    appendPendingOutage(records);
    m_pendingOutage = outage;
    if (m_lastLayer >= outage.layerBefore)
        appendPendingOutage(records);
    return records;
}

void ExposureRecorder::appendPendingOutage(std::vector<ExposureRecord>& records)
{
    if (!m_pendingOutage)
        return;
    const LayerOutage outage = *std::exchange(m_pendingOutage, std::nullopt);
    for (int layer = std::max({outage.layerBefore, m_lastLayer, 1}); layer < outage.layerAfter; ++layer)
        appendMissedRecords(records, layer,
                            std::lerp(outage.startS, outage.endS,
                                      1.0 * (layer - outage.layerBefore) / (outage.layerAfter - outage.layerBefore)));
    m_isInterrupted = true;
}

void ExposureRecorder::appendMissedRecords(std::vector<ExposureRecord>& records, int layer, double timeS)
{
    for (auto& [part, expected] : m_expectedParts) {
        // A part that was absent from a complete layer has ended.
        if (expected.layer != layer - 1)
            continue;
        m_lastStartS = std::max(m_lastStartS, timeS);
        m_lastLayer = expected.layer = layer;
        records.push_back({.layer = layer,
                           .part = part,
                           .startS = m_lastStartS,
                           .endS = m_lastStartS,
                           .scannedArea = expected.scannedArea,
                           .state = MonitorState::NotMonitored,
                           .isMissed = true});
    }
}

void ExposureRecorder::appendRecord(std::vector<ExposureRecord>& records, ExposureRecord record)
{
    m_lastLayer = record.layer;
    m_lastStartS = std::max(m_lastStartS, record.startS);
    m_expectedParts[record.part] = record;
    records.push_back(std::move(record));
}

} // namespace spatter
