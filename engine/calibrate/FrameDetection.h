#pragma once

#include "engine/core/Measurement.h"
#include "engine/core/TaskContext.h"
#include "engine/measure/BackgroundModel.h"

#include <vector>

namespace spatter {

/// The zone threshold of a camera on which the melt pool saturates. It leaves a margin for codec noise.
constexpr double saturatedZoneThreshold = 0.94;
/// A smaller disc can be a spatter that is no more than the blur of the lens.
constexpr double minDominantZoneRadiusPx = 2.5;

/// The blobs detected above the background in one sample frame, at that frame's Otsu threshold.
struct FrameDetection {
    std::size_t sampleIndex = 0;
    double otsuLevel = 0; ///< Above the background, in gray levels.
    std::optional<HeatedZone> zone;
    std::vector<HeatedZone> laserZones; ///< Of all lasers, where they saturate; `zone` is usually the first.
    double zonePeak = 0;                ///< the zone's brightest pixel, from the background (0) to full scale (1)
    bool isZoneDominant = false;        ///< True if the zone is much larger than the frame's median blob.
    bool isZoneSaturated = false;       ///< True if the zone's disc is saturated, and not just its brightest pixels.
    int otherBlobCount = 0;
    double elongation = 0; ///< of the other blobs: about 1 for dots, and length over width for streaks
};

/// Returns one detection for each of the 8-bit `samples`.
[[nodiscard]] std::vector<FrameDetection>
detectInSamples(const std::vector<cv::Mat>& samples, const BackgroundModel& backgroundModel, const TaskContext& task);

/// Returns the `detections` whose zone is the melt pool, and not a spatter that still glows after the laser is off.
[[nodiscard]] std::vector<FrameDetection> selectLasingDetections(std::vector<FrameDetection> detections);

/// Returns the median zone radius of `lasingDetections`, or 0 if there are none.
[[nodiscard]] double computeMedianZoneRadiusPx(const std::vector<FrameDetection>& lasingDetections);

} // namespace spatter
