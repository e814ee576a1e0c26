#pragma once

#include "engine/stats/RipleyK.h"

namespace spatter {

/// Returns, for each step, the sum of the edge weights of the ordered pairs whose distance falls in that step. If
/// `marks` has a value for each of `points`, each weight is multiplied by the marks of its pair.
[[nodiscard]] std::vector<double> computePairWeights(std::span<const cv::Point2d> points, const KSettings& settings,
                                                     std::span<const double> marks = {});

} // namespace spatter
