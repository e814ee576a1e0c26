#pragma once

#include "engine/segmentation/IntervalExtractor.h"

namespace spatter {

/// Counts layers from the intervals of lasing and the gaps between them.
///
/// A layer has ended if a laser repeats a pass on a part after a gap that may be a recoating. That can be found out
/// several parts later, so the boundary may lie in the past. Once the duration of a recoating is known, a complete
/// layer also ends when half of that duration has passed.
class LayerCounter {
public:
    /// States that the intervals that start before `boundaryS` are the last ones of `endedLayer`.
    struct LayerChange {
        int endedLayer = 0;
        double boundaryS = 0;
        std::optional<LayerOutage> outage;
    };

    /// A gap shorter than `minRecoatingS` is never a recoating. `std::nullopt` estimates that limit.
    LayerCounter(double fps, double maxJumpS, std::optional<double> minRecoatingS = {});

    /// Adds the next `interval`, whose `cluster` is a root. `hasSinglePart` is true if no other part has been seen.
    [[nodiscard]] std::optional<LayerChange> addInterval(const ExtractedInterval& interval, bool hasSinglePart);
    /// Returns true, once for a layer, if the absence of lasing up to `now` shows that the layer has ended.
    [[nodiscard]] bool detectLayerEnd(ObservedTime now);

    [[nodiscard]] int getLayer() const { return m_layer; }
    void shiftLayers(int layerOffset) { m_layer += layerOffset; }
    [[nodiscard]] std::optional<double> findLayerTimeS() const;
    /// Returns the end of the last lasing.
    [[nodiscard]] ObservedTime getLastEnd() const { return m_lastEnd; }

    /// Adds a stored exposure of `cluster`. Returns true if it starts a layer.
    bool restoreExposure(int layer, ClusterId cluster, double startS, double endS);
    [[nodiscard]] QCborMap toCbor() const;
    void restoreState(const QCborMap& state);

private:
    struct TimeSpan {
        double startS = 0;
        double endS = 0;
    };

    struct Gap {
        TimeSpan span;
        double observedS = 0; ///< The part of `span` that frames cover.

        [[nodiscard]] double computeUnobservedS() const { return span.endS - span.startS - observedS; }
    };

    /// A cluster, and whether the pass is a contour. Many machines scan all fills before all contours.
    using PassKey = std::pair<ClusterId, bool>;

    [[nodiscard]] std::optional<LayerChange> processGap(const Gap& gap, ClusterId cluster);
    /// Estimates how many layers have started during `gap`, after which `cluster` is lased.
    [[nodiscard]] int estimateLayerStep(const Gap& gap, ClusterId cluster) const;
    /// Returns the recoating that must lie between the earlier `pass` of this layer and its repetition.
    [[nodiscard]] std::optional<Gap> findRecoatingAfter(TimeSpan pass) const;
    [[nodiscard]] bool canBeRecoating(const Gap& gap, TimeSpan pass) const;
    LayerChange startLayer(Gap gap, int layerStep);
    void recordPass(PassKey key, TimeSpan span);
    /// Returns the time in which this layer was lased up to `timeS`.
    [[nodiscard]] double computeLasingS(double timeS) const;
    [[nodiscard]] double findPhaseS(ClusterId cluster) const;
    [[nodiscard]] std::optional<double> findRecoatingS() const;

    double m_maxStepS; ///< A longer time from one frame with lasing to the next is a gap.
    bool m_isMinRecoatingFixed;
    double m_minRecoatingS;
    RecentValues m_gapsS{256};
    RecentValues m_recoatingsS{9};
    RecentValues m_layerSpansS{9}; ///< From the first to the last lasing of each layer.

    int m_layer = 0;
    ObservedTime m_lastEnd;
    std::optional<double> m_startS; ///< Of this layer; an estimate if `m_isInterrupted`.
    bool m_isInterrupted = false;   ///< An outage has hidden a part of this layer.
    bool m_hasEnded = false;
    std::map<PassKey, TimeSpan> m_passes;
    std::vector<Gap> m_gaps;

    // These describe the last layer without an outage.
    std::map<ClusterId, double> m_phasesS; ///< From the layer's start to the middle of each part's lasing.
    double m_previousLasingS = 0;
    double m_previousLongestGapS = 0;
};

} // namespace spatter
