#include "engine/monitor/BuildReplay.h"

#include "engine/journal/BuildDatabase.h"
#include "engine/monitor/MonitorConfig.h"
#include "engine/monitor/MonitorMeasurer.h"
#include "engine/monitor/SourceRig.h"
#include "engine/monitor/StatusChange.h"
#include "engine/monitor/StoredWindows.h"
#include "engine/monitor/WindowReplay.h"

namespace spatter {
namespace {

using Event = LogEntry::Event;

/// Applies the logged events of the original build to an analyzer at their original times.
class EventReplayer {
public:
    EventReplayer(const BuildHistory& original, const ReplayOverrides& overrides, double startS)
        : m_original(original), m_overrides(overrides), m_startS(startS), m_nextEntry(original.log.begin()),
          m_nextReference(original.references.begin()), m_subsampledIntervals(collectSubsampledIntervals(original))
    {
    }

    void replayMeasurement(BuildAnalyzer& analyzer, const Measurement& measurement)
    {
        applyEventsUntil(analyzer, *measurement.timeS);
        const auto subsampledInterval = m_subsampledIntervals.lower_bound(*measurement.timeS);
        if (subsampledInterval != m_subsampledIntervals.end() && subsampledInterval->second <= *measurement.timeS)
            analyzer.addSubsampledMeasurement(measurement);
        else
            analyzer.addMeasurement(measurement);
    }

    /// Returns `update` with the original build's timestamps and its user-corrected layers and parts.
    [[nodiscard]] BuildUpdate restoreTimesAndPositions(BuildUpdate update) const
    {
        const auto restoreLayerAndPart = [this](auto& item, double timeS) {
            if (const ExposureRecord* original = m_original.findExposureAt(timeS, item.part))
                std::tie(item.layer, item.part) = std::tie(original->layer, original->part);
        };
        for (ExposureRecord& exposure : update.exposures)
            restoreLayerAndPart(exposure, exposure.endS);
        for (LogEntry& entry : update.log) {
            entry.timestamp = m_original.metadata.toDateTime(entry.timeS);
            if (entry.anomaly)
                restoreLayerAndPart(*entry.anomaly, entry.timeS);
        }
        return update;
    }

    /// Returns `status` with the layer and part of the original's last exposure that had begun.
    [[nodiscard]] MonitorStatus restorePosition(MonitorStatus status) const
    {
        const std::vector<ExposureRecord>& exposures = m_original.exposures;
        const auto next = std::ranges::upper_bound(exposures, status.timeS, {}, &ExposureRecord::startS);
        if (next != exposures.begin()) {
            status.layer = std::prev(next)->layer;
            status.part = std::prev(next)->part;
        }
        if (const ExposureRecord* exposure = m_original.findExposureAt(status.timeS, status.anomaly.part))
            std::tie(status.anomaly.layer, status.anomaly.part) = std::tie(exposure->layer, exposure->part);
        return status;
    }

private:
    void applyEventsUntil(BuildAnalyzer& analyzer, double timeS)
    {
        for (; m_nextEntry != m_original.log.end() && (m_nextEntry->timeS < timeS || m_nextEntry->timeS == 0);
             ++m_nextEntry) {
            if (m_nextEntry->event == Event::Resumed)
                analyzer.finishAnalysis();
            // The restored exposures include the corrections that precede the replay.
            if (m_nextEntry->correction && m_nextEntry->timeS >= m_startS)
                analyzer.shiftLayers(m_nextEntry->correction->layerShift);
            if (m_nextEntry->event == Event::Relearning && !m_overrides.reference)
                analyzer.setReference(nullptr);
            if (m_nextEntry->event == Event::SensitivitySet && !m_overrides.sensitivity)
                analyzer.setSensitivity(m_nextEntry->sensitivity);
        }
        for (; !m_overrides.reference && m_nextReference != m_original.references.end() &&
               m_nextReference->first <= timeS;
             ++m_nextReference)
            if (const auto& currentReference = analyzer.getSettings().reference;
                !currentReference || currentReference->toBytes() != m_nextReference->second->toBytes())
                analyzer.setReference(m_nextReference->second);
    }

    const BuildHistory& m_original;
    const ReplayOverrides& m_overrides;
    double m_startS; ///< The build time of the first stored frame.
    std::vector<LogEntry>::const_iterator m_nextEntry;
    decltype(BuildHistory::references)::const_iterator m_nextReference;
    std::map<double, double> m_subsampledIntervals; ///< The start time of each interval, keyed by its end time.
};

/// Loads the chunks of a build's continuous recording in order. It warns of each chunk that cannot be read, and of each
/// interval that was monitored and has no chunk.
class ChunkReader {
public:
    ChunkReader(const QString& directory, const BuildHistory& original, const TaskContext& task)
        : m_directory(directory), m_chunks(FrameChunkPaths(directory).listChunks()), m_chunkCount(m_chunks.size()),
          m_original(original), m_task(task)
    {
    }

