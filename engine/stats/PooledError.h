#pragma once

#include "engine/stats/Bands.h"
#include "engine/stats/Fanova.h"

#include <optional>

namespace spatter {

/// The error term of a design, estimated from the residuals of all its groups.
class PooledError {
public:
    PooledError(const GroupedCurves& groups, Blocking blocking);

    [[nodiscard]] const std::vector<Curve>& getGroupMeans() const { return m_means; }
    [[nodiscard]] int getDegreesOfFreedom() const { return m_degreesOfFreedom; }
    /// Returns the standard deviation of one replicate at each step.
    [[nodiscard]] const Curve& getStandardDeviations() const { return m_standardDeviations; }
    [[nodiscard]] double getPathLength() const { return m_pathLength; }

    /// Returns the confidence band of the mean of `group`, minus that of `reference` if it is given. It is the wider of
    /// two bands. The first has the design's degrees of freedom, and the pooled standard error or that of the groups
    /// involved, whichever is larger. The second has moderated variances, and allows for a group that is noisier than
    /// its few replicates show. With blocking, a group's mean is that of the recorded blocks.
    [[nodiscard]] Band computeBand(int group, std::optional<int> reference, double alpha) const;

private:
    [[nodiscard]] Curve computeOwnStandardErrors(int group, std::optional<int> reference) const;
    /// Returns the half-width for a sum or difference of the means of `groups`. Each group's variance is shrunk toward
    /// the pooled variance.
    [[nodiscard]] Curve computeModeratedHalfWidths(std::span<const int> groups, double alpha) const;

    Blocking m_blocking;
    std::vector<Curve> m_means;
    GroupedCurves m_residuals;
    int m_degreesOfFreedom = 0;
    Curve m_standardDeviations;
    double m_pathLength = 0;
};

/// Returns the difference, in standard deviations of one replicate, that a scalar contrast of `PooledError` at level
/// `alpha` detects with probability `power`, for `groupCount` groups of `replicateCount` replicates with equal
/// variances.
[[nodiscard]] double computeDetectableDifference(int groupCount, int replicateCount, Blocking blocking, double alpha,
                                                 double power);

} // namespace spatter
