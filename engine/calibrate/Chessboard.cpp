#include "engine/calibrate/Chessboard.h"

#include <opencv2/calib3d.hpp>

#include <algorithm>
#include <utility>

namespace spatter {

std::optional<Chessboard> Chessboard::detectInImage(const cv::Mat& image)
{
    Chessboard board;
    cv::Mat layout;
    if (std::min(image.cols, image.rows) < 32 ||
        !cv::findChessboardCornersSB(image, {3, 3}, board.corners, cv::CALIB_CB_LARGER | cv::CALIB_CB_NORMALIZE_IMAGE,
                                     layout))
        return std::nullopt;

    std::vector<double> sideLengthsPx;
    for (std::size_t corner = 0; corner < board.corners.size(); ++corner) {
        if (corner % layout.cols != 0)
            sideLengthsPx.push_back(cv::norm(board.corners[corner] - board.corners[corner - 1]));
        if (std::cmp_greater_equal(corner, layout.cols))
            sideLengthsPx.push_back(cv::norm(board.corners[corner] - board.corners[corner - layout.cols]));
    }
    board.squarePx = cv::mean(sideLengthsPx)[0];
    board.sideVariation = std::ranges::max(sideLengthsPx) / std::ranges::min(sideLengthsPx) - 1;
    return board;
}

} // namespace spatter
