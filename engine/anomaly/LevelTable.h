#pragma once

#include "engine/anomaly/MetricWindow.h"

#include <QCborArray>

#include <span>
#include <vector>

namespace spatter {

/// The conditions that change the metrics of good lasing.
struct ScanContext {
    ScanPass pass = ScanPass::Unknown;
    int laser = 0;
    cv::Point2f position;

    [[nodiscard]] static ScanContext fromWindow(const MetricWindow& window)
    {
        return {window.pass, window.laser, {window.x, window.y}};
    }
};

/// Returns the label that earlier lasing with `pass` has after a slower fill has become the hatch, or `std::nullopt` if
/// it has none of its own any more.
[[nodiscard]] constexpr std::optional<ScanPass> findPassAfterRedefinition(ScanPass pass)
{
    if (pass == ScanPass::SlowFill)
        return ScanPass::Hatch;
    if (pass == ScanPass::Hatch)
        return ScanPass::SparseFill;
    return pass == ScanPass::Contour ? std::optional(pass) : std::nullopt;
}

/// Describes good lasing of one pass and laser near one image position.
struct ReferenceLevel {
    ScanContext context;
    MetricValues offsets; ///< From the reference's means, on the scale of `toComparisonScale()`.
    double variance = 0;  ///< Of the error of the level's `Indicator::Energy`.
    int layerCount = 0;
    bool isFinal = false; ///< A final level never changes, so that a drift is not learned.
};

struct LevelPrediction {
    enum class Status : std::uint8_t {
        NewPass,     ///< `offsets` are not reliable.
        NewPosition, ///< `offsets` are interpolated from other positions and lasers; no level here is reliable.
        Provisional, ///< The level is still being refined.
        Final,
    };

    Status status = Status::Final;
    MetricValues offsets;
    double variance = 0;
    std::optional<std::size_t> levelIndex;
};

/// Predicts the metrics of good lasing for any pass, laser and position.
class LevelTable {
public:
    static constexpr std::size_t maxLevelCount = 4096;
    /// A pass is evaluated once it has been the same in this many layers.
    static constexpr int minPassLayerCount = 2;

    LevelTable(cv::Size frameSize, const std::vector<ReferenceLevel>& levels);

    /// Returns whether `first` and `second` have the same pass and laser, and are close enough to share a level.
    [[nodiscard]] bool canShareLevel(const ScanContext& first, const ScanContext& second) const;
    /// Returns the index of the nearest level that `context` can share.
    [[nodiscard]] std::optional<std::size_t> findLevelIndex(const ScanContext& context) const;
    [[nodiscard]] LevelPrediction predictLevel(const ScanContext& context) const;

    [[nodiscard]] const std::vector<ReferenceLevel>& getLevels() const { return m_levels; }
    /// The caller must not change the levels' positions.
    [[nodiscard]] std::span<ReferenceLevel> getMutableLevels() { return m_levels; }
    void setLevels(const std::vector<ReferenceLevel>& levels);
    /// Returns the index of `level`.
    std::size_t addLevel(const ReferenceLevel& level);

private:
    /// Positions share a level within the side of one cell of a grid with this many cells along the frame's longer
    /// side.
    static constexpr int cellsPerSide = 20;

    /// A position that is outside the frame or unknown gets a cell at its edge.
    [[nodiscard]] cv::Point computeCell(cv::Point2f position) const;
    /// Uses Gaussian process regression with additive effects of the pass, the laser and the position.
    [[nodiscard]] LevelPrediction interpolateLevel(const ScanContext& context) const;
    [[nodiscard]] double computePriorCovariance(const ScanContext& first, const ScanContext& second) const;

    double m_frameLengthPx; ///< The longer side.
    std::vector<ReferenceLevel> m_levels;
    /// For each cell in row-major order, the ascending indices of the levels in it and in its eight neighbors.
    std::vector<std::vector<std::uint32_t>> m_nearbyIndicesByCell;
};

/// Returns `window` without the level's `offsets`, so that it is comparable with the reference's means.
[[nodiscard]] MetricWindow normalizeWindow(MetricWindow window, const MetricValues& offsets);

[[nodiscard]] QCborArray encodeLevels(const std::vector<ReferenceLevel>& levels);
[[nodiscard]] std::vector<ReferenceLevel> decodeLevels(const QCborValue& array);

} // namespace spatter
