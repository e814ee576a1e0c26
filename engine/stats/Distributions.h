#pragma once

namespace spatter {

struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] bool isZeroExcluded() const { return low > 0 || high < 0; }
};

/// Returns the value that Student's t exceeds with `tailProbability`.
[[nodiscard]] double computeStudentQuantile(double degreesOfFreedom, double tailProbability);
/// Returns the probability that Student's t exceeds `value`.
[[nodiscard]] double computeStudentTailProbability(double degreesOfFreedom, double value);
/// Returns the probability that Fisher's F exceeds `value`, which may be infinite.
[[nodiscard]] double computeFisherTailProbability(double numeratorDegreesOfFreedom, double denominatorDegreesOfFreedom,
                                                  double value);

} // namespace spatter
