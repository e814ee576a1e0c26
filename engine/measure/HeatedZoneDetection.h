#pragma once

#include "engine/core/Measurement.h"
#include "engine/measure/Blobs.h"

namespace spatter {

/// Returns the largest disc inscribed in the part of `blob` within `region`, after a 3 x 3 erosion, or `std::nullopt`
/// if the erosion removes it. The center is the mean of the positions at which a disc of at least `minRadiusFraction`
/// of that radius fits; below 1, this is the middle of a zone that motion smears into a bar.
[[nodiscard]] std::optional<HeatedZone> findInscribedDisc(const Blob& blob, cv::Rect region, cv::Size frameSize,
                                                          double minRadiusFraction = 1);

/// As `findInscribedDisc` for all of `blob`. Returns `std::nullopt` if it covers more than half of the frame, or if
/// the disc's radius is below `minRadiusPx`.
[[nodiscard]] std::optional<HeatedZone> findInscribedZone(const Blob& blob, cv::Size frameSize, double minRadiusPx,
                                                          double minRadiusFraction = 1);

/// Returns false if the area or bounds of `blob` leave no room for an inscribed disc of more than `radiusPx`.
[[nodiscard]] bool canContainDisc(const Blob& blob, double radiusPx);

struct ZoneBlob {
    HeatedZone zone;
    const Blob* blob = nullptr;
};

/// Returns the largest inscribed disc among `blobs`, or `std::nullopt` if there is none.
[[nodiscard]] std::optional<ZoneBlob> findHeatedZone(const Blobs& blobs, cv::Size frameSize);

/// Returns true if `zone` is large enough to indicate that the laser is on.
[[nodiscard]] bool isLasing(const HeatedZone& zone, double nominalRadiusPx);

/// A stricter `isLasing` for a `zone` that is detected only far below the threshold: it must be compact and have about
/// `nominalRadiusPx`. This excludes a spatter's halo and a passing recoater.
[[nodiscard]] bool isDimLasing(const HeatedZone& zone, double nominalRadiusPx);

/// Returns true if the disc of `zone` covers a substantial fraction of its blob.
[[nodiscard]] bool isCompact(const HeatedZone& zone);

} // namespace spatter
