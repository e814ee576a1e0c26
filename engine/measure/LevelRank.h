#pragma once

#include <array>
#include <cstdint>

namespace spatter {

/// Returns the value with `rank` in `levels`, counted from 0 in ascending order and clamped to [-256, 255]. A bisection
/// of the gray scale vectorizes and has no branch to mispredict, unlike `std::nth_element`.
template <std::size_t Size>
[[nodiscard]] int selectLevelByRank(const std::array<std::int16_t, Size>& levels, int rank)
{
    int selectedLevel = -256;
    for (int step = 256; step > 0; step /= 2) {
        const auto candidateLevel = static_cast<std::int16_t>(selectedLevel + step);
        std::int16_t lowerCount = 0;
#pragma GCC unroll 1 // Unrolling this loop first would prevent its vectorization.
        for (const std::int16_t level : levels)
            lowerCount = static_cast<std::int16_t>(lowerCount + (level < candidateLevel ? 1 : 0));
        selectedLevel += lowerCount <= rank ? step : 0;
    }
    return selectedLevel;
}

} // namespace spatter
