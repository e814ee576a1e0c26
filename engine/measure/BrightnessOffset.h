#pragma once

#include "engine/core/Frame.h"
#include "engine/measure/LevelRank.h"

#include <opencv2/core/mat.hpp>

#include <algorithm>
#include <array>

namespace spatter {

/// Returns the gray level of `pixels` at `position`, scaled from `bitDepth` bits to 8 bits.
[[nodiscard]] inline int readEightBitLevel(const cv::Mat& pixels, int bitDepth, cv::Point position)
{
    return pixels.depth() == CV_8U ? pixels.at<std::uint8_t>(position)
                                   : pixels.at<std::uint16_t>(position) * 255 / computeFullScale(bitDepth);
}

/// Returns the median of `computeValue(position)` over a sparse grid that covers a frame of `frameSize`. An
/// integer value is an 8-bit gray level, or a difference of two.
[[nodiscard]] auto computeMedianOverGrid(cv::Size frameSize, const auto& computeValue)
{
    constexpr int pointsPerAxis = 11;
    constexpr bool isLevel = std::is_integral_v<decltype(computeValue(cv::Point()))>;
    using Value = std::conditional_t<isLevel, std::int16_t, double>;
    std::array<Value, std::size_t{pointsPerAxis} * pointsPerAxis> values{};
    for (int row = 0; row < pointsPerAxis; ++row)
        for (int column = 0; column < pointsPerAxis; ++column)
            values.at(row * pointsPerAxis + column) =
                static_cast<Value>(computeValue(cv::Point((2 * column + 1) * frameSize.width / (2 * pointsPerAxis),
                                                          (2 * row + 1) * frameSize.height / (2 * pointsPerAxis))));
    if constexpr (isLevel) {
        return selectLevelByRank(values, values.size() / 2);
    } else {
        std::ranges::nth_element(values, values.begin() + values.size() / 2);
        return values[values.size() / 2];
    }
}

/// Returns the global brightness offset of `pixels` from the 8-bit `background`, as caused by a chamber light, in 8-bit
/// gray levels; negative for a darker frame. It is the median over a sparse grid, and thus robust to spatter.
[[nodiscard]] int estimateBrightnessOffset(const cv::Mat& pixels, int bitDepth, const cv::Mat& background);

} // namespace spatter
