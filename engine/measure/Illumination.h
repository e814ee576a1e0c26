#pragma once

#include "engine/measure/Blobs.h"
#include "engine/measure/ExcessImage.h"

namespace spatter {

/// How the lighting of a whole frame differs from that of the background.
struct Illumination {
    bool isBrightened = false; ///< True if most of the frame is clearly brighter.
    /// The factor by which a lamp or flash multiplies the background; 1 if no single factor explains the frame.
    double gain = 1;
};

/// Estimates the illumination from a sparse grid of pixels.
[[nodiscard]] Illumination estimateIllumination(const ExcessImage& image);

/// Returns true if one of `blobs` spans half the frame, as a lit recoater does and no spatter can.
[[nodiscard]] bool hasLitStructure(const Blobs& blobs, cv::Size frameSize);

} // namespace spatter
