#include "engine/ml/Training.h"

#include "engine/core/Limits.h"
#include "engine/core/NumberParsing.h"
#include "engine/features/FeatureReduction.h"
#include "engine/ml/Confounding.h"
#include "engine/ml/FoldAssignment.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <functional>

namespace spatter {
namespace {

constexpr int excludedClass = -1;
constexpr int crossValidationTreeCount = 100;

/// Returns a model with its settings and classes, but no fitted parameters.
TrainedModel createUntrainedModel(const Dataset& dataset, const TrainingOptions& options)
{
    const QStringList labels = collectLabels(dataset.clips);
    TrainedModel model{dataset.profile,
                       dataset.features,
                       options.hyperparameters.applyTo(
                           ModelSpec::createDefault(options.kind.value_or(getDefaultModelKind(dataset.features)))),
                       labels,
                       {},
                       dataset.isSimulated};
    if (options.kind == ModelKind::OneClass) {
        model.classes = QStringList{"normal", "anomaly"};
        model.goodLabels = options.goodLabels.isEmpty() && labels.size() == 1 ? labels : options.goodLabels;
        if (model.goodLabels.isEmpty())
            throw Error(
                Error::tr(
                    "A one-class model is trained on good clips only. Specify which of these labels are good: %1.")
                    .arg(labels.join(", ")));
        for (const QString& label : model.goodLabels)
            if (!labels.contains(label))
                throw Error(
                    Error::tr("No clip has the label \"%1\". The labels are: %2.").arg(label, labels.join(", ")));
    } else if (labels.size() < 2) {
        throw Error(Error::tr("Training requires clips of at least two classes; found %1. To train on good clips only, "
                              "use a one-class model.")
                        .arg(labels.size()));
    }
    validateRange(Error::tr("The number of classes"), static_cast<double>(model.classes.size()), 2,
                  limits::maxClassCount);
    return model;
}

/// Returns the search grid of `kind` over the hyperparameters that are not fixed.
std::vector<ModelSpec> createSearchSpecs(ModelKind kind, const FixedHyperparameters& fixed)
{
    std::vector<ModelSpec> specs;
    for (const ModelSpec& spec : ModelSpec::createSearchGrid(kind))
        if (!std::ranges::contains(specs, fixed.applyTo(spec)))
            specs.push_back(fixed.applyTo(spec));
    return specs;
}

/// Selects, fits and evaluates a dataset's rows by clip.
class Trainer {
public:
    using ClipFilter = std::function<bool(int clip)>;

    Trainer(const Dataset& dataset, const TrainedModel& model)
        : m_dataset(dataset), m_model(model), m_samples{dataset.rows, {}, static_cast<int>(model.classes.size())},
          m_classOfClip(dataset.clips.size(), excludedClass)
    {
        for (const SampleOrigin& origin : dataset.origins) {
            if (m_classOfClip[origin.clip] == excludedClass)
                m_classOfClip[origin.clip] = *model.findClassIndex(dataset.clips[origin.clip].label);
            m_samples.classes.push_back(m_classOfClip[origin.clip]);
        }
    }

    /// Returns each clip's class, or `excludedClass` for a clip that fails `filter` or has no window.
    [[nodiscard]] std::vector<int> selectClipClasses(const ClipFilter& filter) const
    {
        std::vector<int> classes = m_classOfClip;
        for (int clip = 0; clip < std::ssize(classes); ++clip)
            classes[clip] = filter(clip) ? classes[clip] : excludedClass;
        return classes;
    }

    /// Returns the rows of the clips that pass `filter`, at least `spacing` frames apart.
    [[nodiscard]] std::vector<int> selectClipRows(const ClipFilter& filter, int spacing = 1) const
    {
        std::vector<int> rows;
        for (int row = 0; row < m_samples.rows.rows; ++row) {
            const SampleOrigin& origin = m_dataset.origins[row];
            const SampleOrigin* previous = rows.empty() ? nullptr : &m_dataset.origins[rows.back()];
            if (filter(origin.clip) && (previous == nullptr || previous->clip != origin.clip ||
                                        previous->laser != origin.laser || origin.frame - previous->frame >= spacing))
                rows.push_back(row);
        }
        return rows;
    }

