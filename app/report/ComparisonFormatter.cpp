#include "app/report/ComparisonFormatter.h"

#include "engine/core/CategoricalPalette.h"
#include "engine/core/NumberParsing.h"
#include "engine/core/ProcessParameters.h"
#include "engine/core/SequentialPalette.h"
#include "widgets/chart/Chart.h"

#include <QCborMap>

#include <ranges>

namespace spatter {
namespace {

QString formatLayerDesignNote()
{
    return ComparisonFormatter::tr(
        "Each test was repeated with the layer as the replicate; the larger p and the wider contrast band are given.");
}

/// Returns the name and the unit of a process parameter's column; for another column, `columnName` and no unit.
std::pair<QString, QString> describeColumn(const QString& columnName)
{
    const std::array<std::pair<QString, QString>, processParameterColumns.size()> descriptions{
        {{ComparisonFormatter::tr("Power"), "W"},
         {ComparisonFormatter::tr("Scan speed"), "mm/s"},
         {ComparisonFormatter::tr("Point distance"), "µm"},
         {ComparisonFormatter::tr("Exposure time"), "µs"},
         {ComparisonFormatter::tr("Hatch distance"), "µm"},
         {ComparisonFormatter::tr("Layer thickness"), "µm"},
         {ComparisonFormatter::tr("Energy density"), "J/mm³"}}};
    for (const auto& [parameter, description] : std::views::zip(processParameterColumns, descriptions))
        if (columnName == parameter.first)
            return description;
    if (columnName.isEmpty())
        return {ComparisonFormatter::tr("Label"), {}};
    const QString name = columnName.first(1).toUpper() + columnName.sliced(1).replace('_', ' ');
    if (name.endsWith(" %"))
        return {name.chopped(2), "%"};
    return {name, {}};
}

} // namespace

std::vector<std::pair<int, int>> findSignificantStepRanges(const Band& band)
{
    std::vector<std::pair<int, int>> ranges;
    for (int step = 0; step < std::ssize(band.mean); ++step) {
        if (!band.isZeroExcludedAt(step))
            continue;
        if (ranges.empty() || ranges.back().second != step - 1)
            ranges.emplace_back(step, step);
        ranges.back().second = step;
    }
    return ranges;
}

QString ComparisonFormatter::formatUnit(int exponent) const
{
    return (m_comparison.settings.mmPerPx ? tr("mm") : tr("px")) + (exponent == 2 ? "²" : "");
}

QString ComparisonFormatter::formatLevel(const QString& columnName, const QString& level)
{
    const QString unit = describeColumn(columnName).second;
    return unit.isEmpty() ? level : level + ' ' + unit;
}

QString ComparisonFormatter::formatColumnTitle(const QString& columnName)
{
    const auto [name, unit] = describeColumn(columnName);
    return unit.isEmpty() ? name : QString("%1 (%2)").arg(name, unit);
}

QString ComparisonFormatter::formatEffectName(FactorialEffect effect) const
{
    return effect == FactorialEffect::Interaction
               ? tr("Interaction")
               : describeColumn(m_comparison.settings.getFactorColumn(static_cast<int>(effect))).first;
}

QString ComparisonFormatter::formatGroupName(int groupIndex) const
{
    const ComparisonSettings& settings = m_comparison.settings;
    const Clip& clip = m_comparison.clipSet.clips[m_comparison.design.groups[groupIndex].clipIndices.front()];
    const auto formatClipLevel = [&clip](const QString& columnName) {
        return formatLevel(columnName, getLevelName(clip, columnName));
    };
    return settings.isFactorial() ? formatClipLevel(settings.groupBy) + " · " + formatClipLevel(settings.secondGroupBy)
                                  : formatClipLevel(settings.groupBy);
}

QColor ComparisonFormatter::getGroupColor(int groupIndex) const
{
    // Index into all levels, so that a group keeps its color when another is excluded.
    const ClipSet& clipSet = m_comparison.clipSet;
    const QString& groupBy = m_comparison.settings.getFactorColumn(m_comparison.settings.isFactorial() ? 1 : 0);
    const QString name =
        getLevelName(clipSet.clips[m_comparison.design.groups[groupIndex].clipIndices.front()], groupBy);
    if (groupBy.isEmpty() && clipSet.rgbByLabel.contains(name))
        return clipSet.rgbByLabel[name];
    const QStringList names = collectLevelNames(clipSet.clips, groupBy);
    const auto paletteIndex = static_cast<std::size_t>(names.indexOf(name));
    const auto groupCount = static_cast<std::size_t>(names.size());
    // Labels are ordered by energy density if the clips have that column.
    const auto hasLevel = [&groupBy](const Clip& clip) {
        if (groupBy.isEmpty())
            return clip.columns.contains(column::energyDensity);
        return !clip.columns.contains(groupBy) || parseNumber(clip.columns[groupBy]).has_value();
    };
    return groupCount >= minSequentialLevelCount && std::ranges::all_of(clipSet.clips, hasLevel)
               ? computeSequentialRgb(paletteIndex, groupCount)
               : getCategoricalRgb(paletteIndex);
}

QString ComparisonFormatter::getCurveName() const
{
    return m_comparison.isStreakMethod() ? tr("length by distance")
                                         : getVariantName(m_comparison.settings.kOptions.variant);
}

QString ComparisonFormatter::getVariantName(KOptions::Variant variant)
{
    const std::array names{tr("K"), tr("K by size"), tr("K by brightness"), tr("K in space and time")};
    return names.at(static_cast<std::size_t>(variant));
}

QString ComparisonFormatter::getPrimaryMetricName() const
{
    return m_comparison.isStreakMethod() ? tr("total length") : tr("count");
}

QString ComparisonFormatter::getReplicateName() const
{
    return formatReplicate(m_comparison.design.replicate);
}

QString ComparisonFormatter::formatNumber(double value)
{
    return std::abs(value) >= 100 ? getFigureLocale().toString(value, 'f', 0)
                                  : getFigureLocale().toString(value, 'g', 3);
}

QString ComparisonFormatter::formatPValue(double p)
{
    constexpr double minDisplayedP = 1e-4;
    constexpr double maxDisplayedP = 0.99;
    if (p > maxDisplayedP)
        return tr("p > %1").arg(getFigureLocale().toString(maxDisplayedP));
    return p < minDisplayedP ? tr("p < %1").arg(getFigureLocale().toString(minDisplayedP, 'f', 4))
                             : tr("p = %1").arg(getFigureLocale().toString(p, 'g', 2));
}

QStringList ComparisonFormatter::formatContrastResults() const
{
    QStringList significantGroups;
    QStringList nonSignificantGroups;
    for (const Comparison::Contrast& contrast : m_comparison.tests->contrasts) {
        const QString name = formatGroupName(contrast.group);
        if (contrast.isSignificant())
            significantGroups << (contrast.curve.isZeroExcluded() ? name : tr("%1 (only in the amount)").arg(name));
        else
            nonSignificantGroups << name;
    }
    const auto formatList = [this](const QStringList& names) {
        constexpr int maxListedCount = 5;
        return names.size() <= maxListedCount
                   ? getFigureLocale().createSeparatedList(names)
                   : tr("%1 of %2 groups").arg(names.size()).arg(m_comparison.tests->contrasts.size());
    };
    const QString reference = formatGroupName(m_comparison.design.referenceIndex);
    QStringList sentences;
    if (!significantGroups.isEmpty())
        sentences
            << tr("Significantly different from the reference (%1): %2.").arg(reference, formatList(significantGroups));
    if (!nonSignificantGroups.isEmpty())
        sentences << tr("Not significantly different from %1: %2.").arg(reference, formatList(nonSignificantGroups));
    return sentences;
}

QString ComparisonFormatter::formatResult() const
{
    if (!m_comparison.tests)
        return m_comparison.design.untestableReason;
    const double p = m_comparison.tests->computePValue();
    QStringList sentences{(p < Comparison::alpha ? tr("The groups differ (%1).")
                                                 : tr("No significant difference between the groups (%1)."))
                              .arg(formatPValue(p))};
    for (const Comparison::Effect& effect : m_comparison.tests->effects)
        sentences << tr("%1: %2.").arg(formatEffectName(effect.kind), formatPValue(effect.computePValue()));
    return (sentences + formatContrastResults()).join(' ');
}

QString ComparisonFormatter::formatDesign() const
{
    if (!m_comparison.tests)
        return {};
    QStringList replicateCounts;
    for (const ExperimentDesign::Group& group : m_comparison.design.groups)
        replicateCounts << QString::number(group.replicates.size());
    const QString replicateCountText = replicateCounts.count(replicateCounts.first()) == replicateCounts.size()
                                           ? replicateCounts.first()
                                           : replicateCounts.join(", ");
    const Fanova& curve = m_comparison.tests->curve;
    const std::array pValueBases{
        tr("all %1 permutations").arg(getFigureLocale().toString(qint64{curve.permutationCount})),
        tr("%1 permutations").arg(getFigureLocale().toString(qint64{curve.permutationCount})),
        tr("the F distribution, as there are too few permutations")};
    const QString unblockedName = m_comparison.settings.isFactorial() ? tr("Two-way design") : tr("One-way design");
    const QString designName =
        m_comparison.design.blocking == Blocking::None ? unblockedName : tr("Blocked by %1").arg(getReplicateName());
    QString text =
        tr("%1, with the %2 as the replicate (%3 per group). FANOVA on %4: %5, from %6. ANOVA on the log %7: %8.")
            .arg(designName, getReplicateName(), replicateCountText, getCurveName(), formatPValue(curve.pValue),
                 pValueBases.at(static_cast<std::size_t>(curve.basis)), getPrimaryMetricName(),
                 formatPValue(m_comparison.tests->spatterQuantity.computeParametricPValue()));
    const auto isCurveSignificant = [](const Comparison::Contrast& contrast) {
        return contrast.curve.isZeroExcluded();
    };
    if (curve.pValue < Comparison::alpha / 2 && std::ranges::none_of(m_comparison.tests->contrasts, isCurveSignificant))
        text += ' ' + tr("The FANOVA compares all groups with each other; no single curve differs significantly from "
                         "the reference's.");
    if (m_comparison.settings.isFactorial() && m_comparison.tests->effects.size() < 3)
        text += ' ' + tr("The recorded combinations of the two columns do not allow each effect to be tested.");
    return m_comparison.design.layerDesign ? text + ' ' + formatLayerDesignNote() : text;
}

QString ComparisonFormatter::formatRelativeChange(const Comparison::Contrast& contrast) const
{
    const auto formatPercent = [](const Curve& logRatio) {
        return (logRatio[0] >= 0 ? "+" : "−") +
               getFigureLocale().toString(std::abs(100 * std::expm1(logRatio[0])), 'f', 0);
    };
    return tr("%1% (%2 to %3)")
        .arg(formatPercent(contrast.logSpatterQuantity.mean), formatPercent(contrast.logSpatterQuantity.low),
             formatPercent(contrast.logSpatterQuantity.high));
}

QString ComparisonFormatter::formatSignificantDistances(const Comparison::Contrast& contrast) const
{
    const auto formatDistance = [this](int step) {
        return formatNumber(m_comparison.grid.computeDistance(step) * getScale());
    };
    QStringList ranges;
    for (const auto& [first, last] : findSignificantStepRanges(contrast.curve))
        ranges << (first == last ? formatDistance(first)
                                 : tr("%1 to %2").arg(formatDistance(first), formatDistance(last)));
    return ranges.isEmpty() ? QString() : ranges.join(", ") + ' ' + formatUnit();
}

QString ComparisonFormatter::formatMeasuringOption() const
{
    const MeasurementProfile& profile = m_comparison.clipSet.profile;
    const auto formatExactly = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    QString options = QString("--levels %1,%2,%3")
                          .arg(formatExactly(profile.levels.threshold), formatExactly(profile.levels.zoneRadiusPx),
                               formatExactly(profile.levels.zoneThreshold.value_or(0)));
    if (profile.thresholdOverride)
        options += " --threshold " + formatExactly(*profile.thresholdOverride);
    if (profile.isFullFrameRegion)
        options += " --region full";
    else if (profile.regionPx)
        options += QString(" --region %1x%2").arg(profile.regionPx->width).arg(profile.regionPx->height);
    return options;
}

QString ComparisonFormatter::formatMeasuringCommand(const QString& rigArgument) const
{
    const MeasurementProfile& profile = m_comparison.clipSet.profile;
    const QString rig = profile.rigSettings == RigSettings() ? "none" : rigArgument;
    return QString("spatterscope-cli %1 VIDEO %2")
               .arg(measurementMethodNames.getName(profile.method), formatMeasuringOption()) +
           (rig.isEmpty() ? QString() : " --rig " + rig);
}

QString ComparisonFormatter::formatMethods() const
{
    const MeasurementProfile& profile = m_comparison.clipSet.profile;
    const KSettings& grid = m_comparison.grid;
    const QString threshold =
        profile.thresholdOverride || profile.rigSettings.threshold
            ? tr("%1 of full scale").arg(formatNumber(getActiveThreshold(profile)))
            : tr("%1 of full scale above the calibrated background (the mean Otsu level of laser-on frames)")
                  .arg(formatNumber(profile.levels.threshold));
    const QString distances = tr("%1 equal steps up to %2 %3")
                                  .arg(grid.stepCount)
                                  .arg(formatNumber(grid.maxDistance * getScale()), formatUnit());
    const std::array edgeCorrectionTexts{tr("no edge correction"), tr("isotropic edge correction"),
                                         tr("translation edge correction")};
    QStringList sentences;
    if (!profile.hasPaperDefinitions())
        sentences << tr("Frames were binarised at %1. Each heated zone was the largest disc in a melt pool's core. "
                        "Only blobs and streak edges that stood out from the glow around them counted as spatter.")
                         .arg(threshold);
    else if (m_comparison.isStreakMethod())
        sentences << tr("The heated zone was found at a threshold of %1.").arg(threshold);
    else
        sentences << tr("Frames were binarised at %1. Of the 8-connected blobs, the largest was taken as the heated "
                        "zone and the others as spatters.")
                         .arg(threshold);
    if (m_comparison.isStreakMethod())
        sentences << tr("Streak edges were found with the LSD line segment detector. For each laser-on frame, segment "
                        "length was summed within %1 of the zone's centre.")
                         .arg(distances);
    else
        sentences << tr("For each laser-on frame with at least two spatters, Ripley's K of their centroids was "
                        "computed at %1, with %2 and the divisor %3.")
                         .arg(distances, edgeCorrectionTexts.at(static_cast<std::size_t>(grid.edgeCorrection)),
                              grid.isUnbiased ? "n(n − 1)" : "n²");
    if (profile.rigSettings != RigSettings())
        sentences << tr("The camera rig's settings, in pixels, were %1.")
                         .arg(profile.rigSettings.toCbor().toCborValue().toDiagnosticNotation());
    const KOptions& k = m_comparison.settings.kOptions;
    const std::array variantTexts{
        QString(),
        tr("Each pair was weighted by the product of its blobs' diameters, over the frame's squared mean diameter."),
        tr("Each pair was weighted by the product of its blobs' summed brightness, over the square of the frame's "
           "mean."),
        tr("Pairs of spatters up to %1 frames apart counted too, and K was averaged over those time lags.")
            .arg(k.lagFrames)};
    if (!m_comparison.isStreakMethod() && k.variant != KOptions::Variant::Plain)
        sentences << variantTexts.at(static_cast<std::size_t>(k.variant));
    if (!m_comparison.isStreakMethod())
        sentences << tr(
            "Spatters were linked from frame to frame by Kalman filters that start at the heated zone. Each clip's "
            "trajectories were reduced to their rate and to 19 percentiles of their speed, angle, size and lifetime.");
    sentences << tr("Each clip was reduced to its mean curve and to ln(mean %1 + 0.5), and the %2 was the replicate; "
                    "frames never were.")
                     .arg(getPrimaryMetricName(), getReplicateName());
    if (m_comparison.tests)
        sentences << tr("Curves were compared by a functional ANOVA whose statistic is the largest pointwise F, and "
                        "the log %1 by an ANOVA of the same design. The overall p is twice the smaller of the two. "
                        "Bands are simultaneous over the whole curve (the Kac-Rice formula for a t process). For "
                        "contrasts, α = 0.05 is divided equally among the groups and between the curve and the %1.")
                         .arg(getPrimaryMetricName());
    if (m_comparison.tests)
        sentences << tr("Contrasts and group means use the residual error pooled over all groups, or the error of the "
                        "groups involved where that is larger.")
                  << tr("An interval is widened to that from moderated variances, in which each group's own variance "
                        "is averaged with the pooled one, where that is wider.");
    if (m_comparison.tests && !m_comparison.tests->effects.empty())
        sentences << tr("Main effects and the interaction were tested by type II sums of squares; for curves, the p of "
                        "the largest F is from the Kac-Rice formula for an F process.");
    if (m_comparison.tests && m_comparison.design.layerDesign)
        sentences << formatLayerDesignNote();
    sentences << (m_comparison.isStreakMethod()
                      ? tr("The method follows doi:10.1007/s00170-020-05995-3, and LSD is from Grompone von Gioi et "
                           "al. (2012, doi:10.5201/ipol.2012.gjmr-lsd).")
                      : tr("The method follows Colosimo, Pagani and Grasso (doi:10.1007/s10845-022-02055-3), and K is "
                           "from Ripley (1977, J. R. Stat. Soc. B 39, 172)."));
    sentences << tr("Slopes come from a monotone spline fit (Ramsay 1998, J. R. Stat. Soc. B 60, 365; λ = 10⁻¹⁰) to "
                    "each clip's mean; tests use "
                    "the unsmoothed curves. "
                    "The software was Spatterscope %1.")
                     .arg(QCoreApplication::applicationVersion());
    return sentences.join(' ');
}

} // namespace spatter
