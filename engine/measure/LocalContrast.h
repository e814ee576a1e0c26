#pragma once

#include "engine/core/Measurement.h"
#include "engine/measure/Blobs.h"
#include "engine/measure/ExcessImage.h"

// Spatter is what stands out from its local surroundings. The surroundings are sampled at the scale of the heated zone,
// which is larger than a spatter and smaller than glare.
namespace spatter {

/// Returns the brightest background within the distance by which vibration or creep can shift the chamber's detail.
[[nodiscard]] cv::Mat computeBackgroundEnvelope(const BackgroundModel& backgroundModel, double zoneRadiusPx);

/// Returns the parts of `blobs` that exceed `backgroundEnvelope` plus the glow around them by `threshold`, a fraction
/// of full scale. Small blobs on a faint plateau are omitted.
[[nodiscard]] Blobs applyLocalThreshold(const ExcessImage& image, const cv::Mat& backgroundEnvelope, const Blobs& blobs,
                                        double threshold, double zoneRadiusPx);

/// Returns true if `segment` borders a ridge that is brighter than both of its sides, as a streak is. The outline of
/// a zone, glare or a mask is a step, and a flare ray is faint relative to the glow in which it lies. `pixels` and
/// `background` are 8-bit images in the coordinates of `segment`.
[[nodiscard]] bool isStreakEdge(const Segment& segment, const cv::Mat& pixels, const cv::Mat& background,
                                double noiseThreshold, double zoneRadiusPx);

} // namespace spatter
