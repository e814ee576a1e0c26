#pragma once

#include "engine/core/Frame.h"
#include "engine/video/ImageGeometry.h"

#include <tiffio.h>

#include <compare>

namespace spatter {

/// Returns the current page's value of a single-valued `tag`, or its default.
template <typename Value>
Value getTiffTag(TIFF* tiff, std::uint32_t tag)
{
    Value value{};
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// How a page stores its samples. The values are as the file states them, and not validated.
struct TiffPageFormat {
    int width = 0;
    int height = 0;
    int bitsPerSample = 0;
    int samplesPerPixel = 0;
    int alphaSampleCount = 0;
    int sampleFormat = 0;
    int photometric = 0;
    bool isPlanar = false;

    [[nodiscard]] static TiffPageFormat fromCurrentPage(TIFF* tiff);

    /// Returns how many samples of a pixel are gray images of their own. It is 1 for color.
    [[nodiscard]] int countGrayChannels() const;
    /// Returns a matrix of bytes with one row for each stored row. Throws if the format is unsupported or too large.
    [[nodiscard]] cv::Mat allocateStoredRows() const;

    auto operator<=>(const TiffPageFormat&) const = default;
};

/// The settings, from the first page and the selected channel, that apply to every page of a file.
struct TiffPageOptions {
    /// ImageJ stores the measured values, and uses a palette or WhiteIsZero only to display them.
    bool isLookupTableIgnored = false;
    double sampleOffset = 0;
    int sampleIndex = 0;
    ImageGeometry geometry;
};

[[nodiscard]] ImageGeometry readTiffGeometry(TIFF* tiff);

/// Reads the current page as gray. The pixels are empty if it is damaged; an I/O error throws.
[[nodiscard]] Frame readTiffPage(TIFF* tiff, const TiffPageOptions& options);

/// Converts the uncompressed `storedRows` of a page to gray.
[[nodiscard]] Frame decodeTiffRows(const cv::Mat& storedRows, const TiffPageFormat& format, bool isByteSwapped,
                                   const TiffPageOptions& options);

} // namespace spatter
