#pragma once

#include "engine/core/FrameRange.h"
#include "engine/video/simulation/ProductionCamera.h"
#include "engine/video/simulation/ProductionTruth.h"

#include <memory>
#include <mutex>

namespace spatter {

/// The physical model of a production build, as its camera sees it. Every result depends only on the configuration and
/// the frame index. The model is plausible, but not fitted to any machine. It is thread-safe.
class ProductionSimulation {
public:
    /// Throws if `config` is invalid.
    explicit ProductionSimulation(const ProductionConfig& config);

    [[nodiscard]] const ProductionConfig& getConfig() const { return m_plan.getConfig(); }
    [[nodiscard]] const BuildPlan& getPlan() const { return m_plan; }
    [[nodiscard]] const ProductionCamera& getCamera() const { return m_camera; }
    /// Returns the frames of layers `firstLayer` to `lastLayer`, each with its recoating.
    [[nodiscard]] FrameRange computeFrameRange(int firstLayer, int lastLayer) const;
    [[nodiscard]] FrameIndex computeFrameCount() const { return computeFrameRange(1, getConfig().layerCount).last + 1; }
    /// Returns the start of the frame's exposure time.
    [[nodiscard]] double computeFrameTimeS(FrameIndex index) const
    {
        return static_cast<double>(index) / m_camera.getFps();
    }
    /// Returns the plan of the layer that contains frame `index`. The latest plan is cached.
    [[nodiscard]] std::shared_ptr<const LayerPlan> getLayerPlanAt(FrameIndex index) const;

    [[nodiscard]] ProductionTruth computeGroundTruth(FrameIndex index) const;
    /// Overwrites `truth` with that of frame `index`, which must be in the layer of `plan`, and reuses its memory.
    void computeGroundTruth(const LayerPlan& plan, FrameIndex index, ProductionTruth& truth) const;
    /// Returns the positions of the zone of laser `laserIndex` at `sampleCount` even steps through the exposure time of
    /// frame `index`, except for those at which it does not glow.
    [[nodiscard]] std::vector<cv::Point2f> sampleZonePath(FrameIndex index, int laserIndex, int sampleCount) const;

private:
    void addLaser(const LayerPlan& plan, int laserIndex, FrameIndex index, ProductionTruth& truth) const;

    BuildPlan m_plan;
    ProductionCamera m_camera;
    mutable std::mutex m_cacheMutex;
    mutable std::shared_ptr<const LayerPlan> m_cachedPlan;
};

} // namespace spatter
