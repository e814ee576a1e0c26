#include "engine/video/ImageGeometry.h"

#include "engine/core/Error.h"
#include "engine/core/Frame.h"
#include "engine/core/FrameSize.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace spatter {
namespace {

bool isResamplingRequired(double pixelAspect)
{
    const double scaleFactor = std::max(pixelAspect, 1 / pixelAspect);
    return scaleFactor > 1.005 && scaleFactor <= 16;
}

cv::Size computeSquarePixelSize(cv::Size size, double pixelAspect)
{
    if (!isResamplingRequired(pixelAspect))
        return size;
    return {cvRound(size.width * std::max(pixelAspect, 1.0)), cvRound(size.height / std::min(pixelAspect, 1.0))};
}

} // namespace

Orientation Orientation::fromExif(int value)
{
    return {.isTransposed = value >= 5 && value <= 8,
            .hasFlippedColumns = value == 2 || value == 3 || value == 6 || value == 7,
            .hasFlippedRows = value == 3 || value == 4 || value == 7 || value == 8};
}

Orientation Orientation::fromDisplayMatrix(std::span<const std::int32_t, 9> matrix)
{
    // The point (x, y) is displayed at (m0 x + m3 y, m1 x + m4 y).
    if (std::abs(std::int64_t{matrix[0]}) >= std::abs(std::int64_t{matrix[1]}))
        return {.hasFlippedColumns = matrix[0] < 0, .hasFlippedRows = matrix[4] < 0};
    return {.isTransposed = true, .hasFlippedColumns = matrix[3] < 0, .hasFlippedRows = matrix[1] < 0};
}

cv::Size ImageGeometry::computeSize(cv::Size storedSize) const
{
    const cv::Size size = computeSquarePixelSize(storedSize, pixelAspect);
    return orientation.isTransposed ? cv::Size(size.height, size.width) : size;
}

cv::Mat ImageGeometry::transformImage(const cv::Mat& pixels, int bitDepth) const
{
    cv::Mat result = pixels;
    if (result.empty())
        return result;
    if (const cv::Size size = computeSquarePixelSize(pixels.size(), pixelAspect); size != pixels.size()) {
        validateFrameSize(size);
        cv::resize(pixels, result, size, 0, 0, cv::INTER_CUBIC);
        if (result.depth() == CV_16U)
            cv::min(result, computeFullScale(bitDepth), result);
    }
    if (orientation.isTransposed) {
        cv::Mat transposed;
        cv::transpose(result, transposed);
        result = transposed;
    }
    if (orientation.hasFlippedColumns || orientation.hasFlippedRows) {
        const int singleAxisCode = orientation.hasFlippedColumns ? 1 : 0;
        cv::Mat flipped;
        cv::flip(result, flipped, orientation.hasFlippedColumns && orientation.hasFlippedRows ? -1 : singleAxisCode);
        result = flipped;
    }
    return result;
}

QStringList ImageGeometry::formatWarnings() const
{
    if (!isResamplingRequired(pixelAspect))
        return {};
    return {Error::tr("Its pixels are not square (width / height = %1). The frames are resampled to square pixels.")
                .arg(pixelAspect, 0, 'g', 4)};
}

} // namespace spatter
