#pragma once

#include "engine/anomaly/BuildUpdate.h"
#include "engine/anomaly/PartAssessment.h"
#include "engine/anomaly/WindowAggregator.h"

#include <span>

namespace spatter {

/// Creates one record for each part in each layer, including the parts and layers that an outage has hidden.
class ExposureRecorder {
public:
    /// Continues after `previousRecords`.
    explicit ExposureRecorder(std::span<const ExposureRecord> previousRecords);

    /// Adds a lasing window.
    void addWindow(const AggregatedWindow& aggregated);
    /// Adds the assessments of the parts, by the indices that their windows had. A part without one is not monitored.
    void addPartAssessments(const std::map<int, PartAssessment>& assessments);
    /// States that lasing of the open layer may have been missed.
    void markInterruption() { m_isInterrupted = true; }
    void shiftLayers(int layerOffset);

    /// Both return the new records in order of their start times.
    [[nodiscard]] std::vector<ExposureRecord> addLayer(const SegmentedLayer& layer, const BuildSegmenter& segmenter);
    [[nodiscard]] std::vector<ExposureRecord> addOutage(const LayerOutage& outage);

private:
    struct IntervalMetrics {
        int part = 0; ///< Provisional.
        MetricAccumulator metrics;
    };

    [[nodiscard]] ExposureRecord createRecord(const SegmentedLayer& layer, const PartExposure& exposure) const;
    /// Appends a missed record for each expected part that has none in `layer`.
    void appendMissedRecords(std::vector<ExposureRecord>& records, int layer, double timeS);
    void appendRecord(std::vector<ExposureRecord>& records, ExposureRecord record);
    void appendPendingOutage(std::vector<ExposureRecord>& records);

    std::map<std::int64_t, IntervalMetrics> m_intervals; ///< Of the open layer, by ID.
    LayerAssessments m_partAssessments;
    bool m_isInterrupted = false;
    /// Waits for the record of its `layerBefore`.
    std::optional<LayerOutage> m_pendingOutage;
    int m_lastLayer = 0; ///< The last one with a record.
    double m_lastStartS = 0;
    /// The last record of each part in `m_lastLayer` and, until that is complete, in the layer before it.
    std::map<QString, ExposureRecord> m_expectedParts;
};

} // namespace spatter
