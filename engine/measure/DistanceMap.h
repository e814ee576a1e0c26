#pragma once

#include "engine/measure/BrightRuns.h"

#include <span>

namespace spatter {

/// The distance from each pixel of a shape, eroded by 3 x 3, to the nearest pixel outside it. It equals `cv::erode` and
/// `cv::distanceTransform` with the 5 x 5 mask, which take several times as long on an area of a zone's size.
class DistanceMap {
public:
    /// The shape is the part of `runs` within `region`, which must lie in a frame of `frameSize`. The frame's border is
    /// not an edge of the shape.
    DistanceMap(std::span<const PixelRun> runs, cv::Rect region, cv::Size frameSize);

    /// Returns 0 if the erosion removes the whole shape.
    [[nodiscard]] float computeMaxDistancePx() const;
    /// Returns the mean of the positions with at least `minDistancePx`, which must be positive and at most the maximum.
    [[nodiscard]] cv::Point2d computeCenter(float minDistancePx) const;

private:
    void drawErodedShape(std::span<const PixelRun> runs, cv::Rect region);
    template <int Direction>
    void propagateDistances(PixelRun hull);
    /// Returns the index in `m_distances` at which row `y` of `m_area` starts.
    [[nodiscard]] std::ptrdiff_t computeRowIndex(int y) const { return (y + padding) * m_stride + padding; }

    static constexpr int padding = 2;

    cv::Rect m_area;
    std::ptrdiff_t m_stride;
    std::vector<std::int32_t> m_distances; ///< In fixed point, with `padding` around `m_area`.
    std::vector<PixelRun> m_hulls; ///< Contain the eroded shape; one for each of its rows, relative to `m_area`.
};

} // namespace spatter
