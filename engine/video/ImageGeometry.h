#pragma once

#include <QStringList>

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <span>

namespace spatter {

/// One of the eight ways to rotate and mirror a stored image for display. The steps apply in the members' order.
struct Orientation {
    bool isTransposed = false;
    bool hasFlippedColumns = false;
    bool hasFlippedRows = false;

    /// Takes the Orientation tag of EXIF or TIFF. A `value` outside 1 to 8 leaves the image as stored.
    [[nodiscard]] static Orientation fromExif(int value);
    /// Takes the display matrix of ISO/IEC 14496-12, and rounds its rotation to a multiple of 90°.
    [[nodiscard]] static Orientation fromDisplayMatrix(std::span<const std::int32_t, 9> matrix);
};

/// The transform from a stored image to an upright one with square pixels.
struct ImageGeometry {
    /// A stored pixel's width divided by its height. A value within 0.5% of 1, or outside 1/16 to 16, counts as 1.
    double pixelAspect = 1;
    Orientation orientation;

    [[nodiscard]] cv::Size computeSize(cv::Size storedSize) const;
    /// Enlarges the coarser axis, so that no detail is lost. Shares `pixels` if there is nothing to change.
    [[nodiscard]] cv::Mat transformImage(const cv::Mat& pixels, int bitDepth = 16) const;
    /// Returns the entries for `VideoInfo::warnings`; empty if the pixels are square.
    [[nodiscard]] QStringList formatWarnings() const;
};

} // namespace spatter
