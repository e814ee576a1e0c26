#pragma once

#include "engine/anomaly/WindowLengths.h"
#include "engine/features/SlidingFeatureWindow.h"
#include "engine/ml/TrainedModel.h"
#include "engine/tracking/LaserTracker.h"

#include <deque>

namespace spatter {

/// Applies a model to each laser's stream of measurements.
class LaserPredictor {
public:
    LaserPredictor(std::shared_ptr<const TrainedModel> model, WindowLengths windowLengths);

    /// Adds the next frame, measured with the model's profile. A laser's prediction is updated once per metric window.
    void addMeasurement(const Measurement& measurement);
    /// Returns the latest prediction for the laser whose last zone is nearest to `position`, in pixels. It is empty
    /// until that laser has filled a feature window.
    [[nodiscard]] std::optional<Prediction> findPredictionNear(cv::Point2f position) const;

private:
    struct LaserState {
        SlidingFeatureWindow features;
        std::optional<cv::Point2f> lastPosition;
        std::optional<Prediction> prediction;
        int framesSincePrediction = 0;
    };

    std::shared_ptr<const TrainedModel> m_model;
    WindowLengths m_windowLengths;
    LaserTracker m_tracker;
    std::deque<LaserState> m_lasers;
};

} // namespace spatter
