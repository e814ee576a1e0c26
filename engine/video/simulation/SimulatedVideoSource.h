#pragma once

#include "engine/video/VideoSource.h"
#include "engine/video/simulation/SpatterSimulation.h"

namespace spatter {

/// The true state of the simulation during one frame's exposure time, in frame pixels.
struct GroundTruth {
    struct ParticleSegment {
        std::uint64_t id = 0;
        cv::Point2d start; ///< At the start of the exposure time, or at ejection if that is later.
        cv::Point2d end;
        double integratedIntensity = 0; ///< In gray levels, summed over pixels.
    };

    std::optional<cv::Point2d> heatedZoneCenter; ///< present while the laser is on
    double energyDensity = 0;
    std::vector<ParticleSegment> particles;
};

/// Renders the frames of a `SpatterSimulation`.
class SimulatedVideoSource final : public VideoSource {
public:
    explicit SimulatedVideoSource(const SimulationConfig& config, const QString& path = {});

    /// A simulation and the time at which it is rendered.
    struct SceneObject {
        SpatterSimulation simulation;
        double timeS = 0;
    };

    [[nodiscard]] GroundTruth computeGroundTruth(FrameIndex index) const;
    /// Renders frame `index` from `sceneObjects` instead of this source's own simulation, with all intensities
    /// multiplied by `transmission`.
    [[nodiscard]] Frame renderFrame(FrameIndex index, const std::vector<SceneObject>& sceneObjects,
                                    float transmission) const;

private:
    struct CameraModel {
        cv::Size size;
        double fps;
        double exposureTimeS;
        double pxPerMm;
        double gain; ///< Gray levels per second for a radiance of 1, summed over pixels.
    };

    [[nodiscard]] static CameraModel getCameraModel(SimulationConfig::Camera camera);
    PendingFrame createPendingFrame(FrameIndex index) override;

    [[nodiscard]] double computeFrameTimeS(FrameIndex index) const
    {
        return static_cast<double>(index) / m_cameraModel.fps;
    }
    [[nodiscard]] cv::Point2d projectToImage(cv::Point3d positionMm) const;
    /// Returns the path of `particle` during the exposure time from `startS`, in segments that are short enough to be
    /// straight and uniformly bright.
    [[nodiscard]] std::vector<GroundTruth::ParticleSegment> computeStreakSegments(const Particle& particle,
                                                                                  double startS) const;

    CameraModel m_cameraModel;
    SpatterSimulation m_simulation;
    cv::Mat m_noiseBackground; ///< Larger than a frame; each frame uses a different crop.
};

} // namespace spatter
