#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <vector>

namespace spatter {

/// LSD operates on the image blurred with σ = 0.75 and scaled by this factor.
constexpr double lsdScale = 0.8;

/// Angles are integers, with this many units in 360°. They increase from the x axis toward the y axis.
constexpr int angleUnitsPerTurn = 4096;

/// The coordinates of a pixel of the scaled image in one word, so that one addition yields a neighbor.
using PackedPoint = std::int32_t;

[[nodiscard]] constexpr PackedPoint packPoint(int x, int y)
{
    return y * 0x10000 + x;
}

[[nodiscard]] inline cv::Point unpackPoint(PackedPoint point)
{
    return {point & 0xffff, point >> 16};
}

/// The gradient of the 2 x 2 square whose top left corner is a pixel, packed into one word for SIMD.
using PackedGradient = std::int32_t;

/// Returns the angle of the level line, which has the bright side on its left on screen.
[[nodiscard]] constexpr std::uint16_t unpackAngle(PackedGradient gradient)
{
    return static_cast<std::uint16_t>(gradient);
}

/// Returns the magnitude in units of 1/128 gray level per pixel.
[[nodiscard]] constexpr std::uint16_t unpackMagnitude(PackedGradient gradient)
{
    return static_cast<std::uint16_t>(gradient >> 16);
}

/// The pixels above the gradient threshold. The first `pixelCount` entries of both vectors are valid; their memory is
/// reused between images.
struct GradientPixels {
    std::size_t pixelCount = 0;
    std::vector<PackedPoint> points;
    std::vector<PackedGradient> gradients;
};

[[nodiscard]] cv::Size computeLsdScaledSize(cv::Size size);

/// Runs the first stage of LSD on the 8-bit `image`: blurs, scales, differentiates, and stores the pixels whose
/// gradient exceeds `minGradient` (at most 60) in `gradientPixels`. One SIMD pass finds and skips the tiles whose gray
/// range is too small to contain such a pixel.
void findGradientPixels(const cv::Mat& image, double minGradient, GradientPixels& gradientPixels);

} // namespace spatter
