#include "engine/calibrate/TemporalQuartiles.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/calibrate/TemporalQuartiles.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace spatter::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Sorts each column of an image whose width is a whole number of vectors: an insertion sort without branches.
void sortColumns(cv::Mat& stack)
{
    const hn::ScalableTag<std::uint8_t> tag;
    std::uint8_t* const firstRow = stack.data;
    const std::size_t width = stack.step;
    const std::size_t height = stack.rows;
    for (std::size_t x = 0; x < width; x += hn::Lanes(tag)) {
        for (std::size_t lastRow = 1; lastRow < height; ++lastRow) {
            auto insertedValues = hn::LoadU(tag, firstRow + lastRow * width + x);
            for (std::size_t y = 0; y < lastRow; ++y) {
                const auto rowValues = hn::LoadU(tag, firstRow + y * width + x);
                hn::StoreU(hn::Min(rowValues, insertedValues), tag, firstRow + y * width + x);
                insertedValues = hn::Max(rowValues, insertedValues);
            }
            hn::StoreU(insertedValues, tag, firstRow + lastRow * width + x);
        }
    }
}

} // namespace
} // namespace spatter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace spatter {

HWY_EXPORT(sortColumns);

TemporalQuartiles TemporalQuartiles::fromSamples(const std::vector<cv::Mat>& samples, const TaskContext& task)
{
    constexpr int maxVectorBytes = 256;
    const cv::Size size = samples.front().size();
    const int sampleCount = static_cast<int>(samples.size());
    TemporalQuartiles quartiles{cv::Mat(size, CV_8U), cv::Mat(size, CV_8U), cv::Mat(size, CV_8U)};
    runParallelFor(task.threadCount, task, [&](std::size_t workerIndex) {
        cv::Mat stack = cv::Mat::zeros(sampleCount, (size.width / maxVectorBytes + 1) * maxVectorBytes, CV_8U);
        for (int y = static_cast<int>(workerIndex); y < size.height; y += task.threadCount) {
            for (int sampleIndex = 0; sampleIndex < sampleCount; ++sampleIndex)
                std::copy_n(samples[sampleIndex].ptr(y), size.width, stack.ptr(sampleIndex));
            HWY_DYNAMIC_DISPATCH(sortColumns)(stack);
            std::copy_n(stack.ptr((sampleCount - 1) / 4), size.width, quartiles.lower.ptr(y));
            std::copy_n(stack.ptr((sampleCount - 1) / 2), size.width, quartiles.median.ptr(y));
            std::copy_n(stack.ptr(sampleCount - 1 - sampleCount / 4), size.width, quartiles.upper.ptr(y));
        }
    });
    return quartiles;
}

} // namespace spatter
#endif
