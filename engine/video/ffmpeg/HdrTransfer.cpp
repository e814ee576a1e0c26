#include "engine/video/ffmpeg/HdrTransfer.h"

#include "engine/core/Frame.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <span>
#include <vector>

namespace spatter {
namespace {

/// The PQ EOTF of ITU-R BT.2100: from a `signal` of 0 to 1 to cd/m².
double computePqLuminance(double signal)
{
    constexpr double m1 = 2610.0 / 16384;
    constexpr double m2 = 2523.0 / 32;
    constexpr double c1 = 3424.0 / 4096;
    constexpr double c2 = 2413.0 / 128;
    constexpr double c3 = 2392.0 / 128;
    const double power = std::pow(signal, 1 / m2);
    return 10'000 * std::pow(std::max(power - c1, 0.0) / (c2 - c3 * power), 1 / m1);
}

/// The HLG EOTF of ITU-R BT.2100, for its reference display of 1,000 cd/m².
double computeHlgLuminance(double signal)
{
    constexpr double a = 0.17883277;
    constexpr double b = 1 - 4 * a;
    constexpr double c = 0.55991073;
    const double sceneLight = signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - c) / a) + b) / 12;
    return 1000 * std::pow(sceneLight, 1.2);
}

const std::vector<std::uint16_t>& getSdrTable(int bitDepth, AVColorTransferCharacteristic transfer)
{
    constexpr double referenceWhiteCdM2 = 203;
    static std::mutex mutex;
    static std::map<std::pair<int, AVColorTransferCharacteristic>, std::vector<std::uint16_t>> tables;
    const std::scoped_lock lock(mutex);
    std::vector<std::uint16_t>& table = tables[{bitDepth, transfer}];
    const double maxCode = computeFullScale(bitDepth);
    while (std::ssize(table) <= computeFullScale(bitDepth)) {
        const double signal = static_cast<double>(table.size()) / maxCode;
        const double luminance =
            transfer == AVCOL_TRC_SMPTE2084 ? computePqLuminance(signal) : computeHlgLuminance(signal);
        table.push_back(static_cast<std::uint16_t>(
            std::lround(maxCode * std::pow(std::min(luminance / referenceWhiteCdM2, 1.0), 1 / 2.4))));
    }
    return table;
}

template <typename Pixel>
cv::Mat applySdrTable(const cv::Mat& luma, const std::vector<std::uint16_t>& table)
{
    cv::Mat result(luma.size(), luma.type());
    for (int y = 0; y < luma.rows; ++y)
        std::ranges::transform(std::span(luma.ptr<Pixel>(y), luma.cols), result.ptr<Pixel>(y), [&table](Pixel code) {
            return static_cast<Pixel>(table[std::min<std::size_t>(code, table.size() - 1)]);
        });
    return result;
}

} // namespace

cv::Mat convertHdrToSdr(const cv::Mat& luma, int bitDepth, AVColorTransferCharacteristic transfer)
{
    const std::vector<std::uint16_t>& table = getSdrTable(bitDepth, transfer);
    return bitDepth > 8 ? applySdrTable<std::uint16_t>(luma, table) : applySdrTable<std::uint8_t>(luma, table);
}

} // namespace spatter
