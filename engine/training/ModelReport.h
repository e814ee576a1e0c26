#pragma once

#include "engine/ml/Training.h"
#include "engine/pipeline/ClipProcessing.h"
#include "engine/project/Labels.h"

#include <QCborValue>
#include <QDateTime>

#include <map>

namespace spatter {

/// The training results stored with a model version, for evaluating it and comparing it with others.
struct ModelReport {
    QDateTime trainingTime;
    MeasurementProfile profile;
    FeatureSettings features;
    ModelSpec spec;
    Validation validation;
    std::vector<Clip> clips; ///< Indexed by the clip indices in `validation`.
    QStringList labels;
    cv::Mat labelMeans;               ///< the mean features of each label, a row each
    cv::Mat importance;               ///< one row
    QMap<QString, QString> classKeys; ///< by label

    [[nodiscard]] static ModelReport fromTraining(const Dataset& dataset, const TrainedModel& model,
                                                  Validation validation);
    /// Applies the class names of `currentLabels` to this report and, unless it is null, to its `model`.
    void applyClassRenames(const Labels& currentLabels, TrainedModel* model = nullptr);
    /// Returns the test set's evaluation if there is one, otherwise the cross-validation's.
    [[nodiscard]] const Evaluation& getPrimaryEvaluation() const;
    /// Returns the held-out prediction runs of `laser`, keyed by video fingerprint and then by last frame.
    [[nodiscard]] std::map<QByteArray, std::map<FrameIndex, Evaluation::PredictionRun>>
    collectHeldOutPredictions(int laser) const;
    /// Returns true if the training data of `clipSet` differs from this report's. Moving a recording's file is not a
    /// difference.
    [[nodiscard]] bool isStaleFor(const ClipSet& clipSet) const;

    [[nodiscard]] QCborValue toCbor() const;
    [[nodiscard]] static ModelReport fromCbor(const QCborValue& value);
};

} // namespace spatter
