#pragma once

#include "engine/video/simulation/BuildPlan.h"

namespace spatter {

// Positions are in frame pixels. Brightness is a fraction of full scale above the background, before clipping.

/// Light with a Gaussian profile.
struct GaussianSpot {
    cv::Point2f center;
    cv::Point2f sigmaPx;
    float peakBrightness = 0;

    /// Returns the area that is brighter than `brightness`.
    [[nodiscard]] float computeAreaPx(float brightness) const;
};

/// A laser whose melt pool glows in the middle of the frame's exposure time.
struct LaserTruth {
    int laserIndex = 0;
    int partIndex = 0;
    SimulatedPass pass = SimulatedPass::Hatch;
    double energyFactor = 1; ///< Of the injected faults alone.
    double gasFlowFactor = 1;
    cv::Point2f positionMm;
    GaussianSpot zone; ///< As it would appear without motion blur.
    GaussianSpot plume;
    GaussianSpot glare; ///< Is multiplied by the reflectance of the powder.
};

/// The path of a particle during the frame's exposure time. Its brightness includes the dimming by motion blur.
struct ParticleTruth {
    enum class Kind { Spatter, FlyingDrop, LandedDrop };

    std::uint64_t id = 0;
    int laserIndex = 0;
    Kind kind = Kind::Spatter;
    cv::Point2f start;
    cv::Point2f middle;
    cv::Point2f end;
    float startBrightness = 0;
    float endBrightness = 0;
};

/// The true state of a production build in one frame.
struct ProductionTruth {
    enum class Phase {
        Lasing, ///< From the layer's first scan vector to its last, jumps included.
        Idle,
        FlashAfterLasing,
        Recoating,
        FlashAfterRecoating,
    };

    int layer = 1; ///< The recoating belongs to the layer before it.
    Phase phase = Phase::Lasing;
    bool isExternallyLit = false;
    float recoaterProgress = 0; ///< From 0 to 1 during `Phase::Recoating`.
    std::vector<LaserTruth> lasers;
    std::vector<ParticleTruth> particles; ///< Includes those that are too faint to detect, or outside the frame.
};

} // namespace spatter
