#pragma once

#include "engine/core/TaskContext.h"

#include <opencv2/core/mat.hpp>

#include <vector>

namespace spatter {

/// Each pixel's quartiles over time.
struct TemporalQuartiles {
    cv::Mat lower; ///< The level reached in three quarters of the samples.
    cv::Mat median;
    cv::Mat upper; ///< The level reached in a quarter of the samples.

    /// `samples` are 8-bit images of one size.
    [[nodiscard]] static TemporalQuartiles fromSamples(const std::vector<cv::Mat>& samples, const TaskContext& task);
};

} // namespace spatter
