#include "engine/measure/BrightRuns.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/measure/BrightRuns.cpp"
#include <hwy/foreach_target.h>

#include "engine/measure/MaskBits-inl.h"

HWY_BEFORE_NAMESPACE();
namespace spatter::HWY_NAMESPACE {
namespace {

/// Appends the runs of set bits, where bit 0 is the pixel at (x, y).
HWY_INLINE void appendRuns(std::uint64_t bits, int x, int y, std::vector<PixelRun>& runs)
{
    while (bits != 0) {
        const int begin = std::countr_zero(bits);
        const int end = begin + std::countr_one(bits >> begin);
        if (!runs.empty() && runs.back().y == y && runs.back().end == x + begin)
            runs.back().end = x + end;
        else
            runs.push_back({y, x + begin, x + end});
        bits = end < 64 ? bits >> end << end : 0;
    }
}

/// Returns true if no value in four vectors of `pixels` exceeds `minThresholdVector`. One comparison for all four
/// matches the cache bandwidth.
template <typename Tag>
HWY_INLINE bool isDarkBlock(Tag tag, const hn::TFromD<Tag>* pixels, hn::VFromD<Tag> minThresholdVector)
{
    const std::size_t laneCount = hn::Lanes(tag);
    const auto first = hn::Max(hn::LoadU(tag, pixels), hn::LoadU(tag, pixels + laneCount));
    const auto second = hn::Max(hn::LoadU(tag, pixels + 2 * laneCount), hn::LoadU(tag, pixels + 3 * laneCount));
    return hn::AllFalse(tag, hn::Gt(hn::Max(first, second), minThresholdVector));
}

template <typename Pixel>
void scanRows(const cv::Mat& pixels, const cv::Mat& thresholds, int minThreshold, ThresholdOffset offset,
              std::vector<PixelRun>& runs)
{
    const hn::CappedTag<Pixel, 64> tag;
    const int laneCount = static_cast<int>(hn::Lanes(tag));
    const int blockWidth = 4 * laneCount;
    const int width = pixels.cols;
    const auto applyOffset = [offset](int threshold) {
        return std::max(threshold, std::min(threshold + offset.levelOffset, offset.maxThreshold));
    };
    const auto minThresholdVector = hn::Set(tag, static_cast<Pixel>(applyOffset(minThreshold)));
    const auto offsetVector = hn::Set(tag, static_cast<Pixel>(offset.levelOffset));
    const auto maxThresholdVector = hn::Set(tag, static_cast<Pixel>(offset.maxThreshold));
    for (int y = 0; y < pixels.rows; ++y) {
        const auto* row = pixels.ptr<Pixel>(y);
        const auto* rowThresholds = thresholds.ptr<Pixel>(y);
        int x = 0;
        for (; x + laneCount <= width; x += laneCount) {
            if (x % blockWidth == 0)
                while (x + blockWidth + laneCount <= width && isDarkBlock(tag, row + x, minThresholdVector))
                    x += blockWidth;
            const auto values = hn::LoadU(tag, row + x);
            if (HWY_LIKELY(hn::AllFalse(tag, hn::Gt(values, minThresholdVector))))
                continue;
            const auto baseThresholds = hn::LoadU(tag, rowThresholds + x);
            appendRuns(packMaskBits(tag, hn::Gt(values, hn::Max(baseThresholds,
                                                                hn::Min(hn::SaturatedAdd(baseThresholds, offsetVector),
                                                                        maxThresholdVector)))),
                       x, y, runs);
        }
        for (; x < width; ++x)
            appendRuns(row[x] > applyOffset(rowThresholds[x]) ? 1 : 0, x, y, runs);
    }
}

void findRuns(const cv::Mat& pixels, const cv::Mat& thresholds, int minThreshold, ThresholdOffset offset,
              std::vector<PixelRun>& runs)
{
    if (pixels.depth() == CV_8U)
        scanRows<std::uint8_t>(pixels, thresholds, minThreshold, offset, runs);
    else
        scanRows<std::uint16_t>(pixels, thresholds, minThreshold, offset, runs);
}

} // namespace
} // namespace spatter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spatter {

HWY_EXPORT(findRuns);

ThresholdMap::ThresholdMap(cv::Mat thresholds) : m_thresholds(std::move(thresholds))
{
    double minThreshold = 0;
    cv::minMaxLoc(m_thresholds, &minThreshold);
    m_minThreshold = static_cast<int>(minThreshold);
}

std::vector<PixelRun> ThresholdMap::findBrightRuns(const cv::Mat& pixels, ThresholdOffset offset) const
{
    CV_Assert(pixels.size() == m_thresholds.size() && pixels.type() == m_thresholds.type());
    std::vector<PixelRun> runs;
    HWY_DYNAMIC_DISPATCH(findRuns)(pixels, m_thresholds, m_minThreshold, offset, runs);
    return runs;
}

} // namespace spatter
#endif
