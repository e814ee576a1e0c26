#include "app/cli/Command.h"

#include "app/cli/Console.h"
#include "app/cli/MonitorOptions.h"
#include "app/cli/SharedOptions.h"
#include "engine/monitor/MonitorMeasurer.h"
#include "engine/monitor/SourceRig.h"
#include "engine/project/Sharding.h"
#include "engine/storage/DiskCache.h"

#include <QDir>
#include <QJsonObject>

namespace spatter::cli {
namespace {

Shard parseShard(const Arguments& arguments)
{
    const std::vector<double> numbers = arguments.parseDoubles("shard", '/', 2);
    const auto isPositiveInteger = [](double number) {
        return number >= 1 && number <= 1e6 && number == std::floor(number);
    };
    if (!std::ranges::all_of(numbers, isPositiveInteger) || numbers[0] > numbers[1])
        throw UsageError(
            Command::tr("--shard takes I/N, with I from 1 to N, not \"%1\".").arg(arguments.getString("shard")));
    return {static_cast<int>(numbers[0]) - 1, static_cast<int>(numbers[1])};
}

bool isVideoPath(const QString& path)
{
    const QFileInfo file(path);
    return file.isDir() ||
           QDir::match(getRecordingPatterns() + getImagePatterns() + getArrayPatterns(), file.fileName());
}

/// Returns the clips of the table or project in the first positional argument.
ClipSet calibrateShardClips(const Arguments& arguments, Shard shard, const TaskContext& task)
{
    for (const QCommandLineOption& option : createMonitorMeasuringOptions())
        if (const QString name = option.names().constFirst(); arguments.hasOption(name))
            throw UsageError(Command::tr("--%1 requires a video, not a clip table or a project.").arg(name));
    const std::optional<MeasurementMethod> method = parseMeasurementMethod(arguments);
    calibrateClipSet(arguments.getPositional(0), shard, task);
    return loadClipSetFromArguments(arguments, method, task.createSubtask(1, 1));
}

/// Returns the whole video in the first positional argument, once for each profile that `monitor` measures it with.
/// Without a reference or model, the profile is also that of the commands that print measurements.
std::vector<ClipSet> calibrateShardVideo(const Arguments& arguments, const TaskContext& task)
{
    if (arguments.hasOption("camera"))
        throw UsageError(Command::tr("--camera requires a project, not a video."));
    for (const char* storedProfileOption : {"reference", "model"})
        for (const char* overrideOption : {"threshold", "region", "method"})
            arguments.validateMutuallyExclusive({storedProfileOption, overrideOption});
    ProfileOverrides overrides = parseProfileOverrides(arguments);
    overrides.method = parseMeasurementMethod(arguments);
    const MonitorConfig config = parseMonitorMeasuringConfig(arguments);

    const QString path = arguments.getPositional(0);
    TaskContext calibrationTask = task;
    calibrationTask.onWarning = {}; // Measuring reports the same warnings.
    CachedMeasurements video(path, calibrationTask);
    if (findMeasurementProfile(config.detection))
        validateSourceCompatibility(config.detection, video.getInfo());
    Calibration calibration = video.getCalibration(calibrationTask);
    calibration.profile = overrides.applyTo(selectMonitorProfile(config, calibration, path));
    std::vector<ClipSet> clipSets;
    std::ranges::transform(MonitorMeasurer(calibration, config.detection).listProfiles(), std::back_inserter(clipSets),
                           [&path](const MeasurementProfile& profile) { return ClipSet{{Clip{path}}, profile}; });
    return clipSets;
}

void runMeasureCommand(const Arguments& arguments, const TaskContext& task)
{
    const Shard shard = parseShard(arguments);
    const TaskContext calibrationTask = task.createSubtask(0, 0.1);
    const std::vector<ClipSet> clipSets = isVideoPath(arguments.getPositional(0))
                                              ? calibrateShardVideo(arguments, calibrationTask)
                                              : std::vector{calibrateShardClips(arguments, shard, calibrationTask)};
    ShardResult total;
    for (std::size_t index = 0; index < clipSets.size() && !arguments.hasOption("calibrate-only"); ++index) {
        const ShardResult result =
            measureShard(clipSets[index], shard, task.createSubtask(0.1, 1).createStepSubtask(index, clipSets.size()));
        total = {result.frameCount, std::max(total.measuredFrameCount, result.measuredFrameCount)};
    }
    printOutput(QJsonObject{{"frames", qint64{total.frameCount}},
                            {"measured", qint64{total.measuredFrameCount}},
                            {"cache", cache::getDirectory()}});
}

} // namespace

std::vector<Command> createShardCommands()
{
    return {{"measure",
             {"CLIPS|VIDEO"},
             Command::tr("Measure the uncached frames, or one shard of them, for later commands."),
             createClipSetOptions() + createMonitorMeasuringOptions() +
                 QList<QCommandLineOption>{
                     {"shard", Command::tr("Measure shard I of N equal shards, counted from 1."), "I/N", "1/1"},
                     {"calibrate-only", Command::tr("Only index and calibrate, so that the shards need not.")},
                     createMethodOption()},
             runMeasureCommand}};
}

} // namespace spatter::cli
