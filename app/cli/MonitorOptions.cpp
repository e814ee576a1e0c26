#include "app/cli/MonitorOptions.h"

#include "app/cli/Console.h"
#include "app/cli/JobOptions.h"
#include "app/cli/RigOptions.h"
#include "app/cli/WebhookOptions.h"
#include "engine/camera/CameraAddress.h"
#include "engine/journal/BuildDatabase.h"
#include "engine/monitor/MonitorMeasurer.h"
#include "engine/monitor/SourceRig.h"

#include <QFileInfo>
#include <QSysInfo>

namespace spatter::cli {
namespace {

/// Returns the value of `option` as a path that a resume from another directory can use; empty for an empty value.
QString getAbsolutePath(const Arguments& arguments, const QString& option)
{
    const QString path = arguments.getStrings(option).join("");
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

/// Loads the file that `option` names. Returns null if `option` is not set.
template <typename Content>
std::shared_ptr<const Content> loadOptionFile(const Arguments& arguments, const QString& option)
{
    return arguments.hasOption(option) ? std::make_shared<const Content>(Content::loadFile(arguments.getString(option)))
                                       : nullptr;
}

void applyCameraOptions(const Arguments& arguments, CameraSettings& camera)
{
    const CameraAddress stored = CameraAddress::fromString(camera.address);
    const CameraAddress requested = CameraAddress::fromString(arguments.getPositional(0));
    if (stored.kind != requested.kind && !(stored.isRecording() && requested.isRecording()))
        camera = {}; // another kind of source has other controls
    camera.address = replaceLogin(arguments.getPositional(0), arguments.getStrings("user").join(""),
                                  qEnvironmentVariable("SPATTERSCOPE_STREAM_PASSWORD"));
    if (arguments.hasOption("stream-ca"))
        camera.caFile = getAbsolutePath(arguments, "stream-ca");
    for (const QString& name : cameraControlNames.getAllNames())
        if (arguments.hasOption(name))
            camera.controls[cameraControlNames.parseName(name)] = arguments.parseDouble(name);
}

void applyEvaluationOptions(const Arguments& arguments, DetectionSettings& settings)
{
    const auto [reference, model, sensitivity] = parseEvaluationOverrides(arguments);
    settings.reference = reference;
    settings.model = model ? model : settings.model;
    settings.sensitivity = sensitivity.value_or(settings.sensitivity);
    if (arguments.hasOption("learn-layers"))
        settings.referenceLayerCount = arguments.parseInteger("learn-layers");
    if (arguments.hasOption("part"))
        settings.regions.parts = parseAreas(arguments, "part");
    if (arguments.hasOption("ignore"))
        settings.regions.maskedAreas = parseRects(arguments, "ignore");
}

/// Without --rig, a resumed build keeps its rig, and a new one gets the rig that is saved for its source.
void applyRigOption(const Arguments& arguments, MonitorConfig& config)
{
    if (arguments.hasOption("rig")) {
        config.rig = loadNamedRig(arguments, CameraAddress::fromString(config.camera.address).target, std::nullopt);
    } else if (!BuildDatabase::isResumable(config.directory)) {
        config.rig = loadSourceRig(config.camera.address);
        if (config.rig)
            printMessage(
                Arguments::tr("Using the camera rig \"%1\", which is saved for this source.").arg(config.rig->name));
    }
    if (const std::optional<MeasurementProfile> profile = findMeasurementProfile(config.detection);
        profile && config.rig)
        warnOfIgnoredRigSettings(*config.rig, *profile, {.onWarning = printMessage});
}

/// A resumed build keeps its plate, job and layer numbers, unless options replace the first two.
void applyPlateAndJobOptions(const Arguments& arguments, MonitorConfig& config)
{
    DetectionSettings& settings = config.detection;
    if (arguments.hasOption("plate") || (arguments.hasOption("rig") && config.rig && config.rig->plate)) {
        settings.plate = selectPlate(arguments, config.rig);
        if (config.rig)
            config.rig->plate = settings.plate;
    }
    config.completePlate();
    const std::optional<MappedJob> mappedJob =
        loadJobFromArguments(arguments, settings.plate, {.onWarning = printMessage});
    if (arguments.hasOption("job"))
        settings.job = mappedJob ? mappedJob->job : nullptr;
    if (!BuildDatabase::isResumable(config.directory))
        settings.firstLayer = parseFirstLayer(arguments);
    else if (arguments.hasOption("first-layer") && parseFirstLayer(arguments) != settings.firstLayer)
        throw UsageError(
            Arguments::tr("--first-layer cannot change in a resumed build. Correct its layer numbers instead."));
}

void applyStorageOptions(const Arguments& arguments, StorageSettings& storage)
{
    if (!arguments.hasOption("build") && (arguments.hasOption("video") || arguments.hasOption("budget")))
        throw UsageError(Arguments::tr("--video and --budget require --build, which sets the output directory."));
    arguments.validateMutuallyExclusive({"video", "no-video"});
    if (arguments.hasOption("budget"))
        storage.budgetBytes = static_cast<qint64>(std::clamp(arguments.parseDouble("budget"), -1.0, 1e9) * 1e9);
    storage.isVideoStored = (storage.isVideoStored || arguments.hasOption("video")) && !arguments.hasOption("no-video");
}

void applyDetailOptions(const Arguments& arguments, MonitorConfig& config)
{
    BuildDetails& details = config.details;
    if (details.machine.isEmpty() && !BuildDatabase::isResumable(config.directory))
        details.machine = QSysInfo::machineHostName();
    for (const auto& [option, field] : {std::pair("machine", &details.machine),
                                        {"material", &details.material},
                                        {"powder-lot", &details.powderLot},
                                        {"parameter-set", &details.parameterSet},
                                        {"operator", &details.operatorName}})
        if (arguments.hasOption(option))
            *field = arguments.getStrings(option).back().simplified();
    if (arguments.hasOption("layers"))
        details.plannedLayerCount = arguments.parseInteger("layers");
    if (arguments.hasOption("reference"))
        config.referenceOrigin = getAbsolutePath(arguments, "reference");
}

} // namespace

QList<QCommandLineOption> createEvaluationOptions()
{
    return {{"reference", Arguments::tr("A reference of good lasing, from the reference command."), "REFERENCE"},
            {"model", Arguments::tr("A trained model, which adds its class."), "MODEL"},
            {"sensitivity", Arguments::tr("From 1 (fewest alarms) to 7. Default: 4."), "STEP"}};
}

ReplayOverrides parseEvaluationOverrides(const Arguments& arguments)
{
    ReplayOverrides overrides;
    if (arguments.hasOption("sensitivity")) {
        overrides.sensitivity = {arguments.parseInteger("sensitivity")};
        runWithUsageErrors([&] {
            validateRange("--sensitivity", overrides.sensitivity->level, Sensitivity::minLevel, Sensitivity::maxLevel);
        });
    }
    overrides.reference = loadOptionFile<ReferenceModel>(arguments, "reference");
    overrides.model = loadOptionFile<TrainedModel>(arguments, "model");
    return overrides;
}

QList<QCommandLineOption> createMonitorOptions()
{
    return createEvaluationOptions() + createJobOptions() +
           QList<QCommandLineOption>{
               {"learn-layers", Arguments::tr("Without a reference, learn one from this many first layers."), "N",
                QString::number(DetectionSettings().referenceLayerCount)},
               {"build", Arguments::tr("Store the build in this directory, or resume the build stored there."),
                "DIRECTORY"},
               {"budget", Arguments::tr("The disk space for per-frame measurements and video."), "GB",
                QString::number(static_cast<double>(StorageSettings().budgetBytes) / 1e9)},
               {"video", Arguments::tr("Also store the video, at up to 50 fps.")},
               {"no-video", Arguments::tr("Stop storing the video of a resumed build.")},
               {"part", Arguments::tr("Name the part in this area. May be repeated; none clears a resumed build's."),
                "NAME=X,Y,W,H"},
               {"ignore",
                Arguments::tr("Measure nothing in this area. May be repeated; none clears a resumed build's."),
                "X,Y,W,H"},
               createRigOption(),
               createPlateOption(),
               {"exposure", Arguments::tr("Set the camera's exposure time."), "MICROSECONDS"},
               {"fps", Arguments::tr("Set the camera's frame rate, or override that of a stream or a file."), "RATE"},
               {"gain", Arguments::tr("Set the camera's gain, in its own unit."), "GAIN"},
               {"user", Arguments::tr("Log in to the stream, with the password in SPATTERSCOPE_STREAM_PASSWORD."),
                "NAME"},
               {"stream-ca", Arguments::tr("Trust these CA certificates for the stream instead of the system's."),
                "FILE"},
               {"unmonitored-timeout",
                Arguments::tr("Raise an alarm when a live source is not monitored for this long."), "SECONDS",
                QString::number(MonitorConfig().unmonitoredTimeoutS)},
               {"layers", Arguments::tr("The planned number of layers, so that the end of the build raises no alarm."),
                "N"},
               {"material", Arguments::tr("The material, for the build's record."), "TEXT"},
               {"powder-lot", Arguments::tr("The powder lot, for the build's record."), "TEXT"},
               {"parameter-set", Arguments::tr("The machine's parameter set, for the build's record."), "TEXT"},
               {"operator", Arguments::tr("The operator, for the build's record."), "NAME"}} +
           createBrokerOptions() + createWebhookOptions();
}

QList<QCommandLineOption> createMonitorMeasuringOptions()
{
    return {{"reference", Arguments::tr("For a VIDEO: the reference that it will be monitored with."), "REFERENCE"},
            {"model", Arguments::tr("For a VIDEO: the model that it will be monitored with."), "MODEL"},
            {"ignore", Arguments::tr("For a VIDEO: an area that monitoring will ignore. May be repeated."), "X,Y,W,H"}};
}

MonitorConfig parseMonitorMeasuringConfig(const Arguments& arguments)
{
    MonitorConfig config;
    config.camera.address = arguments.getPositional(0);
    config.detection.reference = loadOptionFile<ReferenceModel>(arguments, "reference");
    config.detection.model = loadOptionFile<TrainedModel>(arguments, "model");
    config.detection.regions.maskedAreas = parseRects(arguments, "ignore");
    applyRigOption(arguments, config);
    return config;
}

QList<QCommandLineOption> createBrokerOptions()
{
    return {
        {"mqtt", Arguments::tr("Publish to this broker: mqtts://HOST:PORT, or mqtt://HOST:PORT without TLS."),
         "ADDRESS"},
        {"mqtt-user", Arguments::tr("Log in to the broker, with the password in SPATTERSCOPE_MQTT_PASSWORD."), "NAME"},
        {"mqtt-ca", Arguments::tr("Trust these CA certificates for the broker instead of the system's."), "FILE"},
        {"machine", Arguments::tr("The machine's name, also in the MQTT topics; by default, this computer's."),
         "NAME"}};
}

std::optional<MqttBrokerSettings> parseBrokerSettings(const Arguments& arguments,
                                                      const std::optional<MqttBrokerSettings>& storedBroker)
{
    if (!arguments.hasOption("mqtt"))
        return std::nullopt;
    MqttBrokerSettings broker =
        runWithUsageErrors([&] { return MqttBrokerSettings::fromAddress(arguments.getString("mqtt")); });
    if (storedBroker && storedBroker->formatAddress() == broker.formatAddress())
        broker = *storedBroker;
    broker.machineName = storedBroker ? storedBroker->machineName : QSysInfo::machineHostName();
    broker.password = qEnvironmentVariable("SPATTERSCOPE_MQTT_PASSWORD");
    if (arguments.hasOption("mqtt-user"))
        broker.user = arguments.getStrings("mqtt-user").join("");
    if (arguments.hasOption("mqtt-ca"))
        broker.caFile = getAbsolutePath(arguments, "mqtt-ca");
    if (arguments.hasOption("machine"))
        broker.machineName = arguments.getString("machine");
    return broker;
}

MonitorConfig parseMonitorConfig(const Arguments& arguments)
{
    const QString directory = arguments.hasOption("build") ? arguments.getString("build") : QString();
    MonitorConfig config = BuildDatabase::isResumable(directory) ? MonitorConfig::loadFromBuild(directory)
                                                                 : MonitorConfig{.directory = directory};
    applyCameraOptions(arguments, config.camera);
    applyEvaluationOptions(arguments, config.detection);
    applyRigOption(arguments, config);
    applyPlateAndJobOptions(arguments, config);
    applyStorageOptions(arguments, config.storage);
    applyDetailOptions(arguments, config);
    if (arguments.hasOption("unmonitored-timeout"))
        config.unmonitoredTimeoutS = arguments.parseDouble("unmonitored-timeout");
    config.webhook = parseWebhookSettings(arguments);
    config.inactiveBroker = config.broker;
    config.broker = parseBrokerSettings(arguments, config.inactiveBroker);
    runWithUsageErrors([&] { config.validateFields(); });
    return config;
}

} // namespace spatter::cli
