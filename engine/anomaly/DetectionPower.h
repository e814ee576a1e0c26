#pragma once

#include "engine/anomaly/Evidence.h"

namespace spatter {

/// The errors of `Indicator::Energy` in one layer, from which the detection limit follows.
struct DetectionPower {
    IndicatorEstimate build;
    IndicatorEstimate medianPart;
    bool hasOnePart = false;

    /// Returns the power for a layer with `exposures`, which must not be empty.
    [[nodiscard]] static DetectionPower computePower(const LayerEffect& layerEffect,
                                                     std::vector<const ExposureEvidence*> exposures);
    /// Returns the power for the mean layer of `reference`.
    [[nodiscard]] static DetectionPower computePower(const ReferenceModel& reference);

    /// Returns the changes that are detected with a probability of about 84% where the variance between layers
    /// dominates the error, and of about 90% where the other variances do.
    [[nodiscard]] DetectionLimit computeLimit(Sensitivity sensitivity) const;
};

/// Returns the detection limit for layers like those of `reference`.
[[nodiscard]] DetectionLimit computeDetectionLimit(const ReferenceModel& reference, Sensitivity sensitivity);

} // namespace spatter
