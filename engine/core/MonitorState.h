#pragma once

#include "engine/core/EnumNames.h"

#include <cstdint>

namespace spatter {

/// The states are in ascending order of severity.
enum class MonitorState : std::uint8_t { LaserOff, Ok, Warning, NotMonitored, Alarm };
constexpr EnumNames<MonitorState, 5> stateNames{{"laser_off", "ok", "watch", "cannot_tell", "alarm"}};

[[nodiscard]] QString formatStateTitle(MonitorState state);

} // namespace spatter
