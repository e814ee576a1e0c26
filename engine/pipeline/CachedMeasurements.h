#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/core/Clip.h"
#include "engine/core/Measurement.h"
#include "engine/measure/ViewSignature.h"
#include "engine/tracking/LaserTracker.h"
#include "engine/video/FileChangeGuard.h"
#include "engine/video/VideoSource.h"

namespace spatter {

/// A read-through cache of one video's measurements. The video is opened only on a cache miss. A canceled task retains
/// the chunks that it completed.
class CachedMeasurements {
public:
    using Visitor = std::function<void(const Measurement&)>;

    /// The cache holds measurements in chunks of this many frames.
    static constexpr FrameIndex framesPerChunk = 256;

    /// Calibrates the video at `path` if it is not cached. Progress is reported only in that case.
    CachedMeasurements(const QString& path, const TaskContext& task);

    [[nodiscard]] const VideoInfo& getInfo() const { return m_info; }
    /// Returns the profile from calibrating this video alone.
    [[nodiscard]] const MeasurementProfile& getSuggestedProfile() const { return m_calibration.profile; }
    [[nodiscard]] const ViewSignature& getView() const { return m_view; }

    /// Calls `visit` for each measurement of `range` in order. The background model is this video's; all other settings
    /// come from `profile`.
    void forEachMeasurement(const MeasurementProfile& profile, FrameRange range, const TaskContext& task,
                            const Visitor& visit);
    /// Returns `std::nullopt` if the measurement of `frame` is not cached. Never opens the video.
    [[nodiscard]] std::optional<Measurement> findCachedMeasurement(const MeasurementProfile& profile,
                                                                   FrameIndex frame) const;
    /// Returns the measurements of chunk `chunkIndex`, or none if it is missing or corrupt. It is thread-safe.
    [[nodiscard]] std::vector<Measurement> readChunk(const MeasurementProfile& profile, FrameIndex chunkIndex) const;
    /// Measures and caches the chunks of `range` that are not cached.
    void measureMissingFrames(const MeasurementProfile& profile, const TaskContext& task,
                              FrameRange range = {0, Clip::endOfVideo});
    /// Returns the frame count of the uncached chunks of `range`. Verifies the cached chunks, and removes corrupt ones.
    [[nodiscard]] FrameIndex countMissingFrames(const MeasurementProfile& profile, FrameRange range) const;
    /// Returns the frames of all chunks that overlap `range`.
    [[nodiscard]] FrameRange expandToChunks(FrameRange range) const
    {
        return computeFrameRange(computeChunkRange(range));
    }

    /// Returns the layout from a `LaserSurvey` of the video's start, which defines its laser numbers. A visitor of
    /// `forEachMeasurement` may call it.
    [[nodiscard]] const LaserLayout& getLaserLayout(const MeasurementProfile& profile, const TaskContext& task);

    [[nodiscard]] const Calibration& getCalibration(const TaskContext& task);
    /// Returns the `savedIndex` for `openVideo`, or an empty array.
    [[nodiscard]] QByteArray readSavedIndex() const;
    /// `getSource` and `readSampleFrames` open the video.
    [[nodiscard]] const std::shared_ptr<VideoSource>& getSource(const TaskContext& task);
    [[nodiscard]] std::vector<Frame> readSampleFrames(FrameRange range, const TaskContext& task);

    /// Throws `incompatibility` as an `Error` with this video's path, unless it is empty.
    void validateCompatibility(const QString& incompatibility) const;

private:
    void calibrateAndCache(const TaskContext& task);
    void openSource(const TaskContext& task, const QByteArray& savedIndex = {});
    /// Throws if `range` extends past the last frame.
    [[nodiscard]] FrameRange computeChunkRange(FrameRange range) const;
    [[nodiscard]] QByteArray computeChunkKey(const MeasurementProfile& profile, FrameIndex chunkIndex) const;
    [[nodiscard]] FrameRange computeFrameRange(FrameRange chunks) const;
    /// Returns the run of uncached chunks that starts at `first` and ends at `last` at the latest.
    [[nodiscard]] FrameRange findMissingChunks(const MeasurementProfile& profile, FrameIndex first,
                                               FrameIndex last) const;
    void measureChunks(const MeasurementProfile& profile, FrameRange chunks, const TaskContext& task,
                       const Visitor& visit);

    std::shared_ptr<const FileChangeGuard> m_changeGuard; ///< Verifies that the files still match `m_cacheKey`.
    QByteArray m_cacheKey;
    VideoInfo m_info;
    ViewSignature m_view;

    std::shared_ptr<VideoSource> m_source;
    Calibration m_calibration; ///< Its background model is loaded from the cache on first use.
    std::optional<MeasurementProfile> m_laserLayoutProfile;
    LaserLayout m_laserLayout;
};

} // namespace spatter
