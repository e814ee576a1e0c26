#pragma once

#include <optional>

namespace spatter {

/// The effective energy density in J/mm³, by regression on the training clips, with a 95% interval.
struct EnergyEstimate {
    float value = 0;
    float low = 0;
    float high = 0;
};

struct Prediction {
    int classIndex = 0;
    float confidence = 0; ///< the estimated probability that the class is correct; valid unless `isNovel`
    /// the window is outside the training distribution, and `classIndex` is only the nearest class
    bool isNovel = false;
    /// Set if the model has an energy regressor. A novel window has an estimate only if it is collinear with the
    /// classes.
    std::optional<EnergyEstimate> energy;
};

} // namespace spatter
