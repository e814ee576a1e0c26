#pragma once

#include "engine/anomaly/LevelTable.h"

#include <map>

namespace spatter {

/// Replaces the laser indices of one video, which follow the order of appearance, with those that the lasers had at the
/// same positions in a reference or before a restart.
class LaserMatcher {
public:
    LaserMatcher() = default;
    explicit LaserMatcher(std::vector<ScanContext> knownContexts) : m_knownContexts(std::move(knownContexts)) {}

    /// Changes the laser of a lasing `window`.
    void matchLaser(MetricWindow& window);
    /// Applies a permutation of the resulting indices to past and future matches. Other indices stay unchanged.
    void renumberLasers(const std::map<int, int>& newIndexByOld);
    /// Returns `laser` itself until it has had a window.
    [[nodiscard]] int getMatch(int laser) const
    {
        return m_matchByLaser.contains(laser) ? m_matchByLaser.at(laser) : laser;
    }

private:
    std::vector<ScanContext> m_knownContexts;
    std::map<int, int> m_matchByLaser;
};

} // namespace spatter
