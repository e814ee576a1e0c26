#include "engine/pipeline/VideoCalibration.h"

#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace spatter {
namespace {

constexpr double decodingBudgetPx = 70e6; // about 32 frames of 1080p
constexpr double searchBudgetPx = 20e9;   // about 10,000 frames of 1080p
constexpr double memoryBudgetBytes = 128e6;

int computeSampleSize(const VideoInfo& info)
{
    const double frameBytes = info.size.area() * (info.bitDepth > 8 ? 3.0 : 1.0);
    return static_cast<int>(std::clamp(memoryBudgetBytes / frameBytes, 7.0, 24.0));
}

/// Returns one frame index from each of `sampleCount` equal strata of `range`, at offsets that do not alias with layers
/// or scan lines.
std::set<FrameIndex> selectSpreadIndices(FrameRange range, int sampleCount)
{
    const FrameIndex frameCount = range.getFrameCount();
    std::set<FrameIndex> indices;
    for (int stratum = 0; stratum < sampleCount; ++stratum) {
        const double stratumOffset = frameCount <= sampleCount ? 0.5 : std::fmod(stratum * std::numbers::phi, 1.0);
        indices.insert(range.first + static_cast<FrameIndex>((stratum + stratumOffset) *
                                                             static_cast<double>(frameCount) / sampleCount));
    }
    return indices;
}

/// Returns `requestedIndices`, moved toward their preceding keyframes as far as the decoding budget requires.
std::set<FrameIndex> moveTowardKeyframes(const VideoSource& source, const std::set<FrameIndex>& requestedIndices)
{
    // A seek costs as much as decoding several frames, so a short video gets only a few seeks.
    const FrameIndex minSeekDistance = std::min<FrameIndex>(source.getInfo().frameCount / 5, 100);
    std::map<FrameIndex, std::vector<FrameIndex>> indicesByKeyframe;
    for (const FrameIndex index : requestedIndices) {
        const FrameIndex keyframe = source.getSeekPoint(index);
        const bool isNearPrevious = keyframe != index && !indicesByKeyframe.empty() &&
                                    keyframe < indicesByKeyframe.rbegin()->first + minSeekDistance;
        indicesByKeyframe[isNearPrevious ? indicesByKeyframe.rbegin()->first : keyframe].push_back(index);
    }

    const double framesPerSample =
        decodingBudgetPx / source.getInfo().size.area() / static_cast<double>(requestedIndices.size());

    std::set<FrameIndex> indices;
    for (const auto& [keyframe, group] : indicesByKeyframe)
        for (std::size_t rank = 0; rank < group.size(); ++rank)
            indices.insert(std::min<FrameIndex>(
                group[rank], keyframe + std::llround(static_cast<double>(rank) * std::max(framesPerSample, 1.0))));
    return indices;
}

std::vector<Frame> readFrames(VideoSource& source, const std::set<FrameIndex>& indices, const TaskContext& task)
{
    // Frames are fetched in order, then decoded in parallel in small batches.
    std::vector<Frame> frames(indices.size());
    std::size_t readCount = 0;
    for (auto next = indices.begin(); next != indices.end();) {
        std::vector<PendingFrame> pending;
        while (next != indices.end() && std::ssize(pending) < std::min(task.threadCount, 4))
            pending.push_back(source.fetchFrame(*next++));
        runParallelFor(pending.size(), task.createSilentCopy(),
                       [&](std::size_t index) { frames[readCount + index] = pending[index](); });
        readCount += pending.size();
        task.reportProgress(static_cast<double>(readCount) / static_cast<double>(frames.size() + 1));
    }
    std::erase_if(frames, [](const Frame& frame) { return frame.pixels.empty(); });
    return frames;
}

/// Like `readFrames`, but falls back to frame 0, so the result is never empty.
std::vector<Frame> readSample(VideoSource& source, const std::set<FrameIndex>& indices, const TaskContext& task)
{
    std::vector<Frame> frames = readFrames(source, indices, task);
    if (frames.empty())
        frames.push_back(source.readFrame(0));
    return frames;
}

/// Returns the laser-on frames among `indices`, stopping after the batch that reaches `requiredFrameCount`.
std::vector<Frame> readLasingFrames(VideoSource& source, const std::set<FrameIndex>& indices,
                                    const BackgroundModel& backgroundModel, int requiredFrameCount,
                                    const TaskContext& task)
{
    std::vector<Frame> lasingFrames;
    for (auto next = indices.begin(); next != indices.end() && std::ssize(lasingFrames) < requiredFrameCount;) {
        const auto first = next;
        std::ranges::advance(next, computeSampleSize(source.getInfo()), indices.end());
        std::ranges::move(selectLasingFrames(readFrames(source, {first, next}, task), backgroundModel, task),
                          std::back_inserter(lasingFrames));
    }
    return lasingFrames;
}

/// Searches increasingly dense samples, up to every frame, until it finds laser-on frames or exhausts `searchBudgetPx`.
std::vector<Frame> searchForLasing(VideoSource& source, const BackgroundModel& backgroundModel, int requiredFrameCount,
                                   const TaskContext& task)
{
    constexpr int growthFactor = 8;
    const VideoInfo& info = source.getInfo();
    const auto maxSampleCount =
        static_cast<int>(std::min({searchBudgetPx / info.size.area(), 1e6, static_cast<double>(info.frameCount)}));
    std::vector<Frame> lasingFrames;
    for (int sampleCount = computeSampleSize(info); lasingFrames.empty() && sampleCount < maxSampleCount;) {
        sampleCount = std::min(sampleCount * growthFactor, maxSampleCount);
        const std::set<FrameIndex> spreadIndices = selectSpreadIndices(info.getFrameRange(), sampleCount);
        lasingFrames = readLasingFrames(
            source, sampleCount == info.frameCount ? spreadIndices : moveTowardKeyframes(source, spreadIndices),
            backgroundModel, requiredFrameCount, task);
    }
    return lasingFrames;
}

/// If lasing is too rare to occur in the sample, replaces a third of the sample with laser-on frames.
Calibration calibrateOnRareLasing(VideoSource& source, const std::set<FrameIndex>& spreadIndices,
                                  const TaskContext& task)
{
    std::vector<Frame> frames = readSample(source, spreadIndices, task);
    Calibration calibration = calibrateFrames(frames, source.getInfo().fps, task);
    if (calibration.hasLasing() || calibration.profile.levels == CalibratedLevels::createUncalibrated())
        return calibration;
    const int requiredFrameCount = std::max(static_cast<int>(frames.size()) / 3, 1);
    const std::vector<Frame> lasingFrames =
        searchForLasing(source, calibration.backgroundModel, requiredFrameCount, task);
    if (lasingFrames.empty())
        return calibration;
    std::copy_n(lasingFrames.begin(), std::min<std::size_t>(lasingFrames.size(), requiredFrameCount), frames.begin());
    return calibrateFrames(frames, source.getInfo().fps, task);
}

} // namespace

