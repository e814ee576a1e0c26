#pragma once

#include "engine/pipeline/CachedMeasurements.h"
#include "engine/pipeline/MeasurementPipeline.h"

#include <span>

namespace spatter {

/// Serves a single pass over a video from what the `measure` command has cached, and from the video where that is
/// missing or corrupt. The results are the same either way. It never adds measurements to the cache.
class ShardReader {
public:
    /// Receives one frame's measurements, one for each requested profile.
    using CachedFrameProcessor = std::function<OrderedCallback(std::vector<Measurement>)>;

    /// Marks the video at `path` as having cached measurements. Only marked videos are looked up, since computing the
    /// cache key may read the whole file.
    static void registerVideo(const QString& path);

    /// Creates a reader without cached results.
    ShardReader() = default;
    ShardReader(const QString& path, const TaskContext& task);

    /// Returns `std::nullopt` if the video is not registered, or if `calibrateVideo` has rejected its cached results.
    [[nodiscard]] const std::optional<CachedMeasurements>& getCachedVideo() const { return m_video; }
    /// Returns the `savedIndex` for `openVideo`, or an empty array.
    [[nodiscard]] QByteArray readSavedIndex() const;

    // In the following functions, `source` is the opened video. `calibrateVideo` must be called first.

    /// Like the free function. Ignores all cached results from now on if `source` has another capture rate than they.
    [[nodiscard]] Calibration calibrateVideo(VideoSource& source, const TaskContext& task);
    /// Like the free function, for all frames. A frame that is cached for all `profiles` is not decoded, and is passed
    /// to `processCachedFrame` instead of `processFrame`. Warns once if a registered video has to be decoded.
    void processFrames(VideoSource& source, std::span<const MeasurementProfile> profiles, const TaskContext& task,
                       const std::function<OrderedCallback(const Frame&)>& processFrame,
                       const CachedFrameProcessor& processCachedFrame) const;
    /// Like the free function, for all frames. `measurer` must have the background model from `calibrateVideo`.
    void measureFrames(VideoSource& source, const FrameMeasurer& measurer, const TaskContext& task,
                       const std::function<OrderedCallback(Measurement)>& processMeasurement) const;

private:
    std::optional<CachedMeasurements> m_video;
};

} // namespace spatter
