#pragma once

#include "engine/ml/BatchPredictor.h"
#include "engine/ml/Training.h"
#include "engine/pipeline/ClipProcessing.h"
#include "engine/training/ModelReport.h"

namespace spatter {

/// Throws an error that names `video` if its frame size, origin or view differs from those of the clips of `model`.
void validateModelCompatibility(const TrainedModel& model, const CachedMeasurements& video);

/// Returns the feature windows of `clipSet`. Above about 20,000 windows, each class is subsampled uniformly, which
/// bounds the memory use.
[[nodiscard]] Dataset collectWindows(const ClipSet& clipSet, const FeatureSettings& features, const TaskContext& task);

/// Validates the feature and model kinds that `options` leaves unspecified, with the papers' configuration and the
/// count alone as baselines, and trains the best. `features` supplies all settings except the kind. A one-class model
/// trains on the good labels of `clipSet`, unless `options` names others.
[[nodiscard]] std::pair<TrainedModel, ModelReport> trainModel(const ClipSet& clipSet, const FeatureSettings& features,
                                                              TrainingOptions options, const TaskContext& task);

/// A model's predictions for every full window of a set of clips.
struct ModelTestResult {
    Evaluation allClips;    ///< By the nearest class, including novel windows.
    Evaluation unseenClips; ///< Excludes the clips that the model was trained on.
    int trainingClipCount = 0;
    std::int64_t novelWindowCount = 0;
    std::vector<ValidationWarning> confoundingWarnings; ///< capture conditions that separate the clips' labels
};

/// Evaluates `model` on `clips`. Warns if it was trained on any of them.
[[nodiscard]] ModelTestResult evaluateModel(const TrainedModel& model, const std::vector<Clip>& clips,
                                            const TaskContext& task);

/// Predicts the windows of `laser`, or of each laser if that is empty, in order of frame and laser. `beginFrame`
/// receives each frame's laser count before its predictions.
void classifyVideo(const TrainedModel& model, CachedMeasurements& video, std::optional<int> laser,
                   const TaskContext& task, const BatchPredictor::PredictionCallback& visit,
                   const std::function<void(int)>& beginFrame = {});

} // namespace spatter
