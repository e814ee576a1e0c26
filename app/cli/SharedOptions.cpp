#include "app/cli/SharedOptions.h"

#include "app/cli/RigOptions.h"

namespace spatter::cli {

namespace {

QCommandLineOption createOptionWithDefault(const QString& name, const QString& description, const QString& valueName,
                                           double defaultValue)
{
    return {name, Arguments::tr("%1 Default: %2.").arg(description).arg(defaultValue), valueName,
            QString::number(defaultValue)};
}

} // namespace

QList<QCommandLineOption> createProfileOptions()
{
    return {{"threshold", Arguments::tr("A gray level from 0 to 1, or auto (the default)."), "FRACTION", "auto"},
            {"region",
             Arguments::tr("The area around the zone that is searched for segments: WIDTHxHEIGHT, or full. "
                           "Default: 1052x640, more above 1080p."),
             "SIZE"},
            createRigOption()};
}

ProfileOverrides parseProfileOverrides(const Arguments& arguments)
{
    ProfileOverrides overrides;
    if (!arguments.isAuto("threshold"))
        overrides.threshold = arguments.parseDouble("threshold");
    overrides.isFullFrameRegion = arguments.hasOption("region") && arguments.getString("region") == "full";
    if (!overrides.isFullFrameRegion)
        overrides.regionPx = arguments.parseSize("region");
    runWithUsageErrors([&] { overrides.validateFields(); });
    return overrides;
}

QCommandLineOption createCameraOption()
{
    return {"camera",
            Arguments::tr("In a project with several camera rigs, the one with this name, id or WIDTHxHEIGHT."),
            "NAME"};
}

RigSelection parseRigSelection(const Arguments& arguments)
{
    RigSelection selection;
    if (arguments.hasOption("camera"))
        selection.nameOrId = arguments.getString("camera");
    if (arguments.hasOption("rig"))
        selection.getOverridingRig = std::bind_front(loadVideoRig, std::cref(arguments));
    return selection;
}

QList<QCommandLineOption> createClipSetOptions()
{
    return createProfileOptions() << createCameraOption();
}

RigClips loadRigClipsFromArguments(const Arguments& arguments, std::optional<MeasurementMethod> method,
                                   const TaskContext& task, const std::optional<RigId>& rigId)
{
    ProfileOverrides overrides = parseProfileOverrides(arguments);
    overrides.method = method;
    RigSelection selection = parseRigSelection(arguments);
    if (selection.nameOrId.isEmpty() && rigId)
        selection.nameOrId = rigId->text;
    RigClips rigClips = loadRigClips(arguments.getPositional(0), selection, task);
    rigClips.clipSet.profile = overrides.applyTo(rigClips.clipSet.profile);
    return rigClips;
}

QCommandLineOption createMethodOption()
{
    return {"method", Arguments::tr("streaks, points, or auto (the default) to detect it from the video."), "NAME",
            "auto"};
}

std::optional<MeasurementMethod> parseMeasurementMethod(const Arguments& arguments)
{
    return arguments.isAuto("method") ? std::nullopt
                                      : std::optional(arguments.parseEnum("method", measurementMethodNames));
}

QStringList collectInputPaths(const Arguments& arguments, const ClipSet& clipSet)
{
    QStringList inputPaths = arguments.getPositionals();
    for (const Clip& clip : clipSet.clips)
        inputPaths << clip.videoPath;
    return inputPaths;
}

QCommandLineOption createScaleOption()
{
    return {"scale", Arguments::tr("Millimetres per pixel. Default: the camera rig's."), "MM"};
}

std::optional<double> parseMmPerPx(const Arguments& arguments)
{
    if (!arguments.hasOption("scale"))
        return std::nullopt;
    runWithUsageErrors([&] {
        validateRange("--scale", arguments.parseDouble("scale"), CameraRig::minMmPerPx, CameraRig::maxMmPerPx);
    });
    return arguments.parseDouble("scale");
}

QCommandLineOption createGapOption()
{
    return createOptionWithDefault("gap", Arguments::tr("A longer pause in lasing is a gap."), "MS",
                                   1000 * defaultMaxJumpS);
}

double parseMaxJumpS(const Arguments& arguments)
{
    const FeatureSettings settings{.maxJumpS = arguments.parseDouble("gap") / 1000};
    runWithUsageErrors([&] { settings.validateFields(); });
    return settings.maxJumpS;
}

QList<QCommandLineOption> createFeatureWindowOptions()
{
    const FeatureSettings defaults;
    return {createOptionWithDefault("sectors", Arguments::tr("Polar sectors."), "N", defaults.sectorCount),
            createOptionWithDefault("rings", Arguments::tr("Polar rings."), "N", defaults.ringCount),
            createOptionWithDefault("window", Arguments::tr("Laser-on frames in a window."), "N",
                                    defaults.windowFrameCount),
            createGapOption(),
            {"zone-radius", Arguments::tr("Add the heated zone's radius as the last feature.")}};
}

FeatureSettings parseFeatureSettings(const Arguments& arguments)
{
    const FeatureSettings settings{.sectorCount = arguments.parseInteger("sectors"),
                                   .ringCount = arguments.parseInteger("rings"),
                                   .windowFrameCount = arguments.parseInteger("window"),
                                   .maxJumpS = parseMaxJumpS(arguments),
                                   .hasZoneRadius = arguments.hasOption("zone-radius")};
    runWithUsageErrors([&] { settings.validateFields(); });
    return settings;
}

QList<QCommandLineOption> createKOptions()
{
    return {
        {"k-max", Arguments::tr("The maximum distance of K. For frames, half the longer side by default."), "DISTANCE"},
        {"k-steps", Arguments::tr("The number of distances at which K is evaluated. Default: 32."), "N"},
        {"edge", Arguments::tr("Edge correction: none (the default), isotropic or translation."), "NAME"},
        {"unbiased", Arguments::tr("Divide by n(n−1) instead of n².")}};
}

KSettings parseKSettings(const Arguments& arguments, KSettings settings)
{
    if (arguments.hasOption("k-max") || settings.maxDistance == 0)
        settings.maxDistance = arguments.parseDouble("k-max");
    if (arguments.hasOption("k-steps"))
        settings.stepCount = arguments.parseInteger("k-steps");
    if (arguments.hasOption("edge"))
        settings.edgeCorrection = arguments.parseEnum("edge", edgeCorrectionNames);
    settings.isUnbiased = settings.isUnbiased || arguments.hasOption("unbiased");
    runWithUsageErrors([&] { settings.validateFields(); });
    return settings;
}

} // namespace spatter::cli
