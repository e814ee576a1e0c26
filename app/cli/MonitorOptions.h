#pragma once

#include "app/cli/Arguments.h"
#include "engine/monitor/BuildReplay.h"
#include "engine/monitor/MonitorConfig.h"

namespace spatter::cli {

/// Creates the options --reference, --model and --sensitivity.
[[nodiscard]] QList<QCommandLineOption> createEvaluationOptions();
[[nodiscard]] ReplayOverrides parseEvaluationOverrides(const Arguments& arguments);

/// Creates the evaluation options and all other options of a `MonitorConfig`.
[[nodiscard]] QList<QCommandLineOption> createMonitorOptions();
/// Parses the configuration for the source in the first positional argument. An option that is not given keeps the
/// stored value of a resumed build. Passwords are read from the environment, which other users cannot see.
[[nodiscard]] MonitorConfig parseMonitorConfig(const Arguments& arguments);

/// Creates the options of `monitor` that affect the measurements, except --rig: --reference, --model and --ignore.
[[nodiscard]] QList<QCommandLineOption> createMonitorMeasuringOptions();
/// Parses those options and --rig, for the recording in the first positional argument.
[[nodiscard]] MonitorConfig parseMonitorMeasuringConfig(const Arguments& arguments);

[[nodiscard]] QList<QCommandLineOption> createBrokerOptions();
/// Returns `std::nullopt` without --mqtt. The login and certificates of `storedBroker` are reused only for the same
/// address.
[[nodiscard]] std::optional<MqttBrokerSettings>
parseBrokerSettings(const Arguments& arguments, const std::optional<MqttBrokerSettings>& storedBroker);

} // namespace spatter::cli
