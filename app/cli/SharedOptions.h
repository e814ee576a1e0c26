#pragma once

#include "app/cli/Arguments.h"
#include "engine/features/FeatureSettings.h"
#include "engine/project/RecordingCatalog.h"
#include "engine/stats/RipleyK.h"

namespace spatter::cli {

// Options shared by several commands, each beside the function that parses it.

/// Includes --rig, which `loadVideoRig` and `parseRigSelection` parse.
[[nodiscard]] QList<QCommandLineOption> createProfileOptions();
[[nodiscard]] ProfileOverrides parseProfileOverrides(const Arguments& arguments);

[[nodiscard]] QCommandLineOption createCameraOption();
/// Parses --camera and --rig. The result refers to `arguments`.
[[nodiscard]] RigSelection parseRigSelection(const Arguments& arguments);

[[nodiscard]] QList<QCommandLineOption> createClipSetOptions();
/// Loads the clips named by the first positional argument and applies the profile options. --camera overrides `rigId`.
[[nodiscard]] RigClips loadRigClipsFromArguments(const Arguments& arguments, std::optional<MeasurementMethod> method,
                                                 const TaskContext& task, const std::optional<RigId>& rigId = {});
[[nodiscard]] inline ClipSet loadClipSetFromArguments(const Arguments& arguments,
                                                      std::optional<MeasurementMethod> method, const TaskContext& task)
{
    return loadRigClipsFromArguments(arguments, method, task).clipSet;
}
[[nodiscard]] QCommandLineOption createMethodOption();
/// Returns `std::nullopt` for automatic selection.
[[nodiscard]] std::optional<MeasurementMethod> parseMeasurementMethod(const Arguments& arguments);

/// Returns the positional arguments and the video paths of `clipSet`, which no output may overwrite.
[[nodiscard]] QStringList collectInputPaths(const Arguments& arguments, const ClipSet& clipSet);

[[nodiscard]] QCommandLineOption createScaleOption();
[[nodiscard]] std::optional<double> parseMmPerPx(const Arguments& arguments);

[[nodiscard]] QCommandLineOption createGapOption();
[[nodiscard]] double parseMaxJumpS(const Arguments& arguments);

[[nodiscard]] QList<QCommandLineOption> createFeatureWindowOptions();
[[nodiscard]] FeatureSettings parseFeatureSettings(const Arguments& arguments);

[[nodiscard]] QList<QCommandLineOption> createKOptions();
/// Returns `settings` with the K options applied. --k-max is required if `settings` has no maximum distance.
[[nodiscard]] KSettings parseKSettings(const Arguments& arguments, KSettings settings);

} // namespace spatter::cli
