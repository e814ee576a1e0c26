#pragma once

#include "engine/core/Clip.h"

#include <optional>

namespace spatter {

namespace column {
constexpr const char* laser = "laser"; ///< In a video with several lasers, restricts a clip to one of them.
} // namespace column

/// Returns the number in the laser column of `clip`, or `std::nullopt` if that is absent or not a positive integer.
[[nodiscard]] inline std::optional<int> findClipLaser(const Clip& clip)
{
    const int laser = clip.columns.value(column::laser).toInt();
    return laser > 0 ? std::optional(laser) : std::nullopt;
}

} // namespace spatter
