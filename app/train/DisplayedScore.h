#pragma once

#include "engine/ml/Evaluation.h"

namespace spatter {

/// Returns the balanced accuracy of a candidate score or a sweep result. Version 1 stored only the plain accuracy,
/// which is returned in its absence.
template <typename Result>
[[nodiscard]] Score getDisplayedScore(const Result& result)
{
    return result.balancedAccuracy.value_or(Score{result.accuracy, result.interval});
}

} // namespace spatter
