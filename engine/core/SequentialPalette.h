#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace spatter {

/// With fewer levels, a sequential palette cannot show an order.
constexpr std::size_t minSequentialLevelCount = 3;

/// Returns the RGB color of level `index` of `levelCount`, from blue through rose to yellow. Lightness increases
/// monotonically, so the order is preserved for color-blind readers and in grayscale. All colors are visible on white
/// and on a dark background.
[[nodiscard]] inline std::uint32_t computeSequentialRgb(std::size_t index, std::size_t levelCount)
{
    constexpr std::array<std::uint32_t, 6> stops{0x4052d6, 0x9160c4, 0xc4608f, 0xe2725b, 0xee952c, 0xdfc22e};
    const double position = static_cast<double>(index * (stops.size() - 1)) / static_cast<double>(levelCount - 1);
    const std::size_t lowerStopIndex = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    std::uint32_t rgb = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        const double channel =
            std::lerp(stops.at(lowerStopIndex) >> shift & 0xffU, stops.at(lowerStopIndex + 1) >> shift & 0xffU,
                      position - static_cast<double>(lowerStopIndex));
        rgb |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return rgb;
}

} // namespace spatter
