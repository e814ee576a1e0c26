#pragma once

#include "engine/features/LaserFeatureWindows.h"
#include "engine/ml/TrainedModel.h"

namespace spatter {

/// Applies a model to a stream of measurements. It predicts in batches, because for an SVM a batch costs little more
/// than one row.
class BatchPredictor {
public:
    /// Receives the last frame, the laser number and the prediction of each full window, in order.
    using PredictionCallback = std::function<void(FrameIndex, int, Prediction)>;

    BatchPredictor(const TrainedModel& model, std::optional<double> fps, PredictionCallback callback);

    /// Adds the next frame of `laser`; `measurement` holds only that laser.
    void addFrame(const Measurement& measurement, int laser);
    /// Predicts the pending windows.
    void flushPredictions();

private:
    const TrainedModel& m_model;
    LaserFeatureWindows m_featureWindows;
    PredictionCallback m_callback;
    cv::Mat m_rows;
    std::vector<std::pair<FrameIndex, int>> m_origins; ///< The frame and the laser of each pending row.
};

} // namespace spatter
