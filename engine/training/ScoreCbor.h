#pragma once

#include "engine/ml/Evaluation.h"

#include <QCborArray>

namespace spatter {

/// Returns an undefined value for an empty `score`.
[[nodiscard]] inline QCborValue encodeScore(const std::optional<Score>& score)
{
    return score ? QCborArray{score->value, score->interval.low, score->interval.high} : QCborValue();
}

/// Returns `std::nullopt` if `value` holds no score.
[[nodiscard]] inline std::optional<Score> decodeScore(const QCborValue& value)
{
    if (!value.isArray())
        return std::nullopt;
    return Score{value[0].toDouble(), {value[1].toDouble(), value[2].toDouble()}};
}

} // namespace spatter
