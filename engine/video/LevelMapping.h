#pragma once

#include "engine/core/TaskContext.h"

#include <opencv2/core/mat.hpp>

namespace spatter {

class VideoSource;

/// The bit depth of signed, floating-point and wider samples, which a reader returns as CV_32F. They have no full scale
/// of their own, so openVideo gives the whole video one LevelMapping.
constexpr int unscaledBitDepth = 32;

/// Computes level = (sample - `blackLevel`) * `gain`, rounded and clamped to `bitDepth` bits.
struct LevelMapping {
    double blackLevel = 0;
    double gain = 1;
    int bitDepth = 16;

    /// Converts CV_32F `samples` to CV_8U or CV_16U. NaN becomes 0.
    [[nodiscard]] cv::Mat convertSamples(const cv::Mat& samples) const;
};

/// Derives the mapping from the range of the samples in `source`: of all frames, or of a subsample in a long video.
[[nodiscard]] LevelMapping computeLevelMapping(VideoSource& source, const TaskContext& task);

} // namespace spatter
