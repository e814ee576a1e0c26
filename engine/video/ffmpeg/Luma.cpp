#include "engine/video/ffmpeg/Luma.h"

#include "engine/video/ffmpeg/HdrTransfer.h"
#include "engine/video/ffmpeg/LimitedRange.h"
#include "engine/video/raw/PixelLayout.h"

extern "C" {
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <array>
#include <bit>
#include <string_view>

namespace spatter {
namespace {

/// Returns whether black is at 16 and white at 235 (in 8 bits). That is assumed for untagged color video, but not for
/// untagged gray video.
bool hasLimitedRange(const AVFrame& image, const AVPixFmtDescriptor& format)
{
    if ((format.flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0 ||
        std::string_view(format.name).starts_with("yuvj"))
        return false;
    return image.color_range == AVCOL_RANGE_MPEG ||
           (image.color_range == AVCOL_RANGE_UNSPECIFIED && format.nb_components >= 3);
}

bool hasPlainLumaPlane(const AVPixFmtDescriptor& format)
{
    constexpr auto unsupportedFlags = AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL | AV_PIX_FMT_FLAG_BITSTREAM |
                                      AV_PIX_FMT_FLAG_FLOAT | AV_PIX_FMT_FLAG_BAYER;
    const AVComponentDescriptor& luma = format.comp[0];
    const bool isNativeByteOrder =
        ((format.flags & AV_PIX_FMT_FLAG_BE) != 0) == (std::endian::native == std::endian::big);
    return (format.flags & unsupportedFlags) == 0 && luma.shift == 0 &&
           (luma.depth == 8 ? luma.step == 1 : luma.step == 2 && isNativeByteOrder);
}

/// Returns plane 0 of `image`, top row first.
cv::Mat getFirstPlane(const AVFrame& image, int type)
{
    const std::ptrdiff_t stride = image.linesize[0];
    if (stride >= 0)
        return {image.height, image.width, type, image.data[0], static_cast<std::size_t>(stride)};
    cv::Mat upright;
    cv::flip(cv::Mat(image.height, image.width, type, image.data[0] + stride * (image.height - 1),
                     static_cast<std::size_t>(-stride)),
             upright, 0);
    return upright;
}

cv::Mat convertPaletteToLuma(const AVFrame& image)
{
    cv::Mat grayLevels;
    cv::cvtColor(cv::Mat(1, 256, CV_8UC4, image.data[1]), grayLevels, cv::COLOR_BGRA2GRAY);
    cv::Mat luma;
    cv::LUT(getFirstPlane(image, CV_8U), grayLevels, luma);
    return luma;
}

Frame demosaicTaggedBayer(const AVFrame& image, const AVPixFmtDescriptor& format)
{
    const int bitDepth = av_get_bits_per_pixel(&format);
    const PixelLayout layout{.size = {image.width, image.height},
                             .storedBits = bitDepth,
                             .bitDepth = bitDepth,
                             .isBigEndian = (format.flags & AV_PIX_FMT_FLAG_BE) != 0,
                             .colorFormat = PixelLayout::ColorFormat::Mosaic};
    const cv::Mat samples = getFirstPlane(image, bitDepth > 8 ? CV_16U : CV_8U).clone();
    const cv::Mat bytes(samples.rows, static_cast<int>(layout.computeRowBytes()), CV_8U, samples.data);
    return {.pixels = layout.unpackImage(bytes).clone(), .bitDepth = bitDepth};
}

cv::Mat convertWithSwscale(const AVFrame& image, bool isLimitedRange, int bitDepth)
{
    thread_local std::unique_ptr<SwsContext, decltype(&sws_freeContext)> scaler(nullptr, sws_freeContext);
    scaler.reset(sws_getCachedContext(scaler.release(), image.width, image.height,
                                      static_cast<AVPixelFormat>(image.format), image.width, image.height,
                                      bitDepth > 8 ? AV_PIX_FMT_GRAY16 : AV_PIX_FMT_GRAY8,
                                      SWS_POINT | SWS_ACCURATE_RND | SWS_BITEXACT, nullptr, nullptr, nullptr));
    if (!scaler)
        return {};
    const int* weights = sws_getCoefficients(SWS_CS_DEFAULT);
    sws_setColorspaceDetails(scaler.get(), weights, isLimitedRange ? 0 : 1, weights, 1, 0, 1 << 16, 1 << 16);

    // swscale writes whole SIMD vectors, so the rows need padding.
    const cv::Mat padded(image.height, FFALIGN(image.width, 64) + 64, bitDepth > 8 ? CV_16U : CV_8U);
    const std::array<std::uint8_t*, 4> planes{padded.data};
    const std::array<int, 4> strides{static_cast<int>(padded.step)};
    sws_scale(scaler.get(), image.data, image.linesize, 0, image.height, planes.data(), strides.data());
    cv::Mat luma = padded.colRange(0, image.width);
    if (bitDepth > 8 && bitDepth < 16)
        luma *= static_cast<double>(computeFullScale(bitDepth)) / computeFullScale(16);
    return luma;
}

/// An interlaced frame contains two exposures in alternate rows, which would cause combing in every streak. Keeps the
/// earlier field and interpolates the other rows from it.
cv::Mat deinterlaceFirstField(const cv::Mat& interlacedImage, bool isTopFieldFirst)
{
    cv::Mat field = interlacedImage.clone();
    for (int y = isTopFieldFirst ? 1 : 0; y < field.rows; y += 2)
        cv::addWeighted(interlacedImage.row(y > 0 ? y - 1 : y + 1), 0.5,
                        interlacedImage.row(y + 1 < field.rows ? y + 1 : y - 1), 0.5, 0, field.row(y));
    return field;
}

} // namespace

Frame extractLuma(const ffmpeg::ImagePtr& image)
{
    const AVPixFmtDescriptor& format = *av_pix_fmt_desc_get(static_cast<AVPixelFormat>(image->format));
    const bool isLimitedRange = hasLimitedRange(*image, format);
    Frame frame{.bitDepth = std::clamp(format.comp[0].depth, 8, 16)};
    if (image->format == AV_PIX_FMT_PAL8) {
        frame.pixels = convertPaletteToLuma(*image);
    } else if ((format.flags & AV_PIX_FMT_FLAG_BAYER) != 0) {
        frame = demosaicTaggedBayer(*image, format);
    } else if (image->format == AV_PIX_FMT_BGR24 || image->format == AV_PIX_FMT_RGB24) {
        cv::cvtColor(getFirstPlane(*image, CV_8UC3), frame.pixels,
                     image->format == AV_PIX_FMT_BGR24 ? cv::COLOR_BGR2GRAY : cv::COLOR_RGB2GRAY);
    } else if (hasPlainLumaPlane(format)) {
        frame.pixels = getFirstPlane(*image, frame.bitDepth > 8 ? CV_16U : CV_8U);
        if (isLimitedRange)
            frame.pixels = expandToFullRange(frame.pixels, frame.bitDepth);
        else
            frame.bufferOwner = image;
    } else {
        frame.pixels = convertWithSwscale(*image, isLimitedRange, frame.bitDepth);
    }

    if (isHdrTransfer(image->color_trc))
        frame.pixels = convertHdrToSdr(frame.pixels, frame.bitDepth, image->color_trc);
    if (image->interlaced_frame != 0 && frame.pixels.rows > 2)
        frame.pixels = deinterlaceFirstField(frame.pixels, image->top_field_first != 0);
    return frame;
}

} // namespace spatter
