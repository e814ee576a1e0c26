#pragma once

#include "engine/core/LaserOffGap.h"
#include "engine/segmentation/CameraShiftDetector.h"
#include "engine/segmentation/FillClassifier.h"
#include "engine/segmentation/JobMatcher.h"
#include "engine/segmentation/LayerCounter.h"

namespace spatter {

struct SegmenterSettings {
    double fps = 0;
    std::vector<RegionSet::Part> userParts; ///< Override the detected parts.
    double maxJumpS = defaultMaxJumpS;      ///< A longer laser-off interval is a gap.
    std::optional<MappedJob> job;           ///< Names the parts, and settles supports and down-skins.
    int firstLayer = 1;                     ///< The number of the first layer that is seen.
};

/// Segments a stream of measurements into layers, parts and passes, at a constant cost per frame.
class BuildSegmenter {
public:
    explicit BuildSegmenter(const SegmenterSettings& settings);

    /// Adds the next frame, which must have a timestamp. Skipped indices and frames with an error count as missed.
    /// A `ScanInterval` is returned about 0.33 s after its first frame. A `SegmentedLayer` is returned halfway through
    /// the recoating or, while that is uncertain (first layer, a part is missing), with the next layer's first
    /// interval.
    [[nodiscard]] std::vector<SegmentationEvent> addMeasurement(const Measurement& measurement);
    /// Returns the pending intervals and the open layer. The next frame may have any later index and time.
    [[nodiscard]] std::vector<SegmentationEvent> finishSegmentation();

    /// Returns the first frame whose zones a later `ScanInterval` can contain. Per-zone data before it can be
    /// discarded.
    [[nodiscard]] FrameIndex getFirstPendingFrame() const;
    /// Returns true if the last frame had a zone or lies within `maxJumpS` of one.
    [[nodiscard]] bool isLasing() const { return m_isLasing; }
    /// Returns the layer of the last interval, or 0 before the first.
    [[nodiscard]] int getLayer() const { return m_layerCounter.getLayer(); }
    /// Adds `layerOffset` to the current layer number.
    void shiftLayers(int layerOffset);
    /// Returns the median time from the start of one layer to that of the next, over the last layers.
    [[nodiscard]] std::optional<double> findLayerTimeS() const { return m_layerCounter.findLayerTimeS(); }

    /// Returns the progress through the job at the last valid frame.
    [[nodiscard]] JobStatus computeJobStatus() const;
    /// Updates the layer count and the time left. The other fields change only when a layer ends or is renumbered.
    void updateJobProgress(JobStatus& status) const;

    /// Returns the user's or the job's name for `part`, or A, B … Z, AA …. The name from a job whose outlines do not
    /// match ends in "?".
    [[nodiscard]] QString getPartName(int part) const;
    /// Returns the part that has been lased or drawn at `position`, without delay.
    [[nodiscard]] std::optional<int> findPartAt(cv::Point2f position) const { return m_partMap.findPartAt(position); }

    /// Returns true from the end of a layer outside all known areas until lasing is seen in a known area again.
    [[nodiscard]] bool isCameraShifted() const { return m_shiftDetector.isCameraShifted(); }
    void acceptCameraPosition() { m_shiftDetector = {}; }

    /// Returns the state for a restart (a few kB per part). Store it after each `SegmentedLayer`.
    [[nodiscard]] QCborMap toCbor() const;
    /// Restores the result of `toCbor` in a new segmenter. The time until the next frame is treated as an outage.
    void restoreState(const QCborMap& state);
    /// Restores one stored exposure, in order, in a new segmenter: for builds without a stored state (version 1).
    void restoreExposure(int layer, const QString& partName, const cv::Rect2f& bounds, double startS, double endS);

private:
    /// Returns the job's part for each zone of `measurement`, or an empty list without a job.
    [[nodiscard]] std::vector<std::optional<int>> findJobParts(const Measurement& measurement) const;
    void extractIntervals(double nowS, std::vector<SegmentationEvent>& events);
    void processInterval(ExtractedInterval extracted, std::vector<SegmentationEvent>& events);
    /// Reports the open intervals that start before `boundaryS` as `layer`.
    void reportLayer(int layer, double boundaryS, std::vector<SegmentationEvent>& events);
    /// Moves the parts along with the image if the camera has moved, so that they keep their identity.
    void followCameraShift(cv::Point2f layerCenter);

    double m_fps;
    double m_maxJumpS;
    int m_firstLayer;
    std::optional<JobMatcher> m_jobMatcher;
    PartMap m_partMap;
    /// The map and mean zone position of the last two layers, oldest first. A camera shift may have corrupted the last.
    std::deque<std::pair<PartMap, cv::Point2f>> m_earlierLayers;
    IntervalExtractor m_extractor;
    LayerCounter m_layerCounter;
    FillClassifier m_fillClassifier;
    CameraShiftDetector m_shiftDetector;

    std::vector<ExtractedInterval> m_openIntervals; ///< Those that no `SegmentedLayer` has repeated yet.
    std::int64_t m_nextIntervalId = 0;
    FrameIndex m_nextFrame = 0;
    std::optional<ObservedTime> m_time; ///< Of the last valid frame.
    std::optional<FrameStamp> m_lastLasingFrame;
    bool m_isLasing = false;
    bool m_isInterrupted = false; ///< By `finishSegmentation` or a restart, since the last valid frame.
};

} // namespace spatter
