#include "engine/video/images/TiffPage.h"

#include "engine/core/FrameSize.h"
#include "engine/video/IoError.h"
#include "engine/video/LevelMapping.h"
#include "engine/video/images/SampleView.h"

#include <opencv2/imgproc.hpp>

#include <cerrno>
#include <span>

namespace spatter {
namespace {

constexpr int photometricLinearRaw = 34892; // DNG's demosaiced sensor values

bool isGrayFormat(const TiffPageFormat& format)
{
    return format.photometric == PHOTOMETRIC_MINISBLACK || format.photometric == PHOTOMETRIC_MINISWHITE ||
           format.photometric == PHOTOMETRIC_CFA ||
           (format.photometric == photometricLinearRaw && format.samplesPerPixel == 1);
}

bool isRgbFormat(const TiffPageFormat& format)
{
    return (format.photometric == PHOTOMETRIC_RGB || format.photometric == photometricLinearRaw) &&
           format.samplesPerPixel >= 3;
}

bool isPackedFormat(const TiffPageFormat& format)
{
    return format.bitsPerSample > 8 && format.bitsPerSample < 16 && format.sampleFormat == SAMPLEFORMAT_UINT;
}

/// Returns the type of the samples once they are unpacked.
SampleType getTiffSampleType(const TiffPageFormat& format)
{
    const int bitCount = isPackedFormat(format) ? 16 : format.bitsPerSample;
    const int byteCount = bitCount % 8 == 0 ? bitCount / 8 : 0;
    switch (format.sampleFormat) {
    case SAMPLEFORMAT_UINT:
    case SAMPLEFORMAT_VOID:
        return {SampleType::Kind::Unsigned, byteCount};
    case SAMPLEFORMAT_INT:
        return {SampleType::Kind::Signed, byteCount};
    case SAMPLEFORMAT_IEEEFP:
        return {SampleType::Kind::Float, byteCount};
    default:
        return {.byteCount = 0};
    }
}

/// True for a smooth color ramp from dark to light, which displays gray levels in false color. A palette that was
/// fitted to an image is not smooth.
bool hasFalseColorPalette(TIFF* tiff)
{
    constexpr int entryCount = 256;
    std::array<std::uint16_t*, 3> components{};
    if (TIFFGetField(tiff, TIFFTAG_COLORMAP, components.data(), &components[1], &components[2]) == 0)
        return false;
    cv::Mat_<int> palette;
    for (std::uint16_t* component : components)
        palette.push_back(cv::Mat_<int>(cv::Mat(1, entryCount, CV_16U, component)));
    const double maxStep = cv::norm(palette.colRange(1, entryCount), palette.colRange(0, entryCount - 1), cv::NORM_INF);
    const bool isGray = cv::norm(palette.rowRange(0, 2), palette.rowRange(1, 3), cv::NORM_INF) == 0;
    const double maxValue = cv::norm(palette, cv::NORM_INF);
    return !isGray && maxStep <= maxValue / 8 &&
           cv::sum(palette.col(0))[0] <= cv::sum(palette.col(entryCount - 1))[0] + maxValue / 2;
}

/// True for the rarer formats that only libtiff's conversion to 8-bit RGBA reads, such as YCbCr and 4-bit gray.
bool isRgbaConversionRequired(TIFF* tiff, const TiffPageFormat& format, const TiffPageOptions& options)
{
    if (format.bitsPerSample < 8)
        return true;
    if (format.photometric == PHOTOMETRIC_PALETTE)
        return format.bitsPerSample == 8 && !options.isLookupTableIgnored && !hasFalseColorPalette(tiff);
    return !isGrayFormat(format) && !isRgbFormat(format);
}

cv::Mat readPageAsRgba(TIFF* tiff, const TiffPageFormat& format)
{
    cv::Mat rgba(format.height, format.width, CV_8UC4);
    cv::Mat gray;
    // With the file's own orientation, libtiff leaves the pixels in their stored order.
    if (TIFFReadRGBAImageOriented(tiff, format.width, format.height, rgba.ptr<std::uint32_t>(),
                                  getTiffTag<std::uint16_t>(tiff, TIFFTAG_ORIENTATION), 1) != 0)
        cv::cvtColor(rgba, gray, cv::COLOR_RGBA2GRAY);
    return gray;
}

bool readStrips(TIFF* tiff, const cv::Mat& plane, std::uint16_t planeIndex)
{
    const qint64 rowCount = std::clamp<qint64>(getTiffTag<std::uint32_t>(tiff, TIFFTAG_ROWSPERSTRIP), 1, plane.rows);
    for (qint64 top = 0; top < plane.rows; top += rowCount) {
        const tmsize_t byteCount = std::min(rowCount, plane.rows - top) * plane.cols;
        if (TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, static_cast<std::uint32_t>(top), planeIndex),
                                 plane.row(static_cast<int>(top)).data, byteCount) != byteCount)
            return false;
    }
    return true;
}

