#include "app/cli/Command.h"

#include "app/cli/Console.h"
#include "app/cli/LaserOption.h"
#include "app/cli/OutputOption.h"
#include "app/cli/SharedOptions.h"
#include "app/report/ComparisonFormatter.h"
#include "app/report/ComparisonReport.h"
#include "app/report/ProcessMapFigure.h"
#include "app/report/TrajectoryFigure.h"
#include "engine/compare/SampleSize.h"
#include "engine/core/OutputFile.h"
#include "engine/project/SavedComparisons.h"
#include "engine/storage/CsvTable.h"
#include "engine/training/ClipPredictions.h"
#include "engine/training/ModelStore.h"
#include "engine/training/StudyTables.h"
#include "widgets/chart/FigureExport.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

#include <ranges>

namespace spatter::cli {
namespace {

ComparisonSettings loadSavedComparison(const QString& path, const QString& name)
{
    QStringList names;
    for (const ComparisonSettings& saved : loadComparisons(Project(path, Project::Access::Read))) {
        if (saved.name.compare(name, Qt::CaseInsensitive) == 0)
            return saved;
        names << saved.name;
    }
    throw Error(
        path,
        Command::tr("The project has no comparison \"%1\". Available comparisons: %2.").arg(name, names.join(", ")));
}

void parseGrouping(const Arguments& arguments, ComparisonSettings& settings)
{
    QStringList columns = arguments.getStrings("group-by");
    std::ranges::transform(columns, columns.begin(), normalizeColumnName);
    if (columns.size() > 2 || columns.contains(QString()) || columns.removeDuplicates() > 0)
        throw UsageError(Command::tr("--group-by takes one column, or two different ones if it is repeated."));
    if (columns.removeOne("label"))
        columns.prepend({});
    settings.groupBy = columns.first();
    settings.secondGroupBy = columns.value(1);
}

/// Parses the comparison settings. Explicit options override those of the comparison named by --saved.
ComparisonSettings parseComparisonSettings(const Arguments& arguments)
{
    ComparisonSettings settings = arguments.hasOption("saved")
                                      ? loadSavedComparison(arguments.getPositional(0), arguments.getString("saved"))
                                      : ComparisonSettings();
    if (arguments.hasOption("reference") || !arguments.hasOption("saved"))
        settings.referenceGroup = arguments.getString("reference");
    if (arguments.hasOption("group-by"))
        parseGrouping(arguments, settings);
    if (arguments.hasOption("detect"))
        settings.targetChangePercent = arguments.parseDouble("detect");
    runWithUsageErrors([&] {
        validateRange("--detect", settings.targetChangePercent, ComparisonSettings::minTargetChangePercent,
                      ComparisonSettings::maxTargetChangePercent);
    });
    if (arguments.hasOption("map-value"))
        settings.mapValue = normalizeColumnName(arguments.getString("map-value"));
    if (arguments.hasOption("replicate"))
        settings.replicate = arguments.isAuto("replicate")
                                 ? std::nullopt
                                 : std::optional(arguments.parseEnum("replicate", replicateNames));
    if (arguments.hasOption("scale"))
        settings.mmPerPx = parseMmPerPx(arguments);
    const KSettings k = parseKSettings(arguments, {{0, 0, 1, 1},
                                                   settings.maxDistancePx.value_or(1),
                                                   settings.stepCount,
                                                   settings.edgeCorrection,
                                                   settings.isUnbiased});
    settings.maxDistancePx = arguments.hasOption("k-max") ? k.maxDistance : settings.maxDistancePx;
    std::tie(settings.stepCount, settings.edgeCorrection, settings.isUnbiased) =
        std::tie(k.stepCount, k.edgeCorrection, k.isUnbiased);
    if (arguments.hasOption("k-variant"))
        settings.kOptions.variant = arguments.parseEnum("k-variant", KOptions::variantNames);
    if (arguments.hasOption("k-lag"))
        settings.kOptions.lagFrames = arguments.parseInteger("k-lag");
    runWithUsageErrors([&] { settings.kOptions.validateFields(); });

    return settings;
}

QJsonObject toJson(const Comparison& comparison, const Comparison::Contrast& contrast)
{
    QJsonArray distances;
    for (const auto& [first, last] : findSignificantStepRanges(contrast.curve))
        distances.append(QJsonArray{comparison.grid.computeDistance(first), comparison.grid.computeDistance(last)});
    return {{"label", comparison.design.groups[contrast.group].name},
            {"significant", contrast.isSignificant()},
            {"k_significant", contrast.curve.isZeroExcluded()},
            {"k_distances_px", distances},
            {"count_significant", contrast.logSpatterQuantity.isZeroExcluded()},
            {"count_ratio", std::exp(contrast.logSpatterQuantity.mean[0])},
            {"count_ratio_interval",
             QJsonArray{std::exp(contrast.logSpatterQuantity.low[0]), std::exp(contrast.logSpatterQuantity.high[0])}}};
}

/// Returns null if `trajectories` has no results.
QJsonValue toJson(const Comparison& comparison, const TrajectoryComparison& trajectories)
{
    QJsonObject json;
    for (const auto& [metric, bands, p] : trajectories.results) {
        QJsonArray values;
        for (const Band& band : bands)
            values << band.mean[band.mean.size() / 2];
        json[trajectoryMetricNames.getName(metric)] =
            QJsonObject{{"title", formatTrajectoryMetricTitle(metric, comparison, trajectories)},
                        {metric == TrajectoryMetric::Rate ? "means" : "medians", values},
                        {"p", p ? *p : QJsonValue()}};
    }
    return json.isEmpty() ? QJsonValue() : json;
}

QJsonArray listEffects(const Comparison& comparison)
{
    QJsonArray effects;
    for (const Comparison::Effect& effect :
         comparison.tests ? comparison.tests->effects : std::vector<Comparison::Effect>()) {
        const std::array names{comparison.settings.groupBy.isEmpty() ? QString("label") : comparison.settings.groupBy,
                               comparison.settings.secondGroupBy, QString("interaction")};
        const Anova& anova = effect.spatterQuantity.anova;
        effects << QJsonObject{{"effect", names.at(static_cast<std::size_t>(effect.kind))},
                               {"p", effect.computePValue()},
                               {"p_k", effect.curve.pValue},
                               {"p_count", effect.spatterQuantity.pValue},
                               {"f_k", effect.curve.anova.computeMaxF()},
                               {"f_count", anova.computeMaxF()},
                               {"df_count", QJsonArray{anova.groupDegreesOfFreedom, anova.errorDegreesOfFreedom}}};
    }
    return effects;
}

/// Returns null without tests.
QJsonValue describeSampleSize(const Comparison& comparison)
{
    if (!comparison.tests)
        return {};
    const SampleSize sampleSize(comparison);
    const std::optional<int> requiredCount =
        sampleSize.findRequiredReplicateCount(comparison.settings.targetChangePercent / 100);
    return QJsonObject{
        {"change_percent", comparison.settings.targetChangePercent},
        {"replicates", requiredCount ? *requiredCount : QJsonValue()},
        {"detectable_percent", 100 * sampleSize.computeDetectableChange(sampleSize.getRecordedReplicateCount())}};
}

QJsonObject toJson(const Comparison& comparison)
{
    const ExperimentDesign& design = comparison.design;
    const std::optional<Comparison::Tests>& tests = comparison.tests;
    QJsonArray groups;
    for (const ExperimentDesign::Group& group : design.groups)
        groups << QJsonObject{{"label", group.name},
                              {"clips", qint64{std::ssize(group.clipIndices)}},
                              {"replicates", qint64{std::ssize(group.replicates)}}};
    QJsonArray contrasts;
    for (const Comparison::Contrast& contrast : tests ? tests->contrasts : std::vector<Comparison::Contrast>())
        contrasts << toJson(comparison, contrast);
    return {{"p", tests ? tests->computePValue() : QJsonValue()},
            {"p_k", tests ? tests->curve.pValue : QJsonValue()},
            {"p_count", tests ? tests->spatterQuantity.computeParametricPValue() : QJsonValue()},
            {"contrasts", contrasts},
            {"effects", listEffects(comparison)},
            {"sample_size", describeSampleSize(comparison)},
            {"measuring_options", ComparisonFormatter(comparison).formatMeasuringOption()},
            {"groups", groups},
            {"reference", design.groups.empty() ? QJsonValue() : design.groups[design.referenceIndex].name},
            {"replicate", replicateNames.getName(design.replicate)},
            {"confirmed_by_layer", design.layerDesign != nullptr},
            {"blocked", design.blocking != Blocking::None},
            {"method", measurementMethodNames.getName(comparison.clipSet.profile.method)},
            {"k_variant", comparison.isStreakMethod()
                              ? QJsonValue()
                              : KOptions::variantNames.getName(comparison.settings.kOptions.variant)},
            {"summary", ComparisonFormatter(comparison).formatResult()},
            {"notes", QJsonArray::fromStringList(design.notes)}};
}

/// Returns the value of --rig, quoted for a shell, that selects the camera rig of the compared clips. It is empty for
/// the rigs that are saved beside a table's videos.
QString formatRigArgument(const Arguments& arguments)
{
    if (!arguments.hasOption("rig") && !Project::isProjectFile(arguments.getPositional(0)))
        return {};
    QString path = arguments.hasOption("rig") ? arguments.getString("rig") : arguments.getPositional(0);
    return '\'' + path.replace('\'', R"('\'')") + '\'';
}

/// Returns the predictions of --model, or else of the project's model in use.
ClipPredictions predictComparedClips(const Arguments& arguments, const ClipSet& clipSet, const TaskContext& task)
{
    if (arguments.hasOption("model"))
        return ClipPredictions::predictClips(TrainedModel::loadFile(arguments.getString("model")), {}, clipSet, task);
    if (Project::isProjectFile(arguments.getPositional(0))) {
        const Project project(arguments.getPositional(0), Project::Access::Read);
        if (const Id version = loadActiveModelVersion(project);
            std::ranges::contains(project.listModelVersions(), version))
            return ClipPredictions::predictClips(loadModel(project, version), loadModelReport(project, version),
                                                 clipSet, task);
    }
    throw Error(arguments.getPositional(0), Command::tr("The predicted class needs a model. Name one with --model."));
}

/// Throws if --map or --map-value asks for a map that `map` cannot draw.
void validateMapOptions(const Arguments& arguments, const ProcessMapFigure& map, const ComparisonSettings& settings)
{
    if (arguments.hasOption("map") && !map.getUnavailableReason().isEmpty())
        throw Error(map.getUnavailableReason());
    if (arguments.hasOption("map-value") && map.findValueKey() != settings.mapValue)
        throw UsageError(Command::tr("--map-value takes one of %1, not \"%2\".")
                             .arg((map.listValues() | std::views::keys | std::ranges::to<QStringList>()).join(", "),
                                  settings.mapValue));
}

QByteArray renderProcessMap(const Figure& figure, const std::optional<cv::Size>& sizeMm, OutputKind kind)
{
    if (figure.panels.empty())
        throw Error(figure.caption);
    constexpr double columnWidthMm = 85;
    return renderFigure(figure,
                        sizeMm ? QSizeF(sizeMm->width, sizeMm->height)
                               : QSizeF(columnWidthMm, computePreferredHeightMm(figure, columnWidthMm)),
                        kind);
}

/// Returns the format of --map. Throws if it, or --map-size, is invalid.
OutputKind parseMapKind(const Arguments& arguments)
{
    if (const std::optional<cv::Size> size = arguments.parseSize("map-size"))
        for (const int sideMm : {size->width, size->height})
            runWithUsageErrors([sideMm] { validateRange("--map-size", sideMm, 30, 400); });
    const std::optional<OutputKind> kind =
        arguments.hasOption("map") ? findFigureKind(QFileInfo(arguments.getString("map")).suffix()) : OutputKind::Pdf;
    if (!kind)
        throw UsageError(Command::tr("--map needs a file name that ends in .pdf, .svg, .png or .csv."));
    return *kind;
}

void runCompareCommand(const Arguments& arguments, const TaskContext& task)
{
    ComparisonSettings settings = parseComparisonSettings(arguments);
    const QString reportPath = arguments.hasOption("report") ? arguments.getString("report") : QString();
    if (!reportPath.isEmpty())
        runWithUsageErrors([&] { static_cast<void>(Report::getOutputKind(reportPath)); });
    const OutputKind mapKind = parseMapKind(arguments);
    const auto [rig, clipSet] = loadRigClipsFromArguments(arguments, parseMeasurementMethod(arguments),
                                                          task.createSubtask(0, 0.05), settings.rigId);
    settings.mmPerPx = settings.mmPerPx ? settings.mmPerPx : rig.findMmPerPx();
    if (arguments.hasOption("k-variant") && clipSet.profile.method == MeasurementMethod::Streaks)
        task.reportWarning(
            Command::tr("--k-variant is ignored: these videos show streaks, which are compared by their length."));
    std::optional<OutputFile> reportFile;
    if (!reportPath.isEmpty())
        reportFile.emplace(reportPath, Report::getOutputKind(reportPath), collectInputPaths(arguments, clipSet));
    const std::optional<OutputFile> mapFile = createOutputFile(arguments, "map", mapKind, clipSet);
    const std::optional<OutputFile> clipTableFile = createOutputFile(arguments, "clip-table", OutputKind::Csv, clipSet);
    const std::optional<OutputFile> frameTableFile =
        createOutputFile(arguments, "frame-table", OutputKind::Csv, clipSet);

    const bool hasLaterSteps = arguments.hasOption("flights") || reportFile;
    const Comparison comparison = ComparisonRunner().runComparison(applyLaserOption(arguments, clipSet, task), settings,
                                                                   task.createSubtask(0.05, hasLaterSteps ? 0.6 : 1));
    const ProcessMapFigure map(comparison);
    validateMapOptions(arguments, map, settings);
    const TrajectoryComparison trajectories =
        hasLaterSteps || (mapFile && map.isTrackingRequired())
            ? TrajectoryComparison::compareTrajectories(
                  comparison, computeTrajectorySummaries(comparison.clipSet, task.createSubtask(0.6, 0.75)))
            : TrajectoryComparison();
    const ClipPredictions predictions =
        (mapFile || reportFile) && map.isPredictionRequired()
            ? predictComparedClips(arguments, comparison.clipSet, task.createSubtask(0.75, 0.75))
            : ClipPredictions();
    if (mapFile)
        mapFile->writeContent(
            renderProcessMap(map.createFigure(&trajectories, &predictions), arguments.parseSize("map-size"), mapKind));
    if (clipTableFile)
        clipTableFile->writeContent(formatClipValueTable(comparison));
    if (frameTableFile)
        frameTableFile->writeContent(formatFrameValueTable(comparison, task.createSilentCopy()));
    if (reportFile)
        reportFile->writeContent(
            createComparisonReport(comparison,
                                   ThresholdSensitivity::fromComparison(comparison, task.createSubtask(0.75, 1)),
                                   trajectories, &predictions)
                .renderForPath(reportPath));
    for (const QString& note : comparison.design.notes)
        task.reportWarning(note);
    if (!comparison.tests)
        task.reportWarning(comparison.design.untestableReason);
    QJsonObject json = toJson(comparison);
    json["measuring_command"] = ComparisonFormatter(comparison).formatMeasuringCommand(formatRigArgument(arguments));
    if (arguments.hasOption("flights")) {
        json["flights"] = toJson(comparison, trajectories);
        if (trajectories.results.empty())
            task.reportWarning(trajectories.unavailableReason);
    }
    printOutput(json);
}

} // namespace

std::vector<Command> createCompareCommands()
{
    const QList<QCommandLineOption> options{
        {"reference", Command::tr("The group that the others are contrasted with."), "LABEL"},
        {"report", Command::tr("Write the figures, tables and methods to a .pdf or .html file."), "FILE"},
        {"saved", Command::tr("Start from the comparison of this name in the project."), "NAME"},
        {"group-by",
         Command::tr("Group by this column, or by laser, not by the label. Repeat it for a factorial study, whose "
                     "groups are named like 200/500."),
         "COLUMN"},
        {"detect", Command::tr("The change in the count for which the sample size is given. Default: 10."), "PERCENT"},
        {"map", Command::tr("Write the process map to a .pdf, .svg, .png or .csv file."), "FILE"},
        {"map-value",
         Command::tr("What colours the map: spatters, hull_area, half_distance, flight_speed, predicted_class, a "
                     "column of numbers, and others."),
         "NAME"},
        {"map-size", Command::tr("The size of the map in mm. Default: 85 wide."), "WxH"},
        {"model", Command::tr("The model for predicted_class. Default: the project's model in use."), "MODEL"},
        {"clip-table", Command::tr("Write each clip's columns, means and mean curve to a CSV file."), "FILE"},
        {"frame-table", Command::tr("Write each laser-on frame's values and curve to a CSV file."), "FILE"},
        {"replicate",
         Command::tr("layer, specimen, build, clip, or auto (the default): the build or specimen where each belongs to "
                     "one group, else the layer."),
         "UNIT"},
        createScaleOption(),
        {"flights", Command::tr("Also compare the spatters' ejection rate, speed, angle, size and lifetime.")},
        {"k-variant", Command::tr("For points: plain (the default), size, brightness or space-time."), "NAME"},
        {"k-lag",
         Command::tr("The maximum time lag of the space-time K, in frames. Default: %1.").arg(KOptions().lagFrames),
         "N"},
        createMethodOption(),
        createLaserOption()};
    return {{"compare",
             {"CLIPS"},
             Command::tr("Test whether groups of clips differ, and where."),
             options + createKOptions() + createClipSetOptions(),
             runCompareCommand}};
}

} // namespace spatter::cli
