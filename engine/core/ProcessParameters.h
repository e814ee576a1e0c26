#pragma once

#include <array>
#include <optional>

namespace spatter {

/// The machine's process parameters. Each may be unknown.
struct ProcessParameters {
    using Value = std::optional<double>;

    Value powerW;
    Value speedMmPerS;
    Value pointDistanceUm; ///< With `exposureTimeUs`, determines the speed of a pulsed laser.
    Value exposureTimeUs;
    Value hatchUm;
    Value layerThicknessUm;
    Value statedEnergyDensity; ///< In J/mm³. Used if the other parameters are incomplete.

    /// Returns P / (h · v · t) in J/mm³ if those parameters are known, or else `statedEnergyDensity`.
    [[nodiscard]] Value computeEnergyDensity() const;
    bool operator==(const ProcessParameters&) const = default;
};

/// The column name of each parameter in tables and in the project file.
constexpr std::array<std::pair<const char*, ProcessParameters::Value ProcessParameters::*>, 7> processParameterColumns{{
    {"power_w", &ProcessParameters::powerW},
    {"speed_mm_s", &ProcessParameters::speedMmPerS},
    {"point_distance_um", &ProcessParameters::pointDistanceUm},
    {"exposure_time_us", &ProcessParameters::exposureTimeUs},
    {"hatch_um", &ProcessParameters::hatchUm},
    {"layer_thickness_um", &ProcessParameters::layerThicknessUm},
    {"energy_density", &ProcessParameters::statedEnergyDensity},
}};

} // namespace spatter