    /// Returns `std::nullopt` after the last chunk.
    [[nodiscard]] std::optional<FrameChunk> readNextChunk()
    {
        while (!m_chunks.empty()) {
            m_task.reportProgress(1 - static_cast<double>(m_chunks.size()) / static_cast<double>(m_chunkCount));
            const auto chunk = m_chunks.extract(m_chunks.begin());
            checkGapUntil(chunk.key());
            try {
                FrameChunk frameChunk = FrameChunk::loadChunk(chunk.mapped());
                m_endS = frameChunk.getEndS();
                return frameChunk;
            } catch (const Error& error) {
                m_endS = chunk.key() + FrameChunkPaths::chunkDurationS + 1;
                m_hasSkippedFrames = true;
                m_task.reportWarning(
                    Error::tr("%1 The replay skips its frames, from build time %2, and any alarm in them.")
                        .arg(error.what(), formatClockTime(chunk.key())));
            }
        }
        if (m_chunkCount > 0)
            checkGapUntil(m_original.getDurationS());
        return std::nullopt;
    }

    [[nodiscard]] bool hasSkippedFrames() const { return m_hasSkippedFrames; }

private:
    void checkGapUntil(double timeS)
    {
        const qint64 endIndex =
            std::min<qint64>(TimelineSample::computeIndex(timeS), std::ssize(m_original.timelineSamples));
        for (qint64 index = TimelineSample::computeIndex(m_endS) + 1; index < endIndex; ++index) {
            if (m_original.timelineSamples[index].monitoredS > 0) {
                m_hasSkippedFrames = true;
                m_task.reportWarning(
                    Error::tr("%1: The frames from build time %2 to %3 are not stored, so the replay skips any "
                              "alarm in them.")
                        .arg(m_directory, formatClockTime(m_endS), formatClockTime(timeS)));
                return;
            }
        }
    }

