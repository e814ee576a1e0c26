#include "engine/video/ffmpeg/RepeatedFrames.h"

#include "engine/video/ffmpeg/Cadence.h"
#include "engine/video/ffmpeg/Luma.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace spatter {
namespace {

/// Compares each frame with the previous one.
class FrameComparator {
public:
    /// A null `image` is a damaged frame. Consecutive ones count as a static interval.
    FrameChange compareWithPrevious(const ffmpeg::ImagePtr& image)
    {
        constexpr int blockSidePx = 4;
        const Frame frame = image ? extractLuma(image) : Frame();
        cv::Mat blocks;
        if (!frame.pixels.empty())
            cv::resize(frame.pixels, blocks,
                       {std::max(frame.pixels.cols / blockSidePx, 1), std::max(frame.pixels.rows / blockSidePx, 1)}, 0,
                       0, cv::INTER_AREA);
        const Frame previous = std::exchange(m_frame, frame);
        const cv::Mat previousBlocks = std::exchange(m_blocks, blocks);
        if (frame.pixels.empty() && previous.pixels.empty())
            return {};
        if (frame.pixels.size() != previous.pixels.size() || frame.pixels.type() != previous.pixels.type())
            return {{.increase = 1}, {.increase = 1}};
        // The floor keeps the noise of a dark scene small.
        const double peak = std::max({cv::norm(blocks, cv::NORM_INF), cv::norm(previousBlocks, cv::NORM_INF),
                                      frame.bitDepth > 8 ? 400.0 : 100.0});
        return {measureChange(previous.pixels, frame.pixels, peak), measureChange(previousBlocks, blocks, peak)};
    }

private:
    BrightnessChange measureChange(const cv::Mat& before, const cv::Mat& after, double peak)
    {
        const auto measureExcess = [&](const cv::Mat& minuend, const cv::Mat& subtrahend) {
            cv::subtract(minuend, subtrahend, m_difference);
            return static_cast<float>(cv::norm(m_difference, cv::NORM_INF) / peak);
        };
        return {measureExcess(after, before), measureExcess(before, after)};
    }

