#include "engine/training/ParameterSweep.h"

#include "engine/ml/Confounding.h"
#include "engine/ml/MatrixOperations.h"
#include "engine/training/ScoreCbor.h"
#include "engine/training/TrainingPipeline.h"

#include <QCborArray>
#include <QCborMap>

namespace spatter {
namespace {

ParameterSweep::Result validateSweepModel(const Dataset& dataset, const TrainingOptions& options,
                                          const TaskContext& task)
{
    const auto [model, validation] = validateModel(dataset, options, task);
    const Evaluation& evaluation = validation.crossValidation;
    if (evaluation.isEmpty())
        throw Error(
            Error::tr("A parameter sweep uses cross-validation, which requires at least two clips of a class."));
    return {dataset.features, model.spec.kind, evaluation.computeAccuracy(), evaluation.computeAccuracyInterval(),
            evaluation.computeBalancedAccuracy()};
}

} // namespace

std::vector<FeatureSettings> ParameterSweep::createFeatureGrid(FeatureSettings features, MeasurementMethod method,
                                                               const FixedValues& fixed)
{
    features.kind = getPaperFeatureKind(method);
    using Grids = std::vector<std::pair<int, int>>;
    const Grids grids = features.kind == FeatureKind::Polar ? Grids{{4, 4}, {8, 8}, {36, 8}, {36, 20}}
                                                            : Grids{{features.sectorCount, features.ringCount}};
    std::vector<FeatureSettings> combinations;
    for (const auto& [sectorCount, ringCount] : grids) {
        features.sectorCount = fixed.sectorCount.value_or(sectorCount);
        features.ringCount = fixed.ringCount.value_or(ringCount);
        for (const int windowFrameCount : {1, 4, 7, 10, 13}) {
            features.windowFrameCount = fixed.windowFrameCount.value_or(windowFrameCount);
            features.validateFields();
            if (!std::ranges::contains(combinations, features))
                combinations.push_back(features);
        }
    }
    return combinations;
}

ParameterSweep ParameterSweep::runSweep(const ClipSet& clipSet, const FeatureSettings& baseFeatures,
                                        TrainingOptions options, const TaskContext& task, const FixedValues& fixed)
{
    const std::vector<FeatureSettings> settings = createFeatureGrid(baseFeatures, clipSet.profile.method, fixed);
    if (clipSet.profile.method == MeasurementMethod::Points && (fixed.sectorCount || fixed.ringCount))
        throw Error(Error::tr("Sectors and rings apply only to streaks, and these clips are measured as points."));
    options.hyperparameters = {}; // They are specific to one kind of model.
    // This pass measures the videos, and is the only one that reports warnings.
    constexpr double measuringFraction = 0.2;
    const Dataset firstDataset = collectWindows(clipSet, settings.front(), task.createSubtask(0, measuringFraction));
    for (const ValidationWarning& warning : findConfounding(firstDataset.clips, firstDataset.captureConditions))
        task.reportWarning(warning.formatMessage());

    // A second step uses the cores while the first is in a sequential phase. Each further one would need more memory.
    TaskContext sweepTask = task.createSubtask(measuringFraction, 1);
    sweepTask.threadCount = std::clamp(std::min(task.threadCount, static_cast<int>(settings.size())), 1, 2);
    const TaskContext stepTask{(task.threadCount + sweepTask.threadCount - 1) / sweepTask.threadCount, task.stopToken};
    ParameterSweep sweep{std::vector<Result>(settings.size() * modelKinds.size())};
    runParallelFor(settings.size(), sweepTask, [&](std::size_t step) {
        const std::size_t index = settings.size() - 1 - step; // The finest grids take the longest.
        Dataset dataset = index == 0 ? firstDataset : collectWindows(clipSet, settings[index], stepTask);
        dataset.rows = removeZeroColumns(dataset.rows);
        TrainingOptions stepOptions = options;
        for (std::size_t kindIndex = 0; kindIndex < modelKinds.size(); ++kindIndex) {
            stepOptions.kind = modelKinds.at(kindIndex);
            sweep.results[index * modelKinds.size() + kindIndex] = validateSweepModel(dataset, stepOptions, stepTask);
        }
    });
    return sweep;
}

QCborValue ParameterSweep::toCbor() const
{
    QCborArray array;
    for (const auto& [features, kind, accuracy, interval, balancedAccuracy] : results)
        array.append(QCborMap{{"features", features.toCbor()},
                              {"model", modelKindNames.getName(kind)},
                              {"accuracy", accuracy},
                              {"low", interval.low},
                              {"high", interval.high},
                              {"balanced_accuracy", encodeScore(balancedAccuracy)}});
    return array;
}

ParameterSweep ParameterSweep::fromCbor(const QCborValue& value)
{
    ParameterSweep sweep;
    for (const auto entry : value.toArray())
        sweep.results.push_back({FeatureSettings::fromCbor(entry["features"].toMap()),
                                 modelKindNames.parseName(entry["model"].toString()),
                                 entry["accuracy"].toDouble(),
                                 {entry["low"].toDouble(), entry["high"].toDouble()},
                                 decodeScore(entry["balanced_accuracy"])});
    return sweep;
}

} // namespace spatter
