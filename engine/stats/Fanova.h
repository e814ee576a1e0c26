#pragma once

#include "engine/stats/Curve.h"

#include <cstdint>

namespace spatter {

/// The replicate curves of each group. There must be at least two groups, each with at least two replicates.
using GroupedCurves = std::vector<std::vector<Curve>>;

enum class Blocking {
    None,
    ByPosition, ///< Replicate n of each group comes from the same layer.
};

/// A pointwise analysis of variance.
struct Anova {
    Curve fValues; ///< 0 at distances without variance.
    int groupDegreesOfFreedom = 0;
    int errorDegreesOfFreedom = 0;

    [[nodiscard]] double computeMaxF() const;
    /// Returns the p-value from the F distribution, Bonferroni-corrected for the number of distances.
    [[nodiscard]] double computeParametricPValue() const;
};

[[nodiscard]] Anova computeAnova(const GroupedCurves& groups, Blocking blocking);

/// A functional ANOVA, which tests by the maximum F whether the groups' mean curves differ at any distance.
struct Fanova {
    enum class Basis { AllPermutations, RandomPermutations, FDistribution };

    Anova anova;
    double pValue = 1;
    Basis basis = Basis::FDistribution;
    std::int64_t permutationCount = 0; ///< The number of permutations evaluated.
};

/// The result is deterministic: random permutations use a fixed seed.
[[nodiscard]] Fanova computeFanova(const GroupedCurves& groups, Blocking blocking);

/// Returns whether permuting `groupCount` groups within each of `layerCount` layers gives enough permutations for a
/// test.
[[nodiscard]] bool canUseBlocking(std::size_t groupCount, std::size_t layerCount);

} // namespace spatter