    /// Windows that share three quarters of their frames are redundant, so training uses one of them.
    [[nodiscard]] std::vector<int> selectTrainingRows(const ClipFilter& filter) const
    {
        return selectClipRows(filter, (m_dataset.features.windowFrameCount + 2) / 4);
    }

    [[nodiscard]] auto fitClassifiers(const ClipFilter& filter, std::span<const ModelSpec> specs,
                                      const TaskContext& task) const
    {
        return Classifier::fitClassifiers(selectSamples(selectTrainingRows(filter)), specs, task);
    }

    [[nodiscard]] LabeledSamples selectSamples(std::span<const int> rows) const { return m_samples.selectSubset(rows); }

    [[nodiscard]] Evaluation evaluatePredictions(std::span<const int> rows,
                                                 const std::vector<Prediction>& predictions) const
    {
        Evaluation evaluation(m_model.classes);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const SampleOrigin& origin = m_dataset.origins[rows[index]];
            evaluation.addPrediction(origin.clip, origin.frame, m_samples.classes[rows[index]],
                                     predictions[index].classIndex, origin.laser);
        }
        return evaluation;
    }

    [[nodiscard]] WindowScores createWindowScores(std::span<const int> rows, const cv::Mat& probabilities) const
    {
        WindowScores scores{std::vector<FrameIndex>(rows.size()), probabilities};
        std::ranges::transform(rows, scores.frames.begin(), [this](int row) { return m_dataset.origins[row].frame; });
        return scores;
    }

    /// Sets the test results of `validation` from the clips that pass `filter`.
    void testModel(const TrainedModel& model, const ClipFilter& filter, Validation& validation) const
    {
        const std::vector<int> rows = selectClipRows(filter);
        const cv::Mat scores = rows.empty() ? cv::Mat() : model.classifier->computeScores(selectSamples(rows).rows);
        validation.test = evaluatePredictions(rows, model.calibration.computePredictions(scores));
        validation.testScores = createWindowScores(rows, model.calibration.computeProbabilityMatrix(scores));
    }

private:
    const Dataset& m_dataset;
    const TrainedModel& m_model;
    LabeledSamples m_samples;
    std::vector<int> m_classOfClip;
};

void validateClassesHaveWindows(const TrainedModel& model, std::span<const int> classOfClip)
{
    const auto requiredClassCount = model.spec.kind == ModelKind::OneClass ? 1 : model.classes.size();
    for (int index = 0; index < requiredClassCount; ++index)
        if (std::ranges::count(classOfClip, index) == 0)
            throw Error(Error::tr("Class \"%1\" has no training clip with %2 consecutive laser-on frames. Label more "
                                  "frames, or choose a shorter window.")
                            .arg(model.classes[index], QString::number(model.features.windowFrameCount)));
}

/// Sets the `spec` and `calibration` of `model` by cross-validation on the clips whose class is not `excludedClass`.
Validation crossValidate(const Trainer& trainer, const FoldAssignment& folds, std::span<const int> classOfClip,
                         std::span<const ModelSpec> specs, int treeCount, TrainedModel& model, const TaskContext& task)
{
    Validation validation{folds.unit, folds.foldCount};
    if (folds.foldCount == 0)
        return validation;
    std::vector<ModelSpec> foldSpecs(specs.begin(), specs.end());
    for (ModelSpec& spec : foldSpecs)
        spec.treeCount = treeCount;

    std::vector<int> rows;
    std::vector<int> classes;
    std::vector<cv::Mat> scores(specs.size());
    for (int fold = 0; fold < folds.foldCount; ++fold) {
        const auto classifiers = trainer.fitClassifiers(
            [&](int clip) { return classOfClip[clip] != excludedClass && folds.foldOfClip[clip] != fold; }, foldSpecs,
            task.createStepSubtask(fold, folds.foldCount));
        const std::vector<int> heldOut =
            trainer.selectClipRows([&](int clip) { return folds.foldOfClip[clip] == fold; });
        const LabeledSamples samples = trainer.selectSamples(heldOut);
        rows.insert(rows.end(), heldOut.begin(), heldOut.end());
        classes.insert(classes.end(), samples.classes.begin(), samples.classes.end());
        runParallelFor(specs.size(), task.createSilentCopy(), [&](std::size_t spec) {
            scores[spec].push_back(classifiers[spec]->computeScores(samples.rows));
        });
    }

    for (std::size_t spec = 0; spec < specs.size(); ++spec) {
        const SoftmaxCalibration calibration = SoftmaxCalibration::fitScores(scores[spec], classes, specs[spec].kind);
        Evaluation evaluation = trainer.evaluatePredictions(rows, calibration.computePredictions(scores[spec]));
        const Score score = evaluation.computeBalancedAccuracy();
        if (specs.size() > 1)
            validation.gridSearchResults.push_back({specs[spec], evaluation.computeAccuracy(), score});
        if (spec == 0 || score.value > validation.crossValidation.computeBalancedAccuracy().value) {
            validation.crossValidation = std::move(evaluation);
            validation.crossValidationScores =
                trainer.createWindowScores(rows, calibration.computeProbabilityMatrix(scores[spec]));
            model.spec = specs[spec];
            model.calibration = calibration;
        }
    }
    return validation;
}

std::vector<ValidationWarning> collectValidationWarnings(const Dataset& dataset, std::span<const int> classOfClip)
{
    std::vector<ValidationWarning> warnings = findConfounding(dataset.clips, dataset.captureConditions);
    std::vector<Clip> usedClips;
    for (std::size_t index = 0; index < dataset.clips.size(); ++index) {
        const Clip& clip = dataset.clips[index];
        if (classOfClip[index] != excludedClass)
            usedClips.push_back(clip);
        else if (!isMarkedTest(clip))
            warnings.push_back(
                {ValidationWarning::Kind::ShortClip, clip.videoPath, QString::number(clip.frames.first)});
    }
    std::ranges::copy(findLabelingWarnings(usedClips), std::back_inserter(warnings));
    return warnings;
}

/// Fits the novelty detector and the energy regressor of `model`.
void fitAuxiliaryModels(const Dataset& dataset, std::span<const int> rows, LabeledSamples samples,
                        const FoldAssignment& folds, TrainedModel& model)
{
    std::vector<int> foldOfRow;
    std::vector<double> energyOfRow;
    for (const int row : rows) {
        const int clip = dataset.origins[row].clip;
        foldOfRow.push_back(folds.foldOfClip[clip]);
        energyOfRow.push_back(parseNumber(dataset.clips[clip].columns.value(column::energyDensity)).value_or(0));
    }
    samples.rows = reduceFeatures(samples.rows, dataset.features);
    model.noveltyDetector = NoveltyDetector::fitDetector(samples, foldOfRow);
    model.energyRegressor = EnergyRegressor::fitRegressor(samples.rows, energyOfRow, foldOfRow);
}

} // namespace