bool readTiles(TIFF* tiff, const cv::Mat& plane, std::uint16_t planeIndex)
{
    constexpr tmsize_t maxTileBytes = 1 << 28;
    if (TIFFTileSize(tiff) <= 0 || TIFFTileSize(tiff) > maxTileBytes)
        return false;
    const cv::Mat tile(static_cast<int>(TIFFTileSize(tiff) / TIFFTileRowSize(tiff)),
                       static_cast<int>(TIFFTileRowSize(tiff)), CV_8U);
    std::uint32_t tileIndex = TIFFComputeTile(tiff, 0, 0, 0, planeIndex);
    for (int top = 0; top < plane.rows; top += tile.rows) {
        for (int left = 0; left < plane.cols; left += tile.cols) {
            if (TIFFReadEncodedTile(tiff, tileIndex++, tile.data, static_cast<tmsize_t>(tile.total())) < 0)
                return false;
            const cv::Rect area = cv::Rect({left, top}, tile.size()) & cv::Rect({}, plane.size());
            tile({{}, area.size()}).copyTo(plane(area));
        }
    }
    return true;
}

Frame readCurrentPage(TIFF* tiff, const TiffPageOptions& options)
{
    const TiffPageFormat format = TiffPageFormat::fromCurrentPage(tiff);
    validateFrameSize({format.width, format.height});
    if (isRgbaConversionRequired(tiff, format, options))
        return {options.geometry.transformImage(readPageAsRgba(tiff, format))};
    const cv::Mat storedRows = format.allocateStoredRows();
    const auto readPlane = TIFFIsTiled(tiff) != 0 ? readTiles : readStrips;
    for (int top = 0; top < storedRows.rows; top += format.height)
        if (!readPlane(tiff, storedRows.rowRange(top, top + format.height),
                       static_cast<std::uint16_t>(top / format.height)))
            return {};
    return decodeTiffRows(storedRows, format, false, options);
}

/// Returns 16-bit samples from rows of `sampleCount` samples of `bitCount` bits, most significant bit first.
cv::Mat unpackSamples(const cv::Mat& storedRows, int sampleCount, int bitCount)
{
    cv::Mat_<std::uint16_t> samples(storedRows.rows, sampleCount);
    for (int y = 0; y < samples.rows; ++y) {
        const std::uint8_t* input = storedRows.ptr(y);
        unsigned buffer = 0;
        int bufferedBitCount = 0;
        for (std::uint16_t& sample : std::span(samples[y], sampleCount)) {
            for (; bufferedBitCount < bitCount; bufferedBitCount += 8)
                buffer = buffer << 8U | *input++;
            bufferedBitCount -= bitCount;
            sample = static_cast<std::uint16_t>(buffer >> bufferedBitCount & computeFullScale(bitCount));
        }
    }
    return samples;
}

int countRowSamples(const TiffPageFormat& format)
{
    return format.width * (format.isPlanar ? 1 : format.samplesPerPixel);
}

