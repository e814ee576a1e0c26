#pragma once

#include "engine/video/VideoSource.h"
#include "engine/video/simulation/ProductionSimulation.h"

namespace spatter {

/// Renders the frames of a `ProductionSimulation`.
class ProductionVideoSource final : public VideoSource {
public:
    explicit ProductionVideoSource(const ProductionConfig& config, const QString& path = {});

    [[nodiscard]] const ProductionSimulation& getSimulation() const { return m_simulation; }
    /// Renders frame `index` of `simulation`, whose configuration may differ from this source's only in its faults,
    /// with all intensities multiplied by `transmission`. It is thread-safe.
    [[nodiscard]] Frame renderFrame(const ProductionSimulation& simulation, FrameIndex index, float transmission) const;

private:
    PendingFrame createPendingFrame(FrameIndex index) override;
    [[nodiscard]] cv::Mat renderLitBed(const ProductionTruth& truth) const;

    ProductionSimulation m_simulation;
    cv::Mat m_reflectance; ///< CV_8U, of the powder bed and with vignetting.
    cv::Mat m_ambientImage;
    cv::Mat m_noise; ///< Has a black level of 3 SD, and is larger than a frame; each frame uses a different crop.
};

} // namespace spatter