    Frame m_frame;
    cv::Mat m_blocks;
    cv::Mat m_difference;
};

/// Stops early once `maxMotionCount` consecutive frames have moved.
std::vector<FrameChange> measureChanges(const FrameTable& table, SeekingDecoder& seekingDecoder, FrameRange range,
                                        FrameIndex maxMotionCount, const TaskContext& task)
{
    FrameComparator comparator;
    std::vector<FrameChange> changes;
    FrameIndex motionCount = 0;
    for (FrameIndex index = range.first; index <= range.last && motionCount < maxMotionCount; ++index) {
        task.reportProgress(static_cast<double>(index - range.first) / static_cast<double>(range.getFrameCount()));
        changes.push_back(comparator.compareWithPrevious(seekingDecoder.readImage(table, index)));
        motionCount = hasMotion(changes.back()) ? motionCount + 1 : 0;
    }
    return changes;
}

/// Returns the first of the intervals with the most bytes, where motion is likeliest.
FrameRange findLargestInterval(std::span<const PacketDigest> digests)
{
    const FrameIndex length = std::min(PacketDigest::probeFrameCount, std::ssize(digests));
    FrameRange largestInterval{0, length - 1};
    std::int64_t maxBytes = 0;
    for (FrameIndex first = 0; first + length <= std::ssize(digests); first += length) {
        std::int64_t bytes = 0;
        for (const PacketDigest& digest : digests.subspan(first, length))
            bytes += digest.sizeBytes;
        if (bytes > maxBytes)
            largestInterval = {first, first + length - 1};
        maxBytes = std::max(maxBytes, bytes);
    }
    return largestInterval;
}

/// A predicted repeat takes a fraction of a new frame's bytes, so the sizes have outliers below or form two clusters.
bool hasRepeatSizedPackets(std::span<const PacketDigest> digests)
{
    std::vector<double> sizes;
    std::ranges::transform(digests, std::back_inserter(sizes), &PacketDigest::sizeBytes);
    std::ranges::sort(sizes);
    if (sizes[1] < 0.4 * sizes[sizes.size() / 2])
        return true;
    for (std::size_t rank = 2; rank + 2 + sizes.size() / 12 < sizes.size(); ++rank)
        if (sizes[rank + 2] > 3 * sizes[rank])
            return true;
    return false;
}

/// Returns after how many consecutive moving frames a probe of `digests` can stop; 0 if no probe is needed.
FrameIndex computeProbeLength(std::span<const PacketDigest> digests, AVCodecID codec, bool isPredicted)
{
    constexpr FrameIndex fullLength = 26; // from 24 to 25 fps, one frame in 25 is a repeat
    constexpr FrameIndex shortLength = 7; // from 25 to 30 fps, one in 6
    if (isPredicted)
        return hasRepeatSizedPackets(digests) ? fullLength : 0;
    if (std::ranges::adjacent_find(digests) != digests.end())
        return fullLength;
    // Rate control or adaptive entropy coding can give equal images different packets.
    return codec == AV_CODEC_ID_RAWVIDEO ? 0 : shortLength;
}

bool probeForRepeats(const FrameTable& table, SeekingDecoder& seekingDecoder, const TaskContext& task)
{
    const AVCodecID codec = seekingDecoder.getDemuxer().getStream().codecpar->codec_id;
    const bool isPredicted = std::ssize(table.keyframes) < table.getFrameCount() && codec != AV_CODEC_ID_FFV1;
    const FrameRange largestInterval = findLargestInterval(table.packetDigests);
    const FrameIndex probeLength = computeProbeLength(
        std::span(table.packetDigests).subspan(largestInterval.first, largestInterval.getFrameCount()), codec,
        isPredicted);
    if (probeLength == 0)
        return false;
    // Packets of constant size do not show where the scene moves, so a static interval is followed by later ones.
    const FrameIndex step = std::max(table.getFrameCount() / 4, largestInterval.getFrameCount());
    for (FrameIndex first = largestInterval.first; first < table.getFrameCount(); first += step) {
        const FrameRange range{first, std::min(first + largestInterval.getFrameCount(), table.getFrameCount()) - 1};
        const std::vector<FrameChange> changes =
            measureChanges(table, seekingDecoder, range, probeLength, task.createSilentCopy());
        if (findCadence(changes))
            return true;
        if (isPredicted || std::ranges::any_of(changes, hasMotion))
            break;
    }
    return false;
}

std::vector<double> computeOriginalTimes(const FrameTable& table, const Cadence& cadence, double videoFps)
{
    std::vector<double> timesS;
    double periodCount = 0;
    FrameIndex previous = 0;
    for (const auto& [index, periodsSincePrevious] : cadence.originalFrames) {
        const double videoPeriods = (table.timestampsS[index] - table.timestampsS[previous]) * videoFps;
        const double droppedFrameCount = std::max(videoPeriods - static_cast<double>(index - previous), 0.0);
        periodCount += periodsSincePrevious + std::round(droppedFrameCount / cadence.rateFactor);
        timesS.push_back(periodCount * cadence.rateFactor / videoFps);
        previous = index;
    }
    return timesS;
}

void retainOriginalFrames(FrameTable& table, const Cadence& cadence)
{
    if (table.fps && !table.timestampsS.empty()) {
        table.timestampsS = computeOriginalTimes(table, cadence, *table.fps);
        *table.fps /= cadence.rateFactor;
    } else {
        table.timestampsS.clear();
    }
    std::vector<std::int32_t> packets;
    std::ranges::transform(cadence.originalFrames, std::back_inserter(packets),
                           [&](const Cadence::OriginalFrame& original) { return table.packetIndices[original.index]; });
    table.repeatCount = table.getFrameCount() - std::ssize(packets);
    table.packetIndices = std::move(packets);

    std::vector<FrameTable::Keyframe> keyframes;
    for (FrameTable::Keyframe keyframe : table.keyframes) {
        keyframe.firstFrame =
            std::ranges::lower_bound(cadence.originalFrames, keyframe.firstFrame, {}, &Cadence::OriginalFrame::index) -
            cadence.originalFrames.begin();
        if (!keyframes.empty() && keyframes.back().firstFrame == keyframe.firstFrame)
            keyframes.pop_back();
        if (keyframe.firstFrame < table.getFrameCount())
            keyframes.push_back(keyframe);
    }
    table.keyframes = std::move(keyframes);
}

} // namespace

void removeRepeatedFrames(FrameTable& table, SeekingDecoder& seekingDecoder, const TaskContext& task)
{
    constexpr FrameIndex minFrameCount = 8;
    const bool hasRepeats = table.getFrameCount() >= minFrameCount && probeForRepeats(table, seekingDecoder, task);
    table.packetDigests = std::vector<PacketDigest>();
    if (!hasRepeats)
        return;
    if (const std::optional<Cadence> cadence = findCadence(
            measureChanges(table, seekingDecoder, {0, table.getFrameCount() - 1}, table.getFrameCount(), task))) {
        retainOriginalFrames(table, *cadence);
        seekingDecoder.resetPosition();
    }
}

} // namespace spatter