Calibration calibrateVideo(VideoSource& source, const TaskContext& task)
{
    const VideoInfo& info = source.getInfo();
    const std::set<FrameIndex> spreadIndices = selectSpreadIndices(info.getFrameRange(), computeSampleSize(info));
    const std::set<FrameIndex> keyframeIndices = moveTowardKeyframes(source, spreadIndices);
    Calibration calibration = calibrateFrames(readSample(source, keyframeIndices, task), info.fps, task);
    if (!calibration.hasLasing() && std::ssize(keyframeIndices) < info.frameCount)
        calibration = calibrateOnRareLasing(source, spreadIndices, task.createSilentCopy());
    warnIfNoProcessDetected(info, calibration.profile, task);
    return calibration;
}

void warnIfNoProcessDetected(const VideoInfo& video, const MeasurementProfile& suggestedProfile,
                             const TaskContext& task)
{
    if (suggestedProfile.levels == CalibratedLevels::createUncalibrated())
        task.reportWarning(Error::tr("%1: The whole scene moves and no melt pool was detected, so nothing is measured. "
                                     "Record from a fixed mount, or set a threshold to measure anyway.")
                               .arg(video.path));
}

std::vector<Frame> sampleFrames(VideoSource& source, FrameRange range, const TaskContext& task)
{
    return readSample(source, selectSpreadIndices(range, computeSampleSize(source.getInfo())), task);
}

} // namespace spatter
