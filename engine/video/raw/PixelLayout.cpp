#include "engine/video/raw/PixelLayout.h"

#include "engine/core/Error.h"
#include "engine/core/Frame.h"
#include "engine/core/FrameSize.h"

#include <QtEndian>

#include <opencv2/imgproc.hpp>

#include <array>

namespace spatter {
namespace {

int countColorChannels(PixelLayout::ColorFormat colorFormat)
{
    return colorFormat == PixelLayout::ColorFormat::Rgb || colorFormat == PixelLayout::ColorFormat::Bgr ? 3 : 1;
}

/// Returns the inverse of the Rec. 709 transfer function, which maps black at 64 and white at 1014 to 64 and 4064.
const std::array<std::uint16_t, 1024>& getLinearizationTable()
{
    static const auto table = [] {
        std::array<std::uint16_t, 1024> linear{};
        for (int code = 0; code < 1024; ++code) {
            const double signal = (code - 64) / 950.0;
            const double linearValue = signal < 0.081 ? signal / 4.5 : std::pow((signal + 0.099) / 1.099, 1 / 0.45);
            linear.at(code) = static_cast<std::uint16_t>(std::clamp(cvRound(64 + 4000 * linearValue), 0, 4095));
        }
        return linear;
    }();
    return table;
}

void unpackRow(const PixelLayout& layout, const std::uint8_t* input, std::uint16_t* output, int sampleCount)
{
    if (layout.storedBits == 16) {
        layout.isBigEndian ? qFromBigEndian<quint16>(input, sampleCount, output)
                           : qFromLittleEndian<quint16>(input, sampleCount, output);
        const int shift = layout.lowPaddingBits;
        const int maxValue = computeFullScale(layout.bitDepth);
        std::transform(output, output + sampleCount, output,
                       [=](int value) { return std::min(value >> shift, maxValue); });
        return;
    }
    // A sample of 10 or 12 bits starts at an even bit, so it never touches more than two bytes.
    const int bits = layout.storedBits;
    for (int sample = 0; sample < sampleCount; ++sample)
        output[sample] = static_cast<std::uint16_t>(qFromBigEndian<quint16>(input + sample * bits / 8) >>
                                                        (16 - bits - sample * bits % 8) &
                                                    computeFullScale(bits));
    if (layout.isCompanded)
        std::transform(output, output + sampleCount, output,
                       [&linear = getLinearizationTable()](std::uint16_t code) { return linear[code]; });
}

cv::Mat unpackRawSamples(const PixelLayout& layout, const cv::Mat& storedBytes)
{
    const int channelCount = countColorChannels(layout.colorFormat);
    const cv::Mat rows = storedBytes.reshape(1, layout.size.height);
    if (layout.storedBits == 8)
        return rows.colRange(0, layout.size.width * channelCount).reshape(channelCount);
    cv::Mat samples(layout.size, CV_16UC(channelCount));
    for (int y = 0; y < samples.rows; ++y)
        unpackRow(layout, rows.ptr(y), samples.ptr<std::uint16_t>(y), samples.cols * channelCount);
    return samples;
}

} // namespace

void PixelLayout::validateFields() const
{
    validateFrameSize(size);
    if (storedBits != 8 && storedBits != 10 && storedBits != 12 && storedBits != 16)
        throw Error(Error::tr("Unsupported sample size of %1 bits; expected 8, 10, 12 or 16.").arg(storedBits));
    validateRange(Error::tr("The bit depth"), bitDepth, storedBits == 8 ? 8 : 9, isCompanded ? 12 : storedBits);
    const qint64 unpaddedRowBytes =
        PixelLayout{.size = size, .storedBits = storedBits, .colorFormat = colorFormat}.computeRowBytes();
    validateRange(Error::tr("The row length in bytes"), static_cast<double>(computeRowBytes()),
                  static_cast<double>(unpaddedRowBytes), static_cast<double>(unpaddedRowBytes + 64));
}

qint64 PixelLayout::computeRowBytes() const
{
    return rowBytes > 0 ? rowBytes : (qint64{size.width} * countColorChannels(colorFormat) * storedBits + 7) / 8;
}

cv::Mat PixelLayout::unpackImage(const cv::Mat& storedBytes) const
{
    cv::Mat gray = unpackRawSamples(*this, storedBytes);
    if (countColorChannels(colorFormat) == 3)
        cv::cvtColor(gray, gray, colorFormat == ColorFormat::Rgb ? cv::COLOR_RGB2GRAY : cv::COLOR_BGR2GRAY);
    if (colorFormat ==
        ColorFormat::Mosaic) // this kernel gives (R + 2G + B) / 4 at every pixel, whatever the filter's pattern
        cv::GaussianBlur(gray, gray, {3, 3}, 0, 0, cv::BORDER_REFLECT_101 | cv::BORDER_ISOLATED);
    if (hasFlippedRows)
        cv::flip(gray, gray, 0);
    if (hasFlippedColumns)
        cv::flip(gray, gray, 1);
    return rotateClockwise(gray, clockwiseQuarterTurns);
}

cv::Mat rotateClockwise(const cv::Mat& pixels, int quarterTurns)
{
    if (quarterTurns == 0 || pixels.empty())
        return pixels;
    constexpr std::array rotationCodes{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180, cv::ROTATE_90_COUNTERCLOCKWISE};
    cv::Mat rotated;
    cv::rotate(pixels, rotated, rotationCodes.at(quarterTurns - 1));
    return rotated;
}

} // namespace spatter
