#include "engine/ml/Confounding.h"

#include "engine/core/Quantile.h"
#include "engine/stats/Fanova.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace spatter {
namespace {

constexpr double minOrderedFraction = 0.8;

using ConditionField = std::optional<double> CaptureConditions::*;

/// Two values of a condition differ if the larger exceeds the smaller by both `minRatio` and `minDifference`.
struct ConditionRule {
    ValidationWarning::Kind kind;
    ConditionField field;
    double minRatio;
    double minDifference;
};

constexpr std::array conditionRules{
    ConditionRule{ValidationWarning::Kind::FrameRate, &CaptureConditions::fps, 1.05, 0},
    ConditionRule{ValidationWarning::Kind::BitDepth, &CaptureConditions::bitDepth, 1, 0},
    ConditionRule{ValidationWarning::Kind::Brightness, &CaptureConditions::zoneBrightness, 1.4, 0},
    ConditionRule{ValidationWarning::Kind::BackgroundLevel, &CaptureConditions::backgroundLevel, 1.1, 1.5},
    ConditionRule{ValidationWarning::Kind::Noise, &CaptureConditions::noiseLevel, 1.4, 1.5},
    ConditionRule{ValidationWarning::Kind::Sharpness, &CaptureConditions::sharpness, 1.25, 0}};

/// Returns the known values of `field` in ascending order.
std::vector<double> collectSortedValues(std::span<const CaptureConditions> conditions, ConditionField field)
{
    std::vector<double> values;
    for (const CaptureConditions& clipConditions : conditions)
        if (const std::optional<double> value = clipConditions.*field)
            values.push_back(*value);
    std::ranges::sort(values);
    return values;
}

/// Returns the fraction of all pairs in which the value from the sorted `upper` differs upwards from that of `lower`.
double computeExceedingFraction(const std::vector<double>& lower, const std::vector<double>& upper,
                                const ConditionRule& rule)
{
    std::ptrdiff_t pairCount = 0;
    for (const double value : lower)
        pairCount +=
            upper.end() - std::ranges::upper_bound(upper, std::max(value * rule.minRatio, value + rule.minDifference));
    return static_cast<double>(pairCount) / static_cast<double>(lower.size() * upper.size());
}

/// Returns true if one class is nearly always above the other, or if clips differ far more often between the two
/// classes than within them. A condition that varies in the same way in both classes is no confounder.
bool areSeparated(const std::vector<double>& first, const std::vector<double>& second, const ConditionRule& rule)
{
    constexpr double minExcessFraction = 0.6;
    const double fractionAbove = computeExceedingFraction(first, second, rule);
    const double fractionBelow = computeExceedingFraction(second, first, rule);
    const double fractionWithin =
        computeExceedingFraction(first, first, rule) + computeExceedingFraction(second, second, rule);
    return std::max(fractionAbove, fractionBelow) >= minOrderedFraction ||
           fractionAbove + fractionBelow - fractionWithin >= minExcessFraction;
}

/// Returns true if the zone brightnesses differ by less than `rule` requires, but consistently. A sensor that saturates
/// gradually shows only part of a change of exposure. The level is shared among the pairs of `labelCount` labels.
bool hasConsistentOffset(const std::vector<double>& first, const std::vector<double>& second, ConditionRule rule,
                         std::size_t labelCount)
{
    const double maxP = 0.01 / (static_cast<double>(labelCount * (labelCount - 1)) / 2);
    rule.minRatio = 1.07;
    if (std::min(first.size(), second.size()) < 2 ||
        std::max(computeExceedingFraction(first, second, rule), computeExceedingFraction(second, first, rule)) <
            minOrderedFraction)
        return false;
    GroupedCurves groups;
    for (const std::vector<double>* values : {&first, &second})
        std::ranges::transform(*values, std::back_inserter(groups.emplace_back()),
                               [](double value) { return Curve{std::log(value)}; });
    return computeAnova(groups, Blocking::None).computeParametricPValue() < maxP;
}

/// A hotter process has a brighter zone too, but its spatter grows much faster than the brightness, while a longer
/// exposure raises both about equally.
bool isExplainedByProcess(double brightnessRatio, double spatterSignalRatio)
{
    constexpr double minExponent = 2.5;
    const double requiredRatio = std::pow(brightnessRatio, minExponent);
    return brightnessRatio > 1 ? spatterSignalRatio >= requiredRatio : spatterSignalRatio <= requiredRatio;
}

struct LabelValues {
    QString label;
    std::vector<double> values; ///< of one condition, in ascending order
    double spatterSignal = 0;   ///< plus 1, for a finite ratio
};

bool areConfounded(const LabelValues& first, const LabelValues& second, const ConditionRule& rule,
                   std::size_t labelCount)
{
    const bool isSeparated = areSeparated(first.values, second.values, rule);
    if (rule.kind != ValidationWarning::Kind::Brightness)
        return isSeparated;
    return (isSeparated || hasConsistentOffset(first.values, second.values, rule, labelCount)) &&
           !isExplainedByProcess(computeMedian(second.values) / computeMedian(first.values),
                                 second.spatterSignal / first.spatterSignal);
}

std::optional<ValidationWarning>
findSeparatedLabels(const std::map<QString, std::vector<CaptureConditions>>& conditionsByLabel,
                    const ConditionRule& rule)
{
    std::vector<LabelValues> previousLabels;
    for (const auto& [label, conditions] : conditionsByLabel) {
        LabelValues current{label, collectSortedValues(conditions, rule.field),
                            1 + computeMedian(collectSortedValues(conditions, &CaptureConditions::spatterSignal))};
        if (current.values.empty())
            continue;
        for (const LabelValues& previous : previousLabels)
            if (areConfounded(previous, current, rule, conditionsByLabel.size()))
                return ValidationWarning{rule.kind,
                                         previous.label,
                                         {},
                                         label,
                                         computeMedian(previous.values),
                                         computeMedian(current.values)};
        previousLabels.push_back(std::move(current));
    }
    return std::nullopt;
}

} // namespace

std::vector<ValidationWarning> findConfounding(std::span<const Clip> clips,
                                               std::span<const CaptureConditions> conditions)
{
    std::map<QString, std::vector<CaptureConditions>> conditionsByLabel;
    for (std::size_t clip = 0; clip < conditions.size(); ++clip)
        conditionsByLabel[clips[clip].label].push_back(conditions[clip]);
    std::vector<ValidationWarning> warnings;
    for (const ConditionRule& rule : conditionRules)
        if (const std::optional<ValidationWarning> warning = findSeparatedLabels(conditionsByLabel, rule))
            warnings.push_back(*warning);
    return warnings;
}

} // namespace spatter
