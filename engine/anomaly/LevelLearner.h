#pragma once

#include "engine/anomaly/MetricHistory.h"
#include "engine/anomaly/ReferenceModel.h"

#include <map>
#include <set>

namespace spatter {

/// Adds the levels of new passes, lasers and positions to those of a reference while a build is evaluated.
class LevelLearner {
public:
    /// A level is final after this many layers.
    static constexpr int finalLayerCount = 6;

    /// `reference` must outlive the learner.
    explicit LevelLearner(const ReferenceModel& reference);

    /// Returns the level of a lasing window.
    [[nodiscard]] LevelPrediction predictLevel(const MetricWindow& window) const;
    /// Adds a lasing window, whose `level` is the result of `predictLevel()`.
    void addWindow(const MetricWindow& window, const LevelPrediction& level);
    /// Learns from the windows since the last call, except from those of `excludedParts`.
    void finishLayer(const std::set<int>& excludedParts);
    void discardLayer();
    /// Applies `findPassAfterRedefinition()` to the levels.
    void redefineHatch();

    [[nodiscard]] const std::vector<ReferenceLevel>& getLevels() const { return m_table.getLevels(); }
    void setLevels(const std::vector<ReferenceLevel>& levels) { m_table.setLevels(levels); }

private:
    /// The windows of one part and layer that share a level that is not final.
    struct Observation {
        int part = 0;
        ScanContext context; ///< With the mean position.
        std::optional<std::size_t> levelIndex;
        MetricAccumulator metrics;
    };

    /// Updates `m_driftByLaser` from the layer's lasing at final levels.
    void updateDrift(const std::set<int>& excludedParts);
    /// Returns the index of the level that was updated, unless `observation` is an outlier.
    std::optional<std::size_t> updateLevel(const Observation& observation);

    const ReferenceModel* m_reference;
    LevelTable m_table;
    std::vector<Observation> m_observations;
    /// The layer's normalized metrics at final levels, by part and laser.
    std::map<std::pair<int, int>, MetricAccumulator> m_finalMetrics;
    /// The latest offsets from the final levels. They are subtracted before learning, so that a new level does not
    /// include a drift. The key `allLasers` applies to a laser without its own.
    std::map<int, MetricValues> m_driftByLaser;
    /// The number of observations at new positions that were outliers, by part and pass.
    std::map<std::pair<int, ScanPass>, int> m_rejectionCounts;
    static constexpr int allLasers = -1;
};

} // namespace spatter
