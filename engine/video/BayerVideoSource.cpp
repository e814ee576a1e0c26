#include "engine/video/BayerVideoSource.h"

#include "engine/core/Error.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace spatter {
namespace {

/// A value for each position in the mosaic's 2 × 2 cell, in row-major order.
using PhaseValues = std::array<float, 4>;

struct MosaicCell {
    PhaseValues values{};
    PhaseValues mirrored{}; ///< each phase's next sample across the cell, so that all pairs have nearly one midpoint
    float mean = 0;
};

/// Maps each phase's values to those of the most sensitive phase.
struct PhaseCorrection {
    PhaseValues gain{1, 1, 1, 1};
    PhaseValues offset{};
};

constexpr std::size_t minMosaicCellCount = 48;

/// Appends the cells of evenly spaced rows, except those that may be saturated.
template <typename Pixel>
void sampleMosaicCells(const cv::Mat& pixels, int saturation, std::vector<MosaicCell>& cells)
{
    constexpr int maxCellCount = 1 << 15;
    const int rowStep = 2 * (1 + static_cast<int>(pixels.total() / 4 / maxCellCount));
    for (int y = 2; y + 3 < pixels.rows; y += rowStep) {
        for (int x = 2; x + 3 < pixels.cols; x += 2) {
            MosaicCell cell;
            for (int phase = 0; phase < 4; ++phase) {
                const int row = phase / 2;
                const int column = phase % 2;
                cell.values[phase] = pixels.at<Pixel>(y + row, x + column);
                cell.mirrored[phase] = pixels.at<Pixel>(y + 2 - 3 * row, x + 2 - 3 * column);
                cell.mean += cell.values[phase] / 4;
            }
            if (std::ranges::max(cell.values) < static_cast<float>(saturation))
                cells.push_back(cell);
        }
    }
}

PhaseValues computePhaseMeans(std::span<const MosaicCell> cells)
{
    std::array<double, 4> sums{};
    for (const MosaicCell& cell : cells)
        std::ranges::transform(sums, cell.values, sums.begin(), std::plus());
    PhaseValues means{};
    std::ranges::transform(sums, means.begin(),
                           [&](double sum) { return static_cast<float>(sum / static_cast<double>(cells.size())); });
    return means;
}

/// Whether two diagonal phases match, as the green ones do, and one phase is darker than another in nearly all cells.
bool hasBayerPattern(std::span<const MosaicCell> cells)
{
    if (cells.size() < minMosaicCellCount)
        return false;
    const PhaseValues means = computePhaseMeans(cells);
    const auto [min, max] = std::ranges::minmax_element(means);
    const float contrast = *max - *min;
    const float greenMismatch = std::min(std::abs(means[0] - means[3]), std::abs(means[1] - means[2]));
    if (contrast < std::max(2.0F, 0.12F * *max) || greenMismatch > 0.25F * contrast)
        return false;
    // The mean of two opposite samples cancels a gradient, and an edge passes the test in only half of its cells.
    const auto darkestPhase = static_cast<std::size_t>(min - means.begin());
    const auto brightestPhase = static_cast<std::size_t>(max - means.begin());
    const auto matchCount = std::ranges::count_if(cells, [&](const MosaicCell& cell) {
        return cell.values[brightestPhase] + cell.mirrored[brightestPhase] >
               cell.values[darkestPhase] + cell.mirrored[darkestPhase];
    });
    return static_cast<double>(matchCount) >= 0.85 * static_cast<double>(cells.size());
}

/// Fits a line for each phase through its `backgroundMeans` and `foregroundMeans`, which allows for a black level.
PhaseCorrection fitPhaseCorrection(const PhaseValues& backgroundMeans, const PhaseValues& foregroundMeans)
{
    constexpr float maxGain = 16;
    PhaseValues range{};
    std::ranges::transform(foregroundMeans, backgroundMeans, range.begin(), std::minus());
    const auto brightestPhase = static_cast<std::size_t>(std::ranges::max_element(range) - range.begin());
    PhaseCorrection correction;
    for (std::size_t phase = 0; phase < range.size(); ++phase) {
        correction.gain[phase] = range[brightestPhase] / std::max(range[phase], range[brightestPhase] / maxGain);
        correction.offset[phase] = backgroundMeans[brightestPhase] - correction.gain[phase] * backgroundMeans[phase];
    }
    return correction;
}

std::optional<PhaseCorrection> detectBayerMosaic(std::vector<MosaicCell> cells)
{
    if (cells.size() < minMosaicCellCount)
        return std::nullopt;
    const auto middle = cells.begin() + std::ssize(cells) / 2;
    std::ranges::nth_element(cells, middle, {}, &MosaicCell::mean);
    const float median = middle->mean;
    const float peak = std::ranges::max(cells, {}, &MosaicCell::mean).mean;
    const float foregroundThreshold = median + std::max(8.0F, 0.05F * (peak - median));
    const auto foregroundCells = std::ranges::partition(
        cells, [foregroundThreshold](const MosaicCell& cell) { return cell.mean < foregroundThreshold; });
    const std::span<const MosaicCell> backgroundCells(cells.begin(), foregroundCells.begin());
    if (hasBayerPattern(foregroundCells))
        return fitPhaseCorrection(computePhaseMeans(backgroundCells), computePhaseMeans(foregroundCells));
    if (hasBayerPattern(backgroundCells))
        return fitPhaseCorrection({}, computePhaseMeans(backgroundCells));
    return std::nullopt;
}

cv::Mat removeBayerMosaic(const Frame& frame, const PhaseCorrection& correction)
{
    const auto maxValue = static_cast<float>(computeFullScale(frame.bitDepth));
    cv::Mat values;
    frame.pixels.convertTo(values, CV_32F);
    for (int y = 0; y < values.rows; ++y) {
        auto* row = values.ptr<float>(y);
        for (int x = 0; x < values.cols; ++x) {
            const int phase = y % 2 * 2 + x % 2;
            row[x] = std::min(row[x] * correction.gain[phase] + correction.offset[phase], maxValue);
        }
    }
    // Light of another color than the mean leaves a pattern at the Nyquist frequency, where this kernel has its zero.
    const cv::Matx<float, 5, 1> notch(-1 / 16.0F, 4 / 16.0F, 10 / 16.0F, 4 / 16.0F, -1 / 16.0F);
    cv::Mat filtered;
    cv::sepFilter2D(values, filtered, CV_32F, notch, notch);
    cv::min(filtered, maxValue, filtered);
    filtered.convertTo(filtered, frame.pixels.type());
    return filtered;
}

class BayerVideoSource final : public VideoSource {
public:
    BayerVideoSource(std::unique_ptr<VideoSource> mosaicSource, const PhaseCorrection& correction)
        : m_mosaicSource(std::move(mosaicSource)), m_correction(correction)
    {
        VideoInfo demosaicedInfo = m_mosaicSource->getInfo();
        demosaicedInfo.warnings << Error::tr(
            "The frames are the raw Bayer mosaic of a colour sensor. They are demosaiced to grey levels.");
        demosaicedInfo.isMosaic = false;
        setInfo(std::move(demosaicedInfo));
    }

