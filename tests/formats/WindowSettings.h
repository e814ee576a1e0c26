#pragma once

#include "engine/compare/ComparisonSettings.h"
#include "engine/monitor/MonitorConfig.h"
#include "engine/training/ParameterSweep.h"
#include "engine/training/TrainingSettings.h"

/// The settings in the version 2 fixtures that only the window can save. Their fields differ from the defaults.
namespace spatter::test::windowSettings {

constexpr auto cameraAddress = "rtsps://camera.example/left";

[[nodiscard]] inline ComparisonSettings createComparison()
{
    return {.name = "Energy by layer",
            .rigId = RigId{"320x256"},
            .groupBy = "energy_density",
            .referenceGroup = "70/1",
            .replicate = Replicate::Clip,
            .exclusionReasons = {{"0123:220", "Door was open"}},
            .mmPerPx = 0.25,
            .maxDistancePx = 120,
            .stepCount = 24,
            .edgeCorrection = EdgeCorrection::Translation,
            .isUnbiased = true,
            .kOptions = {KOptions::Variant::SpaceTime, 5},
            .secondGroupBy = "layer",
            .targetChangePercent = 15,
            .mapValue = "hull_area"};
}

[[nodiscard]] inline TrainingSettings createTrainingSettings()
{
    return {RigId{"320x256"},
            {FeatureKind::Points, 8, 4, 9, 0.08, true},
            {.kind = ModelKind::RbfSvm,
             .isGridSearchEnabled = true,
             .foldCount = 3,
             .features = FeatureChoice::Paper,
             .hyperparameters = {4, 0.5, 50}}};
}

[[nodiscard]] inline ParameterSweep::Result createSweepResult()
{
    return {createTrainingSettings().features, ModelKind::LinearSvm, 0.875, {0.75, 1}, Score{0.625, {0.5, 0.8125}}};
}

[[nodiscard]] inline WebhookSettings createWebhookSettings()
{
    return {WebhookSettings::Format::Slack, "https://hooks.example/alarms", "example-token", "webhook-ca.pem",
            std::chrono::minutes(25)};
}

[[nodiscard]] inline MonitorConfig createSetup()
{
    return {.camera = {.address = cameraAddress,
                       .controls = {{CameraControl::ExposureUs, 250}, {CameraControl::RateFps, 200}},
                       .caFile = "camera-ca.pem"},
            .detection = {.regions = {{{"Tensile bar", {10, 20, 30, 40}}}, {{50, 60, 70, 80}}}, .firstLayer = 41},
            .storage = {5'000'000'000, true},
            .broker = MqttBrokerSettings{"broker.example", 8884, true, "line3", {}, "broker-ca.pem", "M290"},
            .webhook = createWebhookSettings()};
}

} // namespace spatter::test::windowSettings
