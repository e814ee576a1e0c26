#pragma once

#include "engine/core/FrameRange.h"

#include <opencv2/core/mat.hpp>

#include <memory>
#include <optional>

namespace spatter {

/// An upright grayscale image with black at 0. Copies share `pixels`, which must not be modified.
struct Frame {
    cv::Mat pixels; ///< CV_8U, or CV_16U above 8 bits. Empty if the frame cannot be decoded.
    int bitDepth = 8;
    FrameIndex index = 0;
    std::optional<double> timeS; ///< Since the first frame. Unknown for image sequences.
    /// Extends the lifetime of a decoder's buffer that `pixels` refers to.
    std::shared_ptr<const void> bufferOwner;
};

[[nodiscard]] constexpr int computeFullScale(int bitDepth)
{
    return (1 << bitDepth) - 1;
}

/// Scales `pixels` from `bitDepth` bits to 8 bits. 8-bit input is shared, not copied.
[[nodiscard]] cv::Mat toEightBits(const cv::Mat& pixels, int bitDepth);

} // namespace spatter
