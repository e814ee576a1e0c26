#pragma once

#include "tests/video/SampleFrames.h"

#include <QDir>

#include <tiffio.h>

namespace spatter::test {

struct TiffOptions {
    QByteArray description;
    std::vector<std::pair<int, int>> tags; ///< integer tags that override the defaults
    std::function<void(TIFF*)> setOtherTags;
    int packedBitCount = 0;
    bool isPlanar = false;
    const char* mode = "w";
};

/// Returns the rows of 16-bit `samples` as `bitCount` bits each, most significant first and padded to whole bytes.
inline cv::Mat packSamples(const cv::Mat_<std::uint16_t>& samples, int bitCount)
{
    cv::Mat_<std::uint8_t> packed(samples.rows, (samples.cols * bitCount + 7) / 8, std::uint8_t{0});
    for (int y = 0; y < samples.rows; ++y)
        for (int bit = 0; bit < samples.cols * bitCount; ++bit)
            packed(y, bit / 8) |= static_cast<std::uint8_t>(
                (samples(y, bit / bitCount) >> (bitCount - 1 - bit % bitCount) & 1) << (7 - bit % 8));
    return packed;
}

inline void setPageTags(TIFF* tiff, const cv::Mat& page, const TiffOptions& options)
{
    constexpr std::array formatByDepth{SAMPLEFORMAT_UINT,   SAMPLEFORMAT_INT,   SAMPLEFORMAT_UINT,
                                       SAMPLEFORMAT_INT,    SAMPLEFORMAT_INT,   SAMPLEFORMAT_IEEEFP,
                                       SAMPLEFORMAT_IEEEFP, SAMPLEFORMAT_IEEEFP};
    std::vector<std::pair<int, int>> tags{
        {TIFFTAG_IMAGEWIDTH, page.cols},
        {TIFFTAG_IMAGELENGTH, page.rows},
        {TIFFTAG_SAMPLESPERPIXEL, page.channels()},
        {TIFFTAG_BITSPERSAMPLE,
         options.packedBitCount > 0 ? options.packedBitCount : 8 * static_cast<int>(page.elemSize1())},
        {TIFFTAG_SAMPLEFORMAT, formatByDepth.at(page.depth())},
        {TIFFTAG_PLANARCONFIG, options.isPlanar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
        {TIFFTAG_PHOTOMETRIC, page.channels() >= 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK}};
    tags.append_range(options.tags);
    for (const auto& [tag, value] : tags)
        TIFFSetField(tiff, tag, value);
    if (options.setOtherTags)
        options.setOtherTags(tiff);
}

/// Writes `pages` to the temporary file `name` with libtiff, and returns its path.
inline QString writeTiff(const QString& name, const Images& pages, const TiffOptions& options = {})
{
    const QString path = getTemporaryPath(name);
    QDir().mkpath(QFileInfo(path).path());
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen(qPrintable(path), options.mode), TIFFClose);
    for (const cv::Mat& page : pages) {
        setPageTags(tiff.get(), page, options);
        if (&page == pages.data() && !options.description.isEmpty())
            TIFFSetField(tiff.get(), TIFFTAG_IMAGEDESCRIPTION, options.description.constData());
        Images planes{page.clone()};
        if (options.isPlanar)
            cv::split(page, planes);
        for (std::uint32_t index = 0; index < planes.size(); ++index) {
            const cv::Mat strip =
                options.packedBitCount > 0 ? packSamples(planes[index], options.packedBitCount) : planes[index];
            TIFFWriteEncodedStrip(tiff.get(), index, strip.data,
                                  static_cast<tmsize_t>(strip.total() * strip.elemSize()));
        }
        TIFFWriteDirectory(tiff.get());
    }
    return path;
}

} // namespace spatter::test
