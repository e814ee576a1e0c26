#pragma once

#include "engine/core/Measurement.h"
#include "engine/core/MeasurementProfile.h"
#include "engine/measure/Illumination.h"

namespace spatter {

/// Returns the melt pool of each laser within its plume and glare, in descending order of radius. `blobs` are those of
/// `image` at the spatter threshold. `levels.zoneThreshold` must be set; a `levels.zoneRadiusPx` of 0 accepts zones of
/// any size. docs/methods.md gives the rules.
[[nodiscard]] std::vector<HeatedZone> detectZones(const ExcessImage& image, const Blobs& blobs,
                                                  const CalibratedLevels& levels, const Illumination& illumination);

/// Returns true if most of `zone` is unsaturated, and it is either round or outshone by few of `blobs`. Otherwise it is
/// a plume that outlives the laser.
[[nodiscard]] bool isDimmedMeltPool(const ExcessImage& image, const Blobs& blobs, const HeatedZone& zone);

/// Returns a quantile of the excess, as a fraction of the headroom, on a circle; 0 if none of the circle is visible.
[[nodiscard]] double computeRingQuantile(const ExcessImage& image, cv::Point2d center, double radiusPx,
                                         double fraction);

/// Sets the plume area and the glare of `zone` from rings of pixels around it, at multiples of `nominalRadiusPx`.
void measurePlumeAndGlare(const ExcessImage& image, double nominalRadiusPx, HeatedZone& zone);

} // namespace spatter