Frame convertRowsToGray(const cv::Mat& storedRows, const TiffPageFormat& format, bool isByteSwapped, int sampleIndex)
{
    SampleType type = getTiffSampleType(format);
    const bool isPacked = isPackedFormat(format);
    type.isByteSwapped = isByteSwapped && !isPacked && type.byteCount > 1;
    const int bitDepth = isPacked ? format.bitsPerSample : type.getBitDepth();
    const cv::Mat rows = isPacked ? unpackSamples(storedRows, countRowSamples(format), bitDepth) : storedRows;
    if (format.samplesPerPixel == 1 && (isPacked || bitDepth == 8))
        return {rows, bitDepth};
    const auto rowStride = static_cast<qint64>(rows.step[0]);
    const SampleView view{.data = rows.data,
                          .type = type,
                          .size = {format.width, format.height},
                          .rowStride = rowStride,
                          .columnStride = qint64{type.byteCount} * (format.isPlanar ? 1 : format.samplesPerPixel),
                          .channelStride = format.isPlanar ? rowStride * format.height : type.byteCount};
    return {isRgbFormat(format) ? view.computeLuma()
                                : view.extractChannel(std::min(sampleIndex, format.samplesPerPixel - 1)),
            bitDepth};
}

} // namespace

TiffPageFormat TiffPageFormat::fromCurrentPage(TIFF* tiff)
{
    std::uint16_t extraCount = 0;
    const std::uint16_t* extraKinds = nullptr;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extraKinds);
    const auto isAlpha = [](int kind) { return kind != EXTRASAMPLE_UNSPECIFIED; };
    return {.width = static_cast<int>(getTiffTag<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH)),
            .height = static_cast<int>(getTiffTag<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH)),
            .bitsPerSample = getTiffTag<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE),
            .samplesPerPixel = getTiffTag<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL),
            .alphaSampleCount = static_cast<int>(std::ranges::count_if(std::span(extraKinds, extraCount), isAlpha)),
            .sampleFormat = getTiffTag<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT),
            .photometric = getTiffTag<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC),
            .isPlanar = getTiffTag<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE};
}

int TiffPageFormat::countGrayChannels() const
{
    return isGrayFormat(*this) ? std::max(samplesPerPixel - alphaSampleCount, 1) : 1;
}

cv::Mat TiffPageFormat::allocateStoredRows() const
{
    validateFrameSize({width, height});
    if (!getTiffSampleType(*this).isSupported())
        throw Error(
            Error::tr("Samples of %1 bits in TIFF sample format %2 cannot be read. Save them as 8-bit or 16-bit "
                      "integers, or as floats.")
                .arg(bitsPerSample)
                .arg(sampleFormat));
    validateRange(Error::tr("The number of samples per pixel"), samplesPerPixel, 1, 16);
    return cv::Mat(height * (isPlanar ? samplesPerPixel : 1), (countRowSamples(*this) * bitsPerSample + 7) / 8, CV_8U);
}

ImageGeometry readTiffGeometry(TIFF* tiff)
{
    float columnsPerUnit = 0;
    float rowsPerUnit = 0;
    TIFFGetField(tiff, TIFFTAG_XRESOLUTION, &columnsPerUnit);
    TIFFGetField(tiff, TIFFTAG_YRESOLUTION, &rowsPerUnit);
    return {.pixelAspect = columnsPerUnit > 0 && rowsPerUnit > 0 ? double{rowsPerUnit} / columnsPerUnit : 1,
            .orientation = Orientation::fromExif(getTiffTag<std::uint16_t>(tiff, TIFFTAG_ORIENTATION))};
}

Frame readTiffPage(TIFF* tiff, const TiffPageOptions& options)
{
    errno = 0;
    Frame frame = readCurrentPage(tiff, options);
    if (frame.pixels.empty())
        throwIfIoError(errno);
    return frame;
}

Frame decodeTiffRows(const cv::Mat& storedRows, const TiffPageFormat& format, bool isByteSwapped,
                     const TiffPageOptions& options)
{
    Frame frame = convertRowsToGray(storedRows, format, isByteSwapped, options.sampleIndex);
    if (format.photometric == PHOTOMETRIC_MINISWHITE && !options.isLookupTableIgnored)
        frame.pixels = (frame.bitDepth == unscaledBitDepth ? 0 : computeFullScale(frame.bitDepth)) - frame.pixels;
    if (options.sampleOffset != 0 && frame.bitDepth == 16) {
        frame.pixels.convertTo(frame.pixels, CV_32F, 1, options.sampleOffset);
        frame.bitDepth = unscaledBitDepth;
    }
    frame.pixels = options.geometry.transformImage(frame.pixels, frame.bitDepth);
    return frame;
}

} // namespace spatter
