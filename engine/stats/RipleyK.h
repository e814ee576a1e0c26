#pragma once

#include "engine/core/EnumNames.h"

#include <opencv2/core/types.hpp>

#include <span>
#include <vector>

namespace spatter {

enum class EdgeCorrection { None, Isotropic, Translation };
constexpr EnumNames<EdgeCorrection, 3> edgeCorrectionNames{{"none", "isotropic", "translation"}};

struct KSettings {
    cv::Rect2d window; ///< The observation window.
    double maxDistance = 0;
    int stepCount = 32;
    EdgeCorrection edgeCorrection = EdgeCorrection::None;
    bool isUnbiased = false; ///< Divides by n(n - 1) instead of n².

    /// Returns the defaults for centroids in a frame of `size`, with `maxDistance` at half its longer side.
    [[nodiscard]] static KSettings createForFrame(cv::Size size);
    /// Returns the distance of the 0-based `step`; step 0 is at `maxDistance / stepCount`.
    [[nodiscard]] double computeDistance(int step) const { return (step + 1) * maxDistance / stepCount; }
    [[nodiscard]] std::vector<double> computeDistances() const;
    void validateFields() const;
    bool operator==(const KSettings&) const = default;
};

/// Returns Ripley's K at each step's distance, for `points` within the window. Returns an empty curve for fewer than
/// two points.
[[nodiscard]] std::vector<double> computeRipleyK(std::span<const cv::Point2d> points, const KSettings& settings);

} // namespace spatter
