#include "engine/monitor/ReferenceTraining.h"

#include "engine/anomaly/LaserMatcher.h"
#include "engine/anomaly/ReferenceEstimator.h"
#include "engine/anomaly/WindowAggregator.h"
#include "engine/camera/Camera.h"
#include "engine/job/JobLimits.h"
#include "engine/pipeline/ClipProcessing.h"
#include "engine/pipeline/ThresholdCheck.h"

#include <set>

namespace spatter {
namespace {

struct ClipWindows {
    VideoInfo video;
    std::vector<AggregatedWindow> windows;
    QString jobWarning;
};

/// Returns the layer in which `clip` starts, given that its video starts in `firstLayer`.
std::optional<int> findStartLayer(const Clip& clip, int firstLayer)
{
    if (const int layer = clip.columns.value(column::layer).toInt(); layer >= 1 && layer <= limits::maxJobLayerCount)
        return layer;
    return clip.frames.first == 0 ? std::optional(firstLayer) : std::nullopt;
}

ClipWindows collectLasingWindows(const Clip& clip, CachedMeasurements& video, const MeasurementProfile& profile,
                                 const std::optional<MappedJob>& job, int firstLayer, const TaskContext& task)
{
    ClipWindows clipWindows{video.getInfo()};
    const double fps = requireCaptureRate(video.getInfo());
    const std::optional<int> startLayer = job ? findStartLayer(clip, firstLayer) : std::nullopt;
    WindowAggregator aggregator(profile, fps, {}, startLayer ? job : std::nullopt, startLayer.value_or(1));
    std::vector<AggregatedWindow>& windows = clipWindows.windows;
    std::size_t labeledCount = 0;
    const auto addEvents = [&](std::vector<WindowAggregator::Event> events) {
        for (WindowAggregator::Event& event : events) {
            if (auto* aggregated = std::get_if<AggregatedWindow>(&event);
                aggregated != nullptr && aggregated->window.hasFlag(MetricWindow::Lasing))
                windows.push_back(std::move(*aggregated));
            if (const auto* layer = std::get_if<SegmentedLayer>(&event))
                applyFinalLabels(std::span(windows).subspan(std::exchange(labeledCount, windows.size())), *layer);
        }
    };
    visitWithThresholdCheck(video, profile, clip.frames, task, [&](Measurement measurement) {
        measurement.timeS = measurement.timeS.value_or(static_cast<double>(measurement.frame) / fps);
        addEvents(aggregator.addMeasurement(measurement));
    });
    addEvents(aggregator.finishWindows());
    clipWindows.jobWarning = job && !startLayer
                                 ? Error::tr("A clip has no layer number, so the job is not used for it.")
                                 : aggregator.getSegmenter().computeJobStatus().formatWarning();
    return clipWindows;
}

} // namespace

std::vector<Clip> selectReferenceClips(const ClipSet& clipSet, QStringList labels)
{
    const QStringList availableLabels = collectLabels(clipSet.clips);
    for (const QString& label : labels)
        if (!availableLabels.contains(label, Qt::CaseInsensitive))
            throw Error(
                Error::tr("No clip has the label \"%1\". There are: %2.").arg(label, availableLabels.join(", ")));
    if (labels.isEmpty())
        labels = availableLabels.size() == 1 ? availableLabels : clipSet.goodLabels;
    std::vector<Clip> clips = clipSet.clips;
    std::erase_if(clips, [&](const Clip& clip) { return !labels.contains(clip.label, Qt::CaseInsensitive); });
    if (clips.empty())
        throw Error(Error::tr("A reference requires clips of good lasing. Specify which of these labels is good: %1.")
                        .arg(availableLabels.join(", ")));
    return clips;
}

ReferenceModel trainReference(const std::vector<Clip>& clips, const MeasurementProfile& profile,
                              const TaskContext& task, const std::optional<MappedJob>& job, int firstLayer)
{
    std::vector<ClipWindows> clipWindows(clips.size());
    forEachClip(clips, task, [&](int clipIndex, CachedMeasurements& video, const TaskContext& clipTask) {
        clipWindows[clipIndex] = collectLasingWindows(clips[clipIndex], video, profile, job, firstLayer, clipTask);
    });
    std::set<QString> jobWarnings;
    for (const ClipWindows& entry : clipWindows)
        if (const QString warning = entry.video.path + ": " + entry.jobWarning;
            !entry.jobWarning.isEmpty() && jobWarnings.insert(warning).second)
            task.reportWarning(warning);

    const WindowLengths windowLengths{*clipWindows.at(0).video.fps};
    ReferenceEstimator estimator(profile, windowLengths);
    std::map<std::pair<QString, int>, int> layerIndices;
    std::map<std::pair<std::size_t, int>, int> partIndices;
    for (std::size_t clipIndex = 0; clipIndex < clips.size(); ++clipIndex) {
        const VideoInfo& video = clipWindows[clipIndex].video;
        if (const QString incompatibility =
                ReferenceModel{profile, windowLengths}.checkCompatibility(video.size, *video.fps, false);
            !incompatibility.isEmpty())
            throw Error(video.path, Error::tr("The capture rate is %1 fps; expected about %2 fps, as in %3.")
                                        .arg(QString::number(*video.fps), QString::number(windowLengths.fps),
                                             clipWindows[0].video.path));
        const QMap<QString, QString>& columns = clips[clipIndex].columns;
        const QString layer =
            columns.value(column::build) + '/' + columns.value(column::layer, QString("clip %1").arg(clipIndex));
        // Each clip numbers its own layers, parts and lasers.
        LaserMatcher laserMatcher(estimator.getWindows() | std::views::transform(ScanContext::fromWindow) |
                                  std::ranges::to<std::vector>());
        for (AggregatedWindow& aggregated : clipWindows[clipIndex].windows) {
            MetricWindow& window = aggregated.window;
            laserMatcher.matchLaser(window);
            window.part = static_cast<std::int16_t>(
                partIndices.try_emplace({clipIndex, window.part}, std::ssize(partIndices)).first->second);
            window.layer = layerIndices.try_emplace({layer, window.layer}, std::ssize(layerIndices)).first->second;
            estimator.addWindow(window, aggregated.distribution);
        }
    }
    estimator.sortLasers();
    ReferenceModel reference =
        runWithErrorContext(clips.front().videoPath, [&] { return estimator.estimateReference(); });
    reference.knownViews = collectKnownViews(clips, task.createSilentCopy());
    reference.isSimulated =
        std::ranges::any_of(clipWindows, [](const ClipWindows& entry) { return entry.video.isSimulated; });
    if (reference.exposureCount < ReferenceEstimator::recommendedExposureCount)
        task.reportWarning(Error::tr("The reference has few exposures (%1), so its limits are wide or uncertain. At "
                                     "least %2, in several scan directions, are recommended.")
                               .arg(reference.exposureCount)
                               .arg(ReferenceEstimator::recommendedExposureCount));
    return reference;
}

} // namespace spatter
