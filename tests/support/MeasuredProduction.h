#pragma once

#include "engine/core/Measurement.h"
#include "engine/core/MeasurementProfile.h"
#include "engine/video/simulation/ProductionSimulation.h"

#include <functional>

namespace spatter::test {

/// The probabilities of detection errors, for each true zone.
struct ZoneErrorRates {
    double missedZoneRate = 0.01;
    double falseZoneRate = 0.004; ///< A false zone is small, and lies in the plume or among the spatter.
};

/// Converts the ground truth of a simulated production build directly to measurements, without rendering images. Each
/// measurement depends only on the configuration and the frame index. Link `support::production`.
///
///     const MeasuredProduction build({.laserCount = 4, .partCount = 40, .layerCount = 30,
///                                     .faults = {{.firstLayer = 20, .energyFactor = 0.6, .partIndex = 7}}});
///     build.generateLayers(1, 30, [&](const Measurement& measurement, const ProductionTruth& truth) { ... });
class MeasuredProduction {
public:
    /// The arguments are valid only during the call.
    using Visitor = std::function<void(const Measurement&, const ProductionTruth&)>;

    explicit MeasuredProduction(const ProductionConfig& config, ZoneErrorRates errorRates = {});

    [[nodiscard]] const ProductionSimulation& getSimulation() const { return m_simulation; }
    /// Returns a profile for `MeasurementMethod::Streaks` with the consumer camera, or else for `Points`.
    [[nodiscard]] const MeasurementProfile& getProfile() const { return m_profile; }
    [[nodiscard]] double getFps() const { return m_simulation.getCamera().getFps(); }
    /// Returns the pixel position of a point that is inside the part in each of its layers.
    [[nodiscard]] cv::Point2f computePartCenter(int partIndex) const;

    /// Calls `visitor` for each of `frames`, in order.
    void generateFrames(FrameRange frames, const Visitor& visitor) const;
    /// Calls `visitor` for each frame of layers `firstLayer` to `lastLayer`, each followed by its recoating.
    void generateLayers(int firstLayer, int lastLayer, const Visitor& visitor) const
    {
        generateFrames(m_simulation.computeFrameRange(firstLayer, lastLayer), visitor);
    }

private:
    void measureFrame(FrameIndex index, const ProductionTruth& truth, Measurement& measurement) const;
    void measureParticle(const ParticleTruth& particle, Measurement& measurement) const;

    ProductionSimulation m_simulation;
    ZoneErrorRates m_errorRates;
    MeasurementProfile m_profile;
};

} // namespace spatter::test
