#include "engine/video/ffmpeg/LimitedRange.h"

#include "engine/core/Frame.h"

#include <opencv2/core.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/video/ffmpeg/LimitedRange.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spatter::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <typename ByteTag>
HWY_INLINE void expandVector(ByteTag byteTag, const std::uint8_t* input, std::uint8_t* output)
{
    // 255 / 219 is 1 + 5387 / 2^15, closely enough that all 220 levels round alike.
    const hn::Rebind<std::int16_t, ByteTag> wordTag;
    const auto level = hn::Sub(hn::PromoteTo(wordTag, hn::LoadU(byteTag, input)), hn::Set(wordTag, 16));
    const auto expandedLevel = hn::Add(level, hn::MulFixedPoint15(level, hn::Set(wordTag, 5387)));
    hn::StoreU(hn::DemoteTo(byteTag, expandedLevel), byteTag, output);
}

void expandEightBitRow(const std::uint8_t* input, std::uint8_t* output, std::size_t width)
{
    const hn::Rebind<std::uint8_t, hn::ScalableTag<std::int16_t>> tag;
    std::size_t x = 0;
    for (; x + hn::Lanes(tag) <= width; x += hn::Lanes(tag))
        expandVector(tag, input + x, output + x);
    for (; x < width; ++x)
        expandVector(hn::CappedTag<std::uint8_t, 1>(), input + x, output + x);
}

} // namespace
} // namespace spatter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spatter {

HWY_EXPORT(expandEightBitRow);

cv::Mat expandToFullRange(const cv::Mat& limitedRangeLuma, int bitDepth)
{
    cv::Mat fullRangeLuma(limitedRangeLuma.size(), limitedRangeLuma.type());
    if (bitDepth == 8) { // `convertTo` computes in floating point, which takes three times as long.
        for (int y = 0; y < fullRangeLuma.rows; ++y)
            HWY_DYNAMIC_DISPATCH(expandEightBitRow)(limitedRangeLuma.ptr(y), fullRangeLuma.ptr(y), fullRangeLuma.cols);
        return fullRangeLuma;
    }
    const double step = 1 << (bitDepth - 8);
    const double gain = computeFullScale(bitDepth) / (219 * step);
    limitedRangeLuma.convertTo(fullRangeLuma, limitedRangeLuma.type(), gain, -16 * step * gain);
    cv::min(fullRangeLuma, computeFullScale(bitDepth), fullRangeLuma);
    return fullRangeLuma;
}

} // namespace spatter
#endif
