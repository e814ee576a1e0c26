#include "app/report/BuildLayerMap.h"

#include "engine/core/NaturalSort.h"
#include "widgets/timeline/StateLane.h"

namespace spatter {
namespace {

void addCellToLane(StateLane& lane, const PartSummary& cell)
{
    const FrameIndex step = std::max(cell.layer, 1) - 1;
    lane.setState(step, cell.state);
    if (cell.dismissedAlarmNumber > 0)
        lane.setDismissed(step);
}

} // namespace

void BuildLayerMap::updateCells(const BuildHistory& history)
{
    const std::span exposures(history.exposures);
    if (m_exposureCount == exposures.size())
        return;
    // Missed and skipped layers depend on their neighbors, so only the next observed layer can be appended.
    if (m_exposureCount > 0 && (exposures[m_exposureCount - 1].isMissed ||
                                exposures[m_exposureCount].layer != exposures[m_exposureCount - 1].layer + 1))
        *this = {};
    const std::size_t firstIndex = std::exchange(m_exposureCount, exposures.size());
    const qsizetype previousPartCount = m_partNames.size();
    for (PartSummary& summary : summarizeByPart(exposures.subspan(firstIndex))) {
        summary.worstExposureIndex += firstIndex;
        const auto [entry, isNew] = m_parts.try_emplace(summary.part);
        if (isNew)
            m_partNames << summary.part;
        Part& part = entry->second;
        part.cellIndices.push_back(m_cells.size());
        if (summary.state == MonitorState::Alarm) {
            ++part.alarmLayerCount;
            part.lastAlarmLayer = summary.layer;
        }
        const double deviation = exposures[summary.worstExposureIndex].energyDeviation;
        m_cells.push_back({std::move(summary), deviation});
    }
    if (m_partNames.size() > previousPartCount)
        m_partNames = toNaturalOrder(m_partNames);
}

void BuildLayerMap::updateDismissals(const BuildHistory& history, const BuildHistory::Alarm& alarm)
{
    const auto isInAlarmLayers = [&alarm](const auto& item) {
        return alarm.initialEntry.anomaly && item.layer >= alarm.initialEntry.anomaly->layer &&
               item.layer <= alarm.lastLayer && !item.isMissed;
    };
    const std::span exposures = std::span(history.exposures).first(m_exposureCount);
    const auto first = std::ranges::find_if(exposures, isInAlarmLayers);
    if (first == exposures.end())
        return;
    const auto last = std::ranges::find_last_if(exposures, isInAlarmLayers).begin();
    for (PartSummary& summary : summarizeByPart({first, last + 1})) {
        if (!isInAlarmLayers(summary))
            continue;
        Part& part = m_parts.at(summary.part);
        Cell& cell = m_cells[findLatestCell(summary.part, summary.layer) - m_cells.data()];
        part.alarmLayerCount +=
            (summary.state == MonitorState::Alarm ? 1 : 0) - (cell.state == MonitorState::Alarm ? 1 : 0);
        if (summary.state == MonitorState::Alarm)
            part.lastAlarmLayer = std::max(part.lastAlarmLayer, summary.layer);
        summary.worstExposureIndex += first - exposures.begin();
        const double deviation = exposures[summary.worstExposureIndex].energyDeviation;
        cell = {std::move(summary), deviation};
    }
    for (auto& [name, part] : m_parts) {
        if (part.alarmLayerCount == 0)
            part.lastAlarmLayer = 0;
        else if (findLatestCell(name, part.lastAlarmLayer)->state != MonitorState::Alarm)
            part.lastAlarmLayer =
                m_cells[std::ranges::find_last(part.cellIndices, MonitorState::Alarm,
                                               [this](std::size_t index) { return m_cells[index].state; })
                            .front()]
                    .layer;
    }
}

std::span<const BuildLayerMap::Cell> BuildLayerMap::findLayerCells(int layer) const
{
    return std::ranges::equal_range(m_cells, layer, {}, &Cell::layer);
}

const BuildLayerMap::Cell* BuildLayerMap::findLatestCell(const QString& part, int layer) const
{
    if (!m_parts.contains(part))
        return nullptr;
    const std::vector<std::size_t>& indices = getPart(part).cellIndices;
    const auto next =
        std::ranges::upper_bound(indices, layer, {}, [this](std::size_t index) { return m_cells[index].layer; });
    return next == indices.begin() ? nullptr : &m_cells[*std::prev(next)];
}

void BuildLayerMap::fillPartLane(StateLane& lane, const QString& part) const
{
    for (const std::size_t index : getPart(part).cellIndices)
        addCellToLane(lane, m_cells[index]);
}

void BuildLayerMap::fillOverallLane(StateLane& lane) const
{
    // A lane keeps only the range of a layer's states, and adding a cell is slow, so repeated states are skipped.
    const Cell* previous = nullptr;
    for (const Cell& cell : m_cells) {
        if (previous == nullptr || cell.layer != previous->layer || cell.state != previous->state ||
            cell.dismissedAlarmNumber > 0)
            addCellToLane(lane, cell);
        previous = &cell;
    }
}

std::vector<RangeLane::Point> BuildLayerMap::computeLayerRanges(double Cell::* field) const
{
    std::vector<RangeLane::Point> points;
    int valueCount = 0;
    for (const Cell& cell : m_cells) {
        const double value = cell.*field;
        if (cell.isMissed || !std::isfinite(value))
            continue;
        if (points.empty() || points.back().step != cell.layer - 1) {
            points.push_back({cell.layer - 1, value, 0, value});
            valueCount = 0;
        }
        RangeLane::Point& point = points.back();
        point.minimum = std::min(point.minimum, value);
        point.maximum = std::max(point.maximum, value);
        point.mean += (value - point.mean) / ++valueCount;
    }
    return points;
}

} // namespace spatter