    [[nodiscard]] FrameIndex getSeekPoint(FrameIndex index) const override
    {
        return m_mosaicSource->getSeekPoint(index);
    }
    [[nodiscard]] QByteArray serializeIndex() const override { return m_mosaicSource->serializeIndex(); }

private:
    PendingFrame createPendingFrame(FrameIndex index) override
    {
        return [this, pendingFrame = m_mosaicSource->fetchFrame(index)] {
            Frame frame = pendingFrame();
            if (!frame.pixels.empty()) {
                frame.pixels = removeBayerMosaic(frame, m_correction);
                frame.bufferOwner.reset();
            }
            return frame;
        };
    }

    std::unique_ptr<VideoSource> m_mosaicSource;
    PhaseCorrection m_correction;
};

/// Returns frame 0 and, where they need no decoding of other frames, two later ones, since frame 0 may be dark.
std::vector<FrameIndex> selectMosaicSampleFrames(const VideoSource& source)
{
    std::vector<FrameIndex> indices{0};
    for (const FrameIndex index : {source.getInfo().frameCount / 3, 2 * source.getInfo().frameCount / 3})
        if (index > indices.back() && source.getSeekPoint(index) == index &&
            source.getSeekPoint(index - 1) == index - 1)
            indices.push_back(index);
    return indices;
}

} // namespace

std::unique_ptr<VideoSource> demosaicIfBayer(std::unique_ptr<VideoSource> source)
{
    if (source->getInfo().isSimulated)
        return source;
    std::vector<MosaicCell> cells;
    for (const FrameIndex index : selectMosaicSampleFrames(*source)) {
        const Frame frame = source->fetchFrame(index)();
        if (frame.pixels.empty())
            continue;
        double peak = 0; // the full scale of the bits in use is not known yet
        cv::minMaxIdx(frame.pixels, nullptr, &peak);
        const int saturation = peak >= computeFullScale(8) ? static_cast<int>(peak) : computeFullScale(8);
        if (frame.pixels.depth() == CV_8U)
            sampleMosaicCells<std::uint8_t>(frame.pixels, saturation, cells);
        else
            sampleMosaicCells<std::uint16_t>(frame.pixels, saturation, cells);
    }
    if (const std::optional<PhaseCorrection> correction = detectBayerMosaic(std::move(cells)))
        return std::make_unique<BayerVideoSource>(std::move(source), *correction);
    if (source->getInfo().isMosaic)
        return std::make_unique<BayerVideoSource>(std::move(source), PhaseCorrection());
    return source;
}

} // namespace spatter
