#pragma once

#include "engine/features/FeatureGroup.h"

#include <span>

namespace spatter {

struct TrainedModel;

/// Attributes a prediction to its features. A `contribution` is the decrease in the log odds of `classIndex` against
/// `secondClassIndex` when those features are replaced by the second class's means; a positive value supports the
/// prediction. A one-class model has only the normal class's means, and always uses those.
struct FeatureAttribution {
    struct GroupContribution {
        QString title;
        double contribution = 0;
    };

    int classIndex = 0;
    int secondClassIndex = 0;
    std::vector<GroupContribution> groups; ///< the titles and their order are fixed for one model
    std::vector<PatchContribution> patches;

    /// `features` are those of a full window, extracted with the settings of `model`. Runs up to 60 predictions.
    [[nodiscard]] static FeatureAttribution computeForWindow(const TrainedModel& model,
                                                             std::span<const float> features);
};

} // namespace spatter
