#pragma once

#include "engine/compare/Comparison.h"

#include <QColor>

namespace spatter {

/// Formats the names, units, colors and results of a comparison.
class ComparisonFormatter {
    Q_DECLARE_TR_FUNCTIONS(ComparisonFormatter)

public:
    explicit ComparisonFormatter(const Comparison& comparison) : m_comparison(comparison) {}

    /// Returns millimeters per pixel, or 1 if no scale is set.
    [[nodiscard]] double getScale() const { return m_comparison.settings.mmPerPx.value_or(1); }
    /// Returns "mm" or "px", raised to `exponent` (1 or 2).
    [[nodiscard]] QString formatUnit(int exponent = 1) const;
    /// Returns the value `level` of the grouping column `columnName`, with its unit if it has a known one.
    [[nodiscard]] static QString formatLevel(const QString& columnName, const QString& level);
    /// Returns the name of a clip column for an axis, with its unit. An empty `columnName` is the label.
    [[nodiscard]] static QString formatColumnTitle(const QString& columnName);
    [[nodiscard]] QString formatEffectName(FactorialEffect effect) const;
    [[nodiscard]] QString formatGroupName(int groupIndex) const;
    /// Returns the class color of the group at `groupIndex`. Other groups use the sequential palette if they are levels
    /// of a numeric quantity, and the categorical palette otherwise. In a factorial design, the second factor
    /// determines the color.
    [[nodiscard]] QColor getGroupColor(int groupIndex) const;
    [[nodiscard]] QString getCurveName() const;
    [[nodiscard]] static QString getVariantName(KOptions::Variant variant);
    /// Returns "total length" for streaks and "count" for points.
    [[nodiscard]] QString getPrimaryMetricName() const;
    [[nodiscard]] QString getReplicateName() const;

    /// Formats the overall test result and lists the groups that differ from the reference.
    [[nodiscard]] QString formatResult() const;
    /// Formats the experiment design, its replicate counts and the p-values. Returns an empty string if no test was
    /// run.
    [[nodiscard]] QString formatDesign() const;
    /// Formats the primary metric's difference from the reference in percent, with its confidence interval.
    [[nodiscard]] QString formatRelativeChange(const Comparison::Contrast& contrast) const;
    /// Formats the distance ranges in which the curve of `contrast` differs from the reference. Returns an empty string
    /// if there are none.
    [[nodiscard]] QString formatSignificantDistances(const Comparison::Contrast& contrast) const;
    /// Returns the options with which a measuring command uses the calibration and the region of the comparison.
    [[nodiscard]] QString formatMeasuringOption() const;
    /// Returns the shell command that measures a video, named VIDEO, as the comparison does. `rigArgument` is the value
    /// of
    /// --rig if the camera rig affects the measurements; if it is empty, the rig that is saved for the video applies.
    [[nodiscard]] QString formatMeasuringCommand(const QString& rigArgument = "PROJECT") const;
    [[nodiscard]] QString formatMethods() const;

    [[nodiscard]] static QString formatNumber(double value);
    /// Formats `p` as "p = 0.03" or "p < 0.0001".
    [[nodiscard]] static QString formatPValue(double p);

private:
    [[nodiscard]] QStringList formatContrastResults() const;

    const Comparison& m_comparison;
};

/// Returns the first and last step of each range in which `band` excludes zero.
[[nodiscard]] std::vector<std::pair<int, int>> findSignificantStepRanges(const Band& band);

} // namespace spatter
