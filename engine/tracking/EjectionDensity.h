#pragma once

#include <opencv2/core/types.hpp>

#include <vector>

namespace spatter {

/// The distribution of spatter around the zone that ejected it, as a histogram over direction, log distance and
/// brightness class. It is estimated from the video, so it includes the camera's tilt and the drift with the gas.
class EjectionDensity {
public:
    static constexpr int brightnessClassCount = 3;

    struct Bin {
        int index = 0;
        double areaPx = 1;
    };

    [[nodiscard]] static Bin computeBin(cv::Point2f offset, int brightnessClass);

    /// Returns the density in `bin`, per square pixel. `priorDensity` dominates until enough weight has been added.
    [[nodiscard]] double computeDensity(Bin bin, double priorDensity) const;
    /// Adds the probability `weight` that a spatter in `bin` came from the zone. Older weights decay.
    void addWeight(Bin bin, double weight);

private:
    std::vector<double> m_weights; ///< Empty until a weight is added.
    double m_totalWeight = 0;
};

} // namespace spatter
