#include "engine/video/images/SampleView.h"

#include "engine/video/LevelMapping.h"

#include <QFloat16>

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace spatter {
namespace {

template <typename Stored, typename Output>
cv::Mat gatherSamples(const SampleView& view, int channelIndex)
{
    const bool isCopyable =
        std::is_same_v<Stored, Output> && !view.type.isByteSwapped && view.columnStride == qint64{sizeof(Stored)};
    cv::Mat_<Output> samples(view.size);
    for (int y = 0; y < samples.rows; ++y) {
        const std::uint8_t* input = view.data + y * view.rowStride + channelIndex * view.channelStride;
        Output* output = samples[y];
        if (isCopyable) {
            std::memcpy(output, input, samples.cols * sizeof(Output));
            continue;
        }
        for (int x = 0; x < view.size.width; ++x) {
            std::array<std::uint8_t, sizeof(Stored)> bytes{};
            std::memcpy(bytes.data(), input + x * view.columnStride, bytes.size());
            if (view.type.isByteSwapped)
                std::ranges::reverse(bytes);
            output[x] = static_cast<Output>(std::bit_cast<Stored>(bytes));
        }
    }
    return samples;
}

using GatherFunction = cv::Mat (*)(const SampleView&, int);

GatherFunction findGatherFunction(const SampleType& type)
{
    static constexpr std::array<std::array<GatherFunction, 4>, 3> functions{
        {{gatherSamples<quint8, quint8>, gatherSamples<quint16, quint16>, gatherSamples<quint32, float>,
          gatherSamples<quint64, float>},
         {gatherSamples<qint8, float>, gatherSamples<qint16, float>, gatherSamples<qint32, float>,
          gatherSamples<qint64, float>},
         {nullptr, gatherSamples<qfloat16, float>, gatherSamples<float, float>, gatherSamples<double, float>}}};
    const auto byteCount = static_cast<unsigned>(type.byteCount);
    if (!std::has_single_bit(byteCount) || byteCount > 8)
        return nullptr;
    return functions.at(std::to_underlying(type.kind)).at(std::countr_zero(byteCount));
}

} // namespace

bool SampleType::isSupported() const
{
    return findGatherFunction(*this) != nullptr;
}

int SampleType::getBitDepth() const
{
    return kind == Kind::Unsigned && byteCount <= 2 ? 8 * byteCount : unscaledBitDepth;
}

cv::Mat SampleView::extractChannel(int channelIndex) const
{
    return findGatherFunction(type)(*this, channelIndex);
}

cv::Mat SampleView::computeLuma() const
{
    const qint64 pixelSampleCount = columnStride / type.byteCount;
    const bool isInterleaved = channelStride == type.byteCount && (pixelSampleCount == 3 || pixelSampleCount == 4) &&
                               rowStride >= columnStride * size.width;
    cv::Mat rgb;
    if (isInterleaved && !type.isByteSwapped && type.getBitDepth() != unscaledBitDepth)
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): cv::Mat has no read-only view.
        rgb = cv::Mat(size, CV_MAKETYPE(type.byteCount == 1 ? CV_8U : CV_16U, static_cast<int>(pixelSampleCount)),
                      const_cast<std::uint8_t*>(data), rowStride);
    else
        cv::merge(std::vector{extractChannel(0), extractChannel(1), extractChannel(2)}, rgb);
    cv::Mat luma;
    cv::cvtColor(rgb, luma, cv::COLOR_RGB2GRAY);
    return luma;
}

} // namespace spatter
