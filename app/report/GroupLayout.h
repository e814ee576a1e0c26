#pragma once

#include "app/report/ComparisonFormatter.h"
#include "widgets/chart/Figure.h"

namespace spatter {

/// Places and styles the groups of a comparison in figures. In a factorial design, the first factor selects the
/// position, the panel or the dash pattern, and the second the color.
class GroupLayout {
    Q_DECLARE_TR_FUNCTIONS(GroupLayout)

public:
    explicit GroupLayout(const Comparison& comparison);

    [[nodiscard]] Chart::Axis createGroupAxis() const;
    /// Returns the position of the group at `groupIndex` on `createGroupAxis()`.
    [[nodiscard]] double computePosition(int groupIndex) const;
    /// Returns the width that a group may take on `createGroupAxis()`.
    [[nodiscard]] double computeGroupWidth() const;

    /// Returns an empty series with the color, the data name and the source of the group at `groupIndex`.
    [[nodiscard]] Chart::Series createSeries(int groupIndex, Chart::Style style) const;
    /// Returns the line of `band` over `x`, for a chart that holds all groups. Of many groups, only the reference shows
    /// its band.
    [[nodiscard]] Chart::Series createOverlaidLine(int groupIndex, const Curve& x, const Band& band) const;
    /// Sets the legend of `figure` to the groups' colors.
    void addColorLegend(Figure& figure) const;
    /// Sets the legend and completes the caption of a `figure` with results of `createOverlaidLine()`.
    void explainOverlaidLines(Figure& figure) const;

    /// Returns a figure with a copy of `chart` for each level of the first factor, or with only one if there is no
    /// second factor.
    [[nodiscard]] Figure createFacetedFigure(const QString& title, const QString& caption, const Chart& chart) const;
    [[nodiscard]] int getFacetIndex(int groupIndex) const { return m_comparison.design.groups[groupIndex].levels[0]; }
    /// Returns true if the bands of all groups would hide each other in one chart.
    [[nodiscard]] bool hasManyGroups() const { return m_comparison.design.groups.size() > 6; }

private:
    const Comparison& m_comparison;
    ComparisonFormatter m_formatter;
    std::vector<QColor> m_colors;
};

/// Gives `panels` one y range, which holds their lines. It holds the bands too, as far as they exceed the lines by at
/// most `maxOverhangFactor` times the lines' range.
void fitYAxisToLines(std::span<Chart> panels, double maxOverhangFactor = 0.5);

} // namespace spatter
