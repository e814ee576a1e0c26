#pragma once

#include "engine/anomaly/BuildUpdate.h"
#include "engine/anomaly/PartAssessment.h"

namespace spatter {

/// Gives a build's stored exposures the states of a new evaluation of its metric windows. A window is matched to its
/// exposure by time and position, so the result keeps the user's corrections of layers and parts.
class ExposureReassessor {
public:
    /// `originalExposures` must outlive the reassessor.
    explicit ExposureReassessor(std::span<const ExposureRecord> originalExposures);

    void addLasingWindow(const MetricWindow& window);
    void addPartAssessments(const std::map<int, PartAssessment>& assessments);
    /// States that lasing of the open layer may have been missed.
    void markInterruption() { m_isInterrupted = true; }
    void finishLayer();

    /// Returns the name of the exposure of the last window with the index `part`, or "?" if none has matched.
    [[nodiscard]] QString getPartName(int part) const;
    /// Returns what the layer of the last matched exposure exceeds that of its window by.
    [[nodiscard]] int getLayerShift() const { return m_layerShift; }
    /// An exposure without an assessment is `NotMonitored`.
    [[nodiscard]] std::vector<ExposureRecord> takeExposures() { return std::move(m_exposures); }

private:
    [[nodiscard]] std::optional<std::size_t> findExposureIndex(const MetricWindow& window) const;

    std::span<const ExposureRecord> m_originalExposures;
    std::vector<ExposureRecord> m_exposures;
    std::map<int, std::size_t> m_lastExposureIndexByPart;
    /// For each exposure of the open layer, its frame counts by the windows' part indices.
    std::map<std::size_t, std::map<int, int>> m_frameCountsByExposure;
    LayerAssessments m_assessments;
    int m_layerShift = 0;
    bool m_isInterrupted = false;
};

} // namespace spatter