FeatureKind resolveFeatureKind(FeatureChoice choice, MeasurementMethod method)
{
    if (choice == FeatureChoice::Paper)
        return getPaperFeatureKind(method);
    return choice == FeatureChoice::Count ? FeatureKind::Count : FeatureKind::Physical;
}

ModelKind getDefaultModelKind(const FeatureSettings& features)
{
    return features.isPaperKind() ? ModelKind::Forest : ModelKind::Discriminant;
}

bool isMarkedTest(const Clip& clip)
{
    return clip.columns.value(column::set).compare("test", Qt::CaseInsensitive) == 0;
}

QStringList Validation::formatWarnings() const
{
    QStringList texts;
    for (const ValidationWarning& warning : warnings)
        texts << warning.formatMessage();
    return texts;
}

FixedHyperparameters FixedHyperparameters::selectForKind(std::optional<ModelKind> kind) const
{
    return {kind == ModelKind::LinearSvm || kind == ModelKind::RbfSvm ? cost : std::nullopt,
            kind == ModelKind::RbfSvm || kind == ModelKind::OneClass ? gammaFactor : std::nullopt,
            kind == ModelKind::Forest ? treeCount : std::nullopt};
}

ModelSpec FixedHyperparameters::applyTo(ModelSpec spec) const
{
    const FixedHyperparameters applicable = selectForKind(spec.kind);
    spec.cost = applicable.cost.value_or(spec.cost);
    spec.gammaFactor = applicable.gammaFactor.value_or(spec.gammaFactor);
    spec.treeCount = applicable.treeCount.value_or(spec.treeCount);
    return spec;
}

