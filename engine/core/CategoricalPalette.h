#pragma once

#include <array>
#include <cstdint>

namespace spatter {

/// Returns the RGB color of class or group `index`. The colors are distinguishable with any common color vision
/// deficiency (after Okabe and Ito). From index 8, they repeat in a darker shade.
[[nodiscard]] constexpr std::uint32_t getCategoricalRgb(std::size_t index)
{
    constexpr std::array<std::uint32_t, 8> colors{0x56b4e9, 0xe69f00, 0xcc79a7, 0x009e73,
                                                  0xd55e00, 0x3d7fc4, 0xc9bb2c, 0x999999};
    const std::uint32_t rgb = colors.at(index % colors.size());
    return index / colors.size() % 2 == 0 ? rgb : rgb - (rgb >> 2U & 0x3f3f3fU);
}

} // namespace spatter
