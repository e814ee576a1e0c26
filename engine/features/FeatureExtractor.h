#pragma once

#include "engine/core/Measurement.h"
#include "engine/features/FeatureGroup.h"
#include "engine/features/FeatureSettings.h"
#include "engine/features/SlidingSums.h"

#include <memory>
#include <span>

namespace spatter {

/// Extracts one kind of features: accumulates sums over frames and computes the feature values from them.
class FeatureExtractor {
public:
    FeatureExtractor() = default;
    virtual ~FeatureExtractor() = default;
    Q_DISABLE_COPY_MOVE(FeatureExtractor)

    [[nodiscard]] static std::unique_ptr<FeatureExtractor> createExtractor(const FeatureSettings& settings,
                                                                           const MeasurementProfile& profile);

    /// Returns the column names, which are not translated.
    [[nodiscard]] virtual QStringList getNames() const = 0;
    [[nodiscard]] virtual int size() const = 0;
    /// Returns the number of `SlidingSums` slots used, starting at 0.
    [[nodiscard]] virtual int getSumCount() const = 0;
    /// Returns the groups; each feature is in exactly one.
    [[nodiscard]] virtual std::vector<FeatureGroup> getGroups() const = 0;
    /// Returns the spatial patches, which do not overlap.
    [[nodiscard]] virtual std::vector<FeaturePatch> getPatches() const { return {}; }
    /// Adds the laser-on frame `measurement` to `sums`. Frames must be passed in order.
    virtual void accumulateFrame(const Measurement& measurement, SlidingSums& sums) = 0;
    /// Writes `size()` values to `features`. `sums` must contain at least one frame.
    virtual void computeFeatures(const SlidingSums& sums, std::span<float> features) const = 0;
};

} // namespace spatter
