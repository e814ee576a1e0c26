#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace spatter {

/// The largest increase and decrease of brightness anywhere in an image, as fractions of its peak.
struct BrightnessChange {
    float increase = 0;
    float decrease = 0;
};

/// How a frame differs from the previous one.
struct FrameChange {
    BrightnessChange pixelChange;
    /// The change of the means of small blocks, in which coding noise averages out.
    BrightnessChange blockChange;
};

/// The frames of a video that are not repeats.
struct Cadence {
    struct OriginalFrame {
        std::int64_t index = 0;
        double periodCount = 1; ///< from the previous original, in periods of the original rate
    };

    double rateFactor = 1; ///< the video's rate divided by the original rate; 1 where repeats only fill dropouts
    std::vector<OriginalFrame> originalFrames;
};

/// Returns whether `change` shows motion above the coding noise.
[[nodiscard]] bool hasMotion(const FrameChange& change);

/// Finds repeats in the `changes` of consecutive frames, of which the first is ignored. Returns nothing if there are
/// none. A static scene is no evidence: only equal frames between two movements are, and after lossy coding only
/// if they follow the regular pattern of a rate conversion.
[[nodiscard]] std::optional<Cadence> findCadence(std::span<const FrameChange> changes);

} // namespace spatter