void FixedHyperparameters::validateFields() const
{
    validateRange(Error::tr("The cost"), cost.value_or(1), minFactor, maxFactor);
    validateRange(Error::tr("The kernel's γ factor"), gammaFactor.value_or(1), minFactor, maxFactor);
    validateRange(Error::tr("The number of trees"), treeCount.value_or(1), 1, maxTreeCount);
}

void TrainingOptions::validateFields() const
{
    hyperparameters.validateFields();
    if (badThreshold)
        validateRange(Error::tr("The decision threshold"), *badThreshold, DecisionRule::minThreshold,
                      DecisionRule::maxThreshold);
    validateRange(Error::tr("The number of folds"), foldCount, 2, 10);
}

std::pair<TrainedModel, Validation> validateModel(const Dataset& dataset, const TrainingOptions& options,
                                                  const TaskContext& task)
{
    options.validateFields();
    TrainedModel model = createUntrainedModel(dataset, options);
    const Trainer trainer(dataset, model);
    const std::vector<int> trainableClasses =
        trainer.selectClipClasses([&](int clip) { return !isMarkedTest(dataset.clips[clip]); });
    validateClassesHaveWindows(model, trainableClasses);
    const std::vector<ModelSpec> specs = options.isGridSearchEnabled
                                             ? createSearchSpecs(model.spec.kind, options.hyperparameters)
                                             : std::vector{model.spec};

    // Hold out one fold only if at least three remain for model selection.
    const FoldAssignment outerFolds = FoldAssignment::assignClips(dataset.clips, trainableClasses, options.foldCount);
    const bool hasHoldoutFold =
        specs.size() > 1 && outerFolds.foldCount >= 4 && std::ranges::none_of(dataset.clips, isMarkedTest);
    const auto isInHoldoutFold = [&](int clip) {
        return hasHoldoutFold && outerFolds.foldOfClip[clip] == outerFolds.foldCount - 1;
    };
    const auto isSelectionClip = [&](int clip) {
        return trainableClasses[clip] != excludedClass && !isInHoldoutFold(clip);
    };
    const std::vector<int> selectionClasses = trainer.selectClipClasses(isSelectionClip);

    Validation validation =
        crossValidate(trainer, FoldAssignment::assignClips(dataset.clips, selectionClasses, options.foldCount),
                      selectionClasses, specs, options.hyperparameters.treeCount.value_or(crossValidationTreeCount),
                      model, task.createSubtask(0, hasHoldoutFold ? 0.9 : 1));
    validation.warnings = collectValidationWarnings(dataset, trainableClasses);
    if (hasHoldoutFold) {
        TrainedModel holdoutModel = model;
        holdoutModel.classifier =
            std::move(trainer.fitClassifiers(isSelectionClip, {&model.spec, 1}, task.createSubtask(0.9, 1)).front());
        trainer.testModel(holdoutModel, isInHoldoutFold, validation);
    } else if (specs.size() > 1 && std::ranges::none_of(dataset.clips, isMarkedTest)) {
        validation.warnings.push_back({ValidationWarning::Kind::NoTestSet});
    }
    return {model, validation};
}

void fitFinalModel(const Dataset& dataset, TrainedModel& model, Validation& validation, const TaskContext& task)
{
    const Trainer trainer(dataset, model);
    const auto isTest = [&](int clip) { return isMarkedTest(dataset.clips[clip]); };
    const std::vector<int> rows = trainer.selectTrainingRows(std::not_fn(isTest));
    const LabeledSamples samples = trainer.selectSamples(rows);
    model.classifier = std::move(Classifier::fitClassifiers(samples, {&model.spec, 1}, task).front());
    model.classMeans = samples.computeClassMeans();
    if (model.spec.kind != ModelKind::OneClass)
        fitAuxiliaryModels(dataset, rows, samples,
                           FoldAssignment::assignClips(dataset.clips, trainer.selectClipClasses(std::not_fn(isTest)),
                                                       std::max(validation.foldCount, 2)),
                           model);
    if (model.energyRegressor)
        validation.energyResults = model.energyRegressor->getLevelResults();
    if (std::ranges::any_of(dataset.clips, isMarkedTest))
        trainer.testModel(model, isTest, validation);
}

} // namespace spatter
