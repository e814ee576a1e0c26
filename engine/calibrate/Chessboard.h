#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace spatter {

/// A chessboard of at least 4 x 4 squares in an image.
struct Chessboard {
    std::vector<cv::Point2f> corners;
    double squarePx = 0; ///< The mean side length.
    /// The ratio of the longest to the shortest side, minus 1; it increases with the board's tilt.
    double sideVariation = 0;

    /// Returns the chessboard in the 8-bit `image`, or `std::nullopt` if there is none.
    [[nodiscard]] static std::optional<Chessboard> detectInImage(const cv::Mat& image);
};

} // namespace spatter
