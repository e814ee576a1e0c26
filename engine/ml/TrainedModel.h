#pragma once

#include "engine/core/FrameRange.h"
#include "engine/features/FeatureSettings.h"
#include "engine/measure/KnownViews.h"
#include "engine/ml/Classifier.h"
#include "engine/ml/EnergyRegressor.h"
#include "engine/ml/NoveltyDetector.h"
#include "engine/ml/Prediction.h"
#include "engine/ml/SoftmaxCalibration.h"

namespace spatter {

/// A classifier with the settings needed to apply it to new videos.
struct TrainedModel {
    /// Frames used for training, in the video with this `fingerprint`.
    struct TrainingRange {
        QByteArray fingerprint;
        FrameRange frames;
    };

    MeasurementProfile profile;
    FeatureSettings features;
    ModelSpec spec;
    QStringList classes;      ///< for a one-class model, "normal" and "anomaly"
    QStringList goodLabels;   ///< the labels that a one-class model treats as normal
    bool isSimulated = false; ///< true if trained on the built-in simulator
    std::shared_ptr<const Classifier> classifier;
    SoftmaxCalibration calibration;
    cv::Mat classMeans; ///< of the features, a row for each class
    /// empty for a one-class model, whose "anomaly" class serves this purpose
    std::optional<NoveltyDetector> noveltyDetector;
    std::optional<EnergyRegressor> energyRegressor;
    std::vector<TrainingRange> trainingRanges;
    KnownViews knownViews; ///< of the training clips; empty in version 1

    static constexpr const char* fileSuffix = ".spattermodel";

    /// Returns a prediction for each of `rows`.
    [[nodiscard]] std::vector<Prediction> predictClass(const cv::Mat& rows) const;
    [[nodiscard]] Prediction predictClass(const std::vector<float>& row) const;
    /// Returns the expected class for a clip with `label`, or `std::nullopt` if the model has no such class.
    [[nodiscard]] std::optional<int> findClassIndex(const QString& label) const;

    /// Returns true if any of `frames` in the video with `fingerprint` was used for training, and so cannot be test
    /// data.
    [[nodiscard]] bool isTrainedOn(const QByteArray& fingerprint, FrameRange frames) const;

    /// Returns the reason why the model cannot be applied to such a video, or an empty string if it is compatible.
    [[nodiscard]] QString checkCompatibility(cv::Size frameSize, bool isSimulatedVideo) const;
    /// Returns the reason why the model cannot be applied to a video with this `view` and median `zoneRadiusPx`, or an
    /// empty string. A radius of 0 is not checked.
    [[nodiscard]] QString checkView(const ViewSignature& view, double zoneRadiusPx) const;

    /// Returns true if `path` has `fileSuffix` or starts with the model header, because a model file may have any name.
    [[nodiscard]] static bool isModelFile(const QString& path);
    [[nodiscard]] QByteArray toBytes() const;
    /// `source` identifies `bytes` in error messages.
    [[nodiscard]] static TrainedModel fromBytes(const QByteArray& bytes, const QString& source);
    [[nodiscard]] static TrainedModel loadFile(const QString& path);
};

} // namespace spatter
