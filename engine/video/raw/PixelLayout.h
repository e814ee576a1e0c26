#pragma once

#include <QtGlobal>

#include <opencv2/core/mat.hpp>

namespace spatter {

/// The storage layout of one uncompressed image in a file.
struct PixelLayout {
    enum class ColorFormat { Gray, Mosaic, Rgb, Bgr };

    cv::Size size;
    int storedBits = 8;     ///< Per sample: 8, 16, or 10 or 12 packed with the most significant bit first.
    int bitDepth = 8;       ///< The depth of the gray levels that `unpackImage()` returns.
    int lowPaddingBits = 0; ///< unused bits at the low end of a 16-bit sample
    bool isBigEndian = false;
    bool isCompanded = false; ///< Phantom's 10-bit codes, which encode 12 linear bits.
    ColorFormat colorFormat = ColorFormat::Gray;
    qint64 rowBytes = 0; ///< 0 for rows without padding
    bool hasFlippedRows = false;
    bool hasFlippedColumns = false;
    int clockwiseQuarterTurns = 0;

    /// Throws if the frame size, sample size, bit depth or row length is unsupported.
    void validateFields() const;
    [[nodiscard]] qint64 computeRowBytes() const;
    [[nodiscard]] qint64 computeImageBytes() const { return computeRowBytes() * size.height; }
    [[nodiscard]] cv::Size computeUprightSize() const
    {
        return clockwiseQuarterTurns % 2 == 0 ? size : cv::Size(size.height, size.width);
    }

    /// Returns upright linear gray levels from `storedBytes`, a continuous 8-bit matrix of `computeImageBytes()` bytes.
    /// The result may share its memory.
    [[nodiscard]] cv::Mat unpackImage(const cv::Mat& storedBytes) const;
};

[[nodiscard]] cv::Mat rotateClockwise(const cv::Mat& pixels, int quarterTurns);

} // namespace spatter
