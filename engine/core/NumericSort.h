#pragma once

#include "engine/core/NaturalSort.h"
#include "engine/core/NumberParsing.h"

namespace spatter {

/// Returns the `texts` that are not numbers in natural order, then the numbers by value (-1, 0.25, 0.5).
[[nodiscard]] inline QStringList toNumericOrder(const QStringList& texts)
{
    QStringList sortedTexts = toNaturalOrder(texts);
    std::ranges::stable_sort(sortedTexts, {}, parseNumber);
    return sortedTexts;
}

} // namespace spatter
