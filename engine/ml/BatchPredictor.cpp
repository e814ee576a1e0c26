#include "engine/ml/BatchPredictor.h"

namespace spatter {

BatchPredictor::BatchPredictor(const TrainedModel& model, std::optional<double> fps, PredictionCallback callback)
    : m_model(model), m_featureWindows(model.features, model.profile, fps), m_callback(std::move(callback)),
      m_rows(64, m_featureWindows.getWindow(1).size(), CV_32F)
{
}

void BatchPredictor::addFrame(const Measurement& measurement, int laser)
{
    SlidingFeatureWindow& featureWindow = m_featureWindows.getWindow(laser);
    if (!featureWindow.addFrame(measurement))
        return;
    std::ranges::copy(featureWindow.computeFeatures(), m_rows.ptr<float>(static_cast<int>(m_origins.size())));
    m_origins.emplace_back(measurement.frame, laser);
    if (std::ssize(m_origins) == m_rows.rows)
        flushPredictions();
}

void BatchPredictor::flushPredictions()
{
    const std::vector<Prediction> predictions =
        m_model.predictClass(m_rows.rowRange(0, static_cast<int>(m_origins.size())));
    for (std::size_t row = 0; row < m_origins.size(); ++row)
        m_callback(m_origins[row].first, m_origins[row].second, predictions[row]);
    m_origins.clear();
}

} // namespace spatter
