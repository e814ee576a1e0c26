#pragma once

#include "engine/anomaly/PartSummary.h"
#include "widgets/timeline/RangeLane.h"

namespace spatter {

class StateLane;

/// Indexes the parts and layers of a build for the part grid, the plate and the report. Lanes have layer n at step
/// n - 1.
class BuildLayerMap {
public:
    struct Cell : PartSummary {
        double energyDeviation = unknownValue; ///< The alarm limits are ±1.
    };

    struct Part {
        std::vector<std::size_t> cellIndices; ///< Sorted by layer.
        int alarmLayerCount = 0;              ///< Without dismissed layers.
        int lastAlarmLayer = 0;
    };

    BuildLayerMap() = default;
    explicit BuildLayerMap(const BuildHistory& history) { updateCells(history); }

    /// Adds the exposures that `history` has gained. After a correction, create a new map instead.
    void updateCells(const BuildHistory& history);
    /// Takes over the states of the layers of `alarm`, which it or its disposition may have dismissed or restored.
    void updateDismissals(const BuildHistory& history, const BuildHistory::Alarm& alarm);

    /// Sorted by layer.
    [[nodiscard]] const std::vector<Cell>& getCells() const { return m_cells; }
    [[nodiscard]] std::span<const Cell> findLayerCells(int layer) const;
    /// Returns the last cell of `part` up to `layer`, or null.
    [[nodiscard]] const Cell* findLatestCell(const QString& part, int layer) const;
    /// In natural order.
    [[nodiscard]] const QStringList& getPartNames() const { return m_partNames; }
    [[nodiscard]] const Part& getPart(const QString& name) const { return m_parts.at(name); }

    void fillPartLane(StateLane& lane, const QString& part) const;
    /// Sets each layer of `lane` to the most severe state of its parts.
    void fillOverallLane(StateLane& lane) const;
    /// Returns the range and mean of `field` over the parts of each layer, for the layers that have a value.
    [[nodiscard]] std::vector<RangeLane::Point> computeLayerRanges(double Cell::* field) const;

private:
    std::vector<Cell> m_cells;
    std::map<QString, Part> m_parts;
    QStringList m_partNames;
    std::size_t m_exposureCount = 0;
};

} // namespace spatter