    QString m_directory;
    std::map<double, QString> m_chunks;
    std::size_t m_chunkCount;
    const BuildHistory& m_original;
    const TaskContext& m_task;
    double m_endS = 0; ///< the build time up to which frames have been read or reported
    bool m_hasSkippedFrames = false;
};

void checkProfileCompatibility(const MeasurementProfile& requiredProfile, const MeasurementProfile& storedProfile,
                               const QString& directory, const TaskContext& task)
{
    if (requiredProfile.method != storedProfile.method)
        throw Error(directory,
                    Error::tr("The build's measurement method is %1, but the reference or model requires %2.")
                        .arg(measurementMethodNames.getName(storedProfile.method),
                             measurementMethodNames.getName(requiredProfile.method)));
    if (std::abs(requiredProfile.levels.threshold / storedProfile.levels.threshold - 1) > 0.05 ||
        requiredProfile.thresholdOverride != storedProfile.thresholdOverride ||
        requiredProfile.rigSettings.threshold != storedProfile.rigSettings.threshold)
        task.reportWarning(Error::tr("%1: The build was measured with another threshold than the reference or model, "
                                     "so the replay is approximate.")
                               .arg(directory));
}

/// Throws unless the reference and the model of `settings` apply to the build at `source.path`.
void validateReplaySettings(const DetectionSettings& settings, const Calibration& calibration, const VideoInfo& source,
                            const TaskContext& task)
{
    validateSourceCompatibility(settings, source);
    validateReplayProfiles(settings, calibration, source.path);
    if (settings.reference)
        checkProfileCompatibility(settings.reference->profile, calibration.profile, source.path, task);
    if (settings.model)
        checkProfileCompatibility(settings.model->profile, calibration.profile, source.path, task);
}

/// Returns `value`, which a replay of the build in `directory` requires. Throws if it is empty.
template <typename Value>
Value requireStoredValue(std::optional<Value> value, const QString& directory)
{
    if (!value)
        throw Error(directory, Error::tr("This build has no stored frames to replay."));
    return *std::move(value);
}

/// Returns the capture rate of the build in `directory`, from its frames or, if none are left, its reference.
std::optional<double> findCaptureRate(const QString& directory, const BuildHistory& original)
{
    const TaskContext silentTask;
    if (const std::optional<FrameChunk> chunk = ChunkReader(directory, original, silentTask).readNextChunk())
        return chunk->fps;
    const std::shared_ptr<const ReferenceModel> reference = original.getLatestReference();
    return reference ? std::optional(reference->windowLengths.fps) : std::nullopt;
}

BuildHistory replayWindows(const QString& directory, const BuildDatabase& database, const BuildHistory& original,
                           const ReplayOverrides& overrides, const TaskContext& task,
                           const WindowReplay::StatusCallback& onStatusChange)
{
    const Calibration calibration = requireStoredValue(database.readCalibration(), directory);
    const double fps = requireStoredValue(findCaptureRate(directory, original), directory);
    validateReplaySettings({.reference = overrides.reference}, calibration,
                           {.path = directory,
                            .size = calibration.profile.frameSize,
                            .fps = fps,
                            .isSimulated = original.metadata.isSimulated},
                           task);
    WindowReplay replay(original, overrides, MonitorConfig::loadFromBuild(directory).detection.sensitivity, fps,
                        onStatusChange);
    forEachWindowBatch(database, task, [&replay](std::span<const MetricWindow> windows) {
        for (const MetricWindow& window : windows)
            replay.addWindow(window);
    });
    return replay.takeHistory();
}

BuildHistory replayFrames(const QString& directory, const BuildDatabase& database, const BuildHistory& original,
                          const ReplayOverrides& overrides, const TaskContext& task,
                          const WindowReplay::StatusCallback& onStatusChange)
{
    const Calibration calibration = requireStoredValue(database.readCalibration(), directory);
    ChunkReader chunks(directory, original, task);
    std::optional<FrameChunk> chunk = chunks.readNextChunk();
    const FrameChunk firstChunk = requireStoredValue(chunk, directory);

    DetectionSettings settings = MonitorConfig::loadFromBuild(directory).detection;
    settings.reference = overrides.reference;
    if (!overrides.model && settings.model &&
        settings.model->profile.hasPaperDefinitions() != calibration.profile.hasPaperDefinitions()) {
        task.reportWarning(Error::tr("%1: The build's model measures by other definitions than the stored frames, so "
                                     "the replay has no classes.")
                               .arg(directory));
        settings.model = nullptr;
    }
    settings.model = overrides.model ? overrides.model : settings.model;
    settings.sensitivity = overrides.sensitivity.value_or(settings.sensitivity);
    validateReplaySettings(settings, calibration,
                           {.path = directory,
                            .size = firstChunk.frameSize,
                            .fps = firstChunk.fps,
                            .isSimulated = original.metadata.isSimulated},
                           task);

    BuildHistory replayed{original.metadata};
    replayed.metadata.classes = settings.model ? settings.model->classes : QStringList();
    replayed.references = original.references;
    // Layers count from the start of the build even if the oldest chunks have been deleted.
    BuildHistory previousHistory;
    std::ranges::copy_if(original.exposures, std::back_inserter(previousHistory.exposures),
                         [&](const ExposureRecord& exposure) { return exposure.endS < firstChunk.getStartS(); });
    std::ranges::copy_if(original.log, std::back_inserter(previousHistory.log),
                         [&](const LogEntry& entry) { return entry.timeS < firstChunk.getStartS(); });
    BuildAnalyzer analyzer(settings, calibration.profile, firstChunk.fps, previousHistory);
    EventReplayer replayer(original, overrides, firstChunk.getStartS());
    std::optional<MonitorStatus> lastStatus;
    for (; chunk; chunk = chunks.readNextChunk()) {
        for (const Measurement& measurement : chunk->measurements) {
            replayer.replayMeasurement(analyzer, measurement);
            if (!onStatusChange || !isStatusChange(lastStatus, analyzer.getStatus()))
                continue;
            lastStatus = analyzer.getStatus();
            // The analyzer has not counted the layers in skipped chunks.
            onStatusChange(chunks.hasSkippedFrames() ? replayer.restorePosition(*lastStatus) : *lastStatus);
        }
        replayed.appendUpdate(replayer.restoreTimesAndPositions(analyzer.takeUpdate()));
    }
    analyzer.finishAnalysis();
    replayed.appendUpdate(replayer.restoreTimesAndPositions(analyzer.takeUpdate()));
    return replayed;
}

} // namespace

BuildHistory replayBuild(const QString& directory, const ReplayOverrides& overrides, const TaskContext& task,
                         const std::function<void(const MonitorStatus&)>& onStatusChange)
{
    const BuildDatabase database(directory);
    const BuildHistory original = database.readHistory();
    if (!original.damagedRowCounts.empty())
        task.reportWarning(original.formatDamage(directory));
    // Version 1, which did not record itself, stored windows without positions or passes.
    const bool areWindowsSufficient = !overrides.model && (overrides.reference || overrides.sensitivity) &&
                                      !original.metadata.softwareVersion.isEmpty();
    return (areWindowsSufficient ? replayWindows : replayFrames)(directory, database, original, overrides, task,
                                                                 onStatusChange);
}

} // namespace spatter
