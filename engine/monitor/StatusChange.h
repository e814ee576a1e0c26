#pragma once

#include "engine/anomaly/MonitorStatus.h"

namespace spatter {

/// Returns whether `status` is to be printed and published after `previous`: it has another state, or its alarm has
/// reached another layer, scope or cause, or has been raised again.
[[nodiscard]] inline bool isStatusChange(const std::optional<MonitorStatus>& previous, const MonitorStatus& status)
{
    const auto getAlarmKey = [](const Anomaly& anomaly) {
        return std::tie(anomaly.layer, anomaly.scope, anomaly.cause, anomaly.previousAlarmNumber);
    };
    return !previous || !previous->hasSameState(status) ||
           (status.state == MonitorState::Alarm && getAlarmKey(previous->anomaly) != getAlarmKey(status.anomaly));
}

} // namespace spatter
