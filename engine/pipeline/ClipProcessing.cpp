#include "engine/pipeline/ClipProcessing.h"

#include "engine/core/Quantile.h"
#include "engine/pipeline/CameraMismatch.h"

#include <map>
#include <mutex>
#include <utility>

namespace spatter {

QStringList listVideoPaths(const std::vector<Clip>& clips)
{
    QStringList videos;
    for (const Clip& clip : clips)
        if (!clip.isExcluded())
            videos << clip.videoPath;
    videos.removeDuplicates();
    return videos;
}

std::vector<CalibratedVideo> calibrateVideos(const QStringList& paths, const TaskContext& task)
{
    std::vector<CalibratedVideo> calibratedVideos(paths.size());
    forEachVideo(calibratedVideos.size(), task, [&](std::size_t index, const TaskContext& subtask) {
        // The warnings are reported again when the clips are measured.
        const CachedMeasurements video(paths.at(static_cast<qsizetype>(index)), subtask.createSilentCopy());
        calibratedVideos[index] = {video.getInfo(), video.getSuggestedProfile(), video.getView()};
    });
    return calibratedVideos;
}

KnownViews collectKnownViews(const std::vector<Clip>& clips, const TaskContext& task)
{
    KnownViews knownViews;
    for (const CalibratedVideo& video : calibrateVideos(listVideoPaths(clips), task))
        knownViews.addView(video.view, video.suggestedProfile.levels.zoneRadiusPx);
    return knownViews;
}

MeasurementProfile computeSharedProfile(const std::vector<Clip>& clips, const TaskContext& task, ViewPolicy viewPolicy)
{
    const std::vector<CalibratedVideo> calibratedVideos = calibrateVideos(listVideoPaths(clips), task);
    CameraEvidence camera;
    for (const CalibratedVideo& video : calibratedVideos) {
        if (video.info.size != calibratedVideos.front().info.size)
            continue; // rejected when it is measured
        if (const QString mismatch = camera.checkVideo(video, viewPolicy); !mismatch.isEmpty())
            throw Error(video.info.path, mismatch);
        camera.addVideo(video);
    }
    std::vector<MeasurementProfile> profiles(calibratedVideos.size());
    std::ranges::transform(calibratedVideos, profiles.begin(), &CalibratedVideo::suggestedProfile);
    return computeMeanProfile(profiles, profiles.at(0).frameSize);
}

MeasurementProfile computeMeanProfile(std::vector<MeasurementProfile> profiles, cv::Size frameSize)
{
    MeasurementProfile meanProfile{frameSize};
    std::erase_if(profiles, [&](const MeasurementProfile& profile) {
        return profile.levels.zoneRadiusPx == 0 || profile.frameSize != meanProfile.frameSize;
    });
    if (profiles.empty())
        return meanProfile;
    meanProfile.levels = {0, 0};
    std::vector<double> zoneThresholds;
    for (const MeasurementProfile& profile : profiles) {
        meanProfile.levels.threshold += profile.levels.threshold / static_cast<double>(profiles.size());
        if (profile.levels.zoneThreshold)
            zoneThresholds.push_back(*profile.levels.zoneThreshold);
        meanProfile.levels.zoneRadiusPx += profile.levels.zoneRadiusPx / static_cast<double>(profiles.size());
    }
    meanProfile.levels = {QString::number(meanProfile.levels.threshold, 'g', 2).toDouble(),
                          std::max(std::round(meanProfile.levels.zoneRadiusPx), 1.0)};
    if (!zoneThresholds.empty())
        meanProfile.levels.zoneThreshold = computeMedian(std::move(zoneThresholds));
    const auto streakProfileCount =
        std::ranges::count(profiles, MeasurementMethod::Streaks, &MeasurementProfile::method);
    meanProfile.method =
        2 * streakProfileCount >= std::ssize(profiles) ? MeasurementMethod::Streaks : MeasurementMethod::Points;
    return meanProfile;
}

void forEachVideo(std::size_t videoCount, const TaskContext& task,
                  const std::function<void(std::size_t index, const TaskContext& task)>& callback)
{
    constexpr int maxOpenVideoCount = 4; // each holds a calibration sample
    TaskContext outerTask = task.createSilentCopy();
    outerTask.threadCount = std::clamp(static_cast<int>(videoCount), 1, std::min(task.threadCount, maxOpenVideoCount));
    std::mutex reportMutex;
    double totalProgress = 0;
    runParallelFor(videoCount, outerTask, [&](std::size_t index) {
        double videoProgress = 0;
        const TaskContext subtask{task.threadCount / outerTask.threadCount, task.stopToken,
                                  [&](double fraction) {
                                      const std::scoped_lock lock(reportMutex);
                                      totalProgress += fraction - std::exchange(videoProgress, fraction);
                                      task.reportProgress(totalProgress / static_cast<double>(videoCount));
                                  },
                                  [&](const QString& warning) {
                                      const std::scoped_lock lock(reportMutex);
                                      task.reportWarning(warning);
                                  }};
        callback(index, subtask);
        subtask.reportProgress(1);
    });
}

void forEachClip(const std::vector<Clip>& clips, const TaskContext& task,
                 const std::function<void(int clipIndex, CachedMeasurements& video, const TaskContext& task)>& callback)
{
    std::map<QString, std::vector<int>> clipIndicesByPath;
    for (int clipIndex = 0; clipIndex < std::ssize(clips); ++clipIndex)
        clipIndicesByPath[clips[clipIndex].videoPath].push_back(clipIndex);
    const std::vector<std::pair<QString, std::vector<int>>> videos(clipIndicesByPath.begin(), clipIndicesByPath.end());
    forEachVideo(videos.size(), task, [&](std::size_t index, const TaskContext& subtask) {
        const auto& [path, clipIndices] = videos[index];
        CachedMeasurements video(path, subtask.createSubtask(0, 0));
        for (std::size_t position = 0; position < clipIndices.size(); ++position)
            callback(clipIndices[position], video, subtask.createStepSubtask(position, clipIndices.size()));
    });
}

} // namespace spatter
