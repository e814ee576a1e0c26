#include "engine/project/Sharding.h"

#include "engine/pipeline/ShardReader.h"
#include "engine/project/RecordingCatalog.h"
#include "engine/storage/ClipTable.h"
#include "engine/storage/DiskCache.h"

#include <atomic>

namespace spatter {
namespace {

constexpr FrameIndex shardChunkFrameCount = CachedMeasurements::framesPerChunk;

QStringList listVideosInFile(const QString& path)
{
    return listVideoPaths(Project::isProjectFile(path) ? Project(path, Project::Access::Read).getLabels().createClips()
                                                       : readClipTable(path));
}

/// Returns `clips` expanded to whole cache chunks, merged where they touch, and sorted by video and frame.
std::vector<Clip> alignClipsToChunks(std::vector<Clip> clips, const TaskContext& task)
{
    forEachClip(clips, task, [&clips](int clipIndex, CachedMeasurements& video, const TaskContext&) {
        clips[clipIndex].frames = video.expandToChunks(clips[clipIndex].frames);
    });
    std::ranges::sort(clips, {}, [](const Clip& clip) { return std::tie(clip.videoPath, clip.frames.first); });
    std::vector<Clip> mergedClips;
    for (const Clip& clip : clips) {
        if (!mergedClips.empty() && mergedClips.back().videoPath == clip.videoPath &&
            clip.frames.first <= mergedClips.back().frames.last + 1)
            mergedClips.back().frames.last = std::max(mergedClips.back().frames.last, clip.frames.last);
        else
            mergedClips.push_back(clip);
    }
    return mergedClips;
}

/// Returns the chunks that start within the range of `shard` in the concatenated frames of `clips`.
std::vector<Clip> selectShardClips(const std::vector<Clip>& clips, Shard shard)
{
    FrameIndex totalCount = 0;
    for (const Clip& clip : clips)
        totalCount += clip.frames.getFrameCount();
    const FrameRange shardRange = shard.computeRange(totalCount);
    std::vector<Clip> shardClips;
    FrameIndex precedingFrameCount = 0;
    for (Clip clip : clips) {
        const FrameRange clipRange = clip.frames;
        const auto findNextChunkStart = [&](FrameIndex position) {
            const FrameIndex chunkCount =
                (std::max<FrameIndex>(position - precedingFrameCount, 0) + shardChunkFrameCount - 1) /
                shardChunkFrameCount;
            return clipRange.first + std::min(chunkCount * shardChunkFrameCount, clipRange.getFrameCount());
        };
        clip.frames = {findNextChunkStart(shardRange.first), findNextChunkStart(shardRange.last + 1) - 1};
        precedingFrameCount += clipRange.getFrameCount();
        if (clip.frames.getFrameCount() > 0)
            shardClips.push_back(std::move(clip));
    }
    return shardClips;
}

} // namespace

FrameRange Shard::computeRange(std::int64_t totalCount) const
{
    return {totalCount * index / shardCount, totalCount * (index + 1) / shardCount - 1};
}

void calibrateClipSet(const QString& path, Shard shard, const TaskContext& task)
{
    QStringList videos = listVideosInFile(path);
    std::ranges::rotate(videos, videos.begin() + shard.computeRange(videos.size()).first);
    forEachVideo(videos.size(), task, [&videos](std::size_t index, const TaskContext& subtask) {
        try {
            const CachedMeasurements calibrated(videos.at(static_cast<qsizetype>(index)), subtask.createSilentCopy());
        } catch (const Error&) {
            // Ignored: loading the clip set reports the same error.
        }
    });
}

ShardResult measureShard(const ClipSet& clipSet, Shard shard, const TaskContext& task)
{
    const std::vector<Clip> shardClips =
        selectShardClips(alignClipsToChunks(clipSet.clips, task.createSilentCopy()), shard);
    std::atomic<FrameIndex> frameCount = 0;
    std::atomic<FrameIndex> measuredFrameCount = 0;
    forEachClip(shardClips, task, [&](int clipIndex, CachedMeasurements& video, const TaskContext& subtask) {
        const FrameRange range = shardClips[clipIndex].frames;
        ShardReader::registerVideo(video.getInfo().path);
        frameCount += range.getFrameCount();
        measuredFrameCount += video.countMissingFrames(clipSet.profile, range);
        video.measureMissingFrames(clipSet.profile, subtask, range);
        if (video.countMissingFrames(clipSet.profile, range) > 0)
            throw Error(cache::getDirectory(), Error::tr("The measurements could not be cached. Set SPATTERSCOPE_CACHE "
                                                         "to a writable directory with free space."));
    });
    return {frameCount, measuredFrameCount};
}

} // namespace spatter
