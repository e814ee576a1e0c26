#include "engine/anomaly/LaserPredictor.h"

#include <ranges>

namespace spatter {

LaserPredictor::LaserPredictor(std::shared_ptr<const TrainedModel> model, WindowLengths windowLengths)
    : m_model(std::move(model)), m_windowLengths(windowLengths), m_tracker(windowLengths.fps)
{
}

void LaserPredictor::addMeasurement(const Measurement& measurement)
{
    const std::span<const Measurement> laserMeasurements = m_tracker.addMeasurement(measurement);
    while (m_lasers.size() < laserMeasurements.size())
        m_lasers.push_back({SlidingFeatureWindow(m_model->features, m_model->profile, m_windowLengths.fps)});
    for (auto&& [laser, laserMeasurement] : std::views::zip(m_lasers, laserMeasurements)) {
        laser.features.addFrame(laserMeasurement);
        if (!laserMeasurement.isLaserOn())
            continue;
        laser.lastPosition = laserMeasurement.getZone().center;
        if (++laser.framesSincePrediction >= m_windowLengths.getMetricFrameCount() && laser.features.isFull()) {
            laser.prediction = m_model->predictClass(laser.features.computeFeatures());
            laser.framesSincePrediction = 0;
        }
    }
}

std::optional<Prediction> LaserPredictor::findPredictionNear(cv::Point2f position) const
{
    const auto laser = std::ranges::min_element(m_lasers, {}, [position](const LaserState& candidate) {
        return candidate.lastPosition ? cv::norm(*candidate.lastPosition - position)
                                      : std::numeric_limits<double>::infinity();
    });
    return laser == m_lasers.end() ? std::nullopt : laser->prediction;
}

} // namespace spatter
