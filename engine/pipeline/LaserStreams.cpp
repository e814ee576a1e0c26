#include "engine/pipeline/LaserStreams.h"

#include "engine/pipeline/ClipProcessing.h"
#include "engine/pipeline/ThresholdCheck.h"

#include <map>
#include <ranges>

namespace spatter {
namespace {

/// Throws if `laser` is not in the layout of `video`.
void validateLayoutHasLaser(CachedMeasurements& video, const MeasurementProfile& profile, int laser,
                            const TaskContext& task)
{
    validateLaserNumber(video.getInfo().path, laser, video.getLaserLayout(profile, task).getLaserCount());
}

} // namespace

void forEachLaserFrame(CachedMeasurements& video, const MeasurementProfile& profile, FrameRange range,
                       std::optional<int> laser, const TaskContext& task, const BufferedLaserTracker::Callback& visit)
{
    BufferedLaserTracker tracker(video.getInfo().fps, visit, [&](const LaserSurvey& survey) {
        if (!laser && !survey.hasConcurrentZones())
            return survey.computeLayout();
        return video.getLaserLayout(profile, task);
    });
    if (laser || profile.hasPaperDefinitions())
        tracker.flushFrames(); // The layout does not depend on `range`, so no frame needs to be buffered.

    FrameIndex laserOnCount = 0;
    FrameIndex secondZoneCount = 0;
    visitWithThresholdCheck(video, profile, range, task, [&](const Measurement& measurement) {
        laserOnCount += measurement.isLaserOn() ? 1 : 0;
        secondZoneCount += measurement.imageQuality.hasSecondZone;
        tracker.addMeasurement(measurement);
    });
    tracker.flushFrames();
    if (profile.hasPaperDefinitions() && 4 * secondZoneCount > laserOnCount)
        task.reportWarning(
            Error::tr("%1: %2 of %3 laser-on frames have a second heated zone, but a fixed threshold or a version 1 "
                      "model measures only the largest. Use the automatic threshold, and train the model again.")
                .arg(video.getInfo().path, QString::number(secondZoneCount), QString::number(laserOnCount)));
}

std::optional<int> resolveClipLaser(const Clip& clip, CachedMeasurements& video, const MeasurementProfile& profile,
                                    const TaskContext& task)
{
    if (!clip.columns.contains(column::laser))
        return std::nullopt;
    const int laserCount = video.getLaserLayout(profile, task).getLaserCount();
    if (laserCount == 1)
        return std::nullopt;
    const std::optional<int> laser = findClipLaser(clip);
    if (!laser)
        throw Error(video.getInfo().path, Error::tr("A clip has the laser \"%1\"; expected a number from 1 to %2.")
                                              .arg(clip.columns.value(column::laser), QString::number(laserCount)));
    validateLaserNumber(video.getInfo().path, *laser, laserCount);
    return laser;
}

std::vector<Clip> selectLaserClips(std::vector<Clip> clips, int laser, const MeasurementProfile& profile,
                                   const TaskContext& task)
{
    std::erase_if(clips, [laser](const Clip& clip) { return findClipLaser(clip).value_or(laser) != laser; });
    if (clips.empty())
        throw Error(Error::tr("No clip includes laser %1.").arg(laser));
    forEachClip(clips, task.createSilentCopy(),
                [&](int clipIndex, CachedMeasurements& video, const TaskContext& subtask) {
                    if (!findClipLaser(clips[clipIndex]))
                        validateLayoutHasLaser(video, profile, laser, subtask);
                });
    for (Clip& clip : clips)
        clip.columns[column::laser] = QString::number(laser);
    return clips;
}

ClipSet splitClipsByLaser(ClipSet clipSet, const TaskContext& task)
{
    const std::vector<Clip> clips = std::exchange(clipSet.clips, {});
    std::vector<int> laserCounts(clips.size(), 1);
    forEachClip(clips, task.createSilentCopy(),
                [&](int clipIndex, CachedMeasurements& video, const TaskContext& subtask) {
                    if (!clips[clipIndex].columns.contains(column::laser))
                        laserCounts[clipIndex] = video.getLaserLayout(clipSet.profile, subtask).getLaserCount();
                });
    for (std::size_t index = 0; index < clips.size(); ++index) {
        for (int laser = 1; laser <= laserCounts[index]; ++laser) {
            clipSet.clips.push_back(clips[index]);
            if (laserCounts[index] > 1)
                clipSet.clips.back().columns[column::laser] = QString::number(laser);
        }
    }
    return clipSet;
}

void validateOverlappingClips(const ClipSet& clipSet, const TaskContext& task)
{
    std::vector<Clip> clips = clipSet.clips;
    std::ranges::sort(clips, {}, [](const Clip& clip) { return std::tie(clip.videoPath, clip.frames.first); });
    std::map<QString, int> maxLaserByPath;
    for (const auto& [previous, next] : std::views::pairwise(clips))
        if (previous.videoPath == next.videoPath && previous.frames.hasOverlapWith(next.frames))
            maxLaserByPath[next.videoPath] = std::max(findClipLaser(previous), findClipLaser(next)).value_or(1);
    for (const auto& [path, laser] : maxLaserByPath) {
        CachedMeasurements video(path, task.createSilentCopy());
        validateLayoutHasLaser(video, clipSet.profile, laser, task);
    }
}

} // namespace spatter
