#pragma once

#include <opencv2/core/mat.hpp>

namespace spatter {

/// Adds `computeIntensity(pixel)` to each pixel of `sensor` within `area`. The response is linear up to saturation.
template <typename IntensityFunction>
void accumulateIntensity(cv::Mat& sensor, cv::Rect area, const IntensityFunction& computeIntensity)
{
    area &= cv::Rect({}, sensor.size());
    for (int y = area.y; y < area.br().y; ++y) {
        auto* row = sensor.ptr<std::uint8_t>(y);
        for (int x = area.x; x < area.br().x; ++x)
            row[x] = cv::saturate_cast<std::uint8_t>(static_cast<float>(row[x]) +
                                                     computeIntensity(cv::Point2f(cv::Point(x, y))));
    }
}

/// Adds a uniformly bright line from `start` to `end`, blurred by the lens, to the 8-bit `sensor`.
/// `integratedIntensity` is in gray levels, summed over pixels.
void renderStreakSegment(cv::Mat& sensor, cv::Point2d start, cv::Point2d end, float integratedIntensity);

} // namespace spatter
