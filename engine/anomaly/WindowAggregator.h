#pragma once

#include "engine/anomaly/MetricHistory.h"
#include "engine/anomaly/RepetitionDetector.h"
#include "engine/anomaly/WindowLengths.h"
#include "engine/anomaly/ZoneObservation.h"
#include "engine/features/SpatterDistribution.h"
#include "engine/segmentation/BuildSegmenter.h"
#include "engine/tracking/LaserTracker.h"

namespace spatter {

struct AggregatedWindow {
    MetricWindow window;
    SpatterDistribution distribution;   ///< Empty for a window without lasing.
    std::int64_t intervalId = -1;       ///< The `ScanInterval` of a lasing window.
    std::vector<ZoneObservation> zones; ///< One for each frame of a lasing window.
};

/// Gives `window` the layer, part and pass of `interval`.
void applyIntervalLabels(MetricWindow& window, const ScanInterval& interval);
/// Gives each of `windows` that belongs to `layer` its final layer, part and pass.
void applyFinalLabels(std::span<AggregatedWindow> windows, const SegmentedLayer& layer);

/// Aggregates a stream of measurements into stream windows, and into lasing windows for each laser, part and pass.
class WindowAggregator {
public:
    /// A window with `MetricWindow::EndsLayer` precedes each `SegmentedLayer`.
    using Event = std::variant<AggregatedWindow, SegmentedLayer, LayerOutage>;

    WindowAggregator(const MeasurementProfile& profile, double fps, const RegionSet& regions,
                     const std::optional<MappedJob>& job = {}, int firstLayer = 1);

    /// Adds the next frame, which must have a timestamp. Skipped frame indices count as missed frames.
    [[nodiscard]] std::vector<Event> addMeasurement(const Measurement& measurement);
    /// Closes the current stream window.
    [[nodiscard]] std::vector<Event> flushStreamWindow();
    /// Ends the open layer. The next frame may have any later index.
    [[nodiscard]] std::vector<Event> finishWindows();

    /// While the stream is faulty, frames without new lasing count as an outage, because layers may pass unseen.
    void setStreamFaulty(bool isFaulty) { m_isStreamFaulty = isFaulty; }
    [[nodiscard]] BuildSegmenter& getSegmenter() { return m_segmenter; }
    [[nodiscard]] const BuildSegmenter& getSegmenter() const { return m_segmenter; }
    [[nodiscard]] const LaserTracker& getLaserTracker() const { return m_laserTracker; }

private:
    /// The metrics of one heated zone with its laser's spatter.
    struct ZoneSample {
        ZoneIndex zoneIndex;
        double timeS = 0;
        int laser = 0;
        cv::Point2f center;
        bool isRepeated = false;
        MetricValues metrics;
        SpatterDistribution distribution;
    };

    struct StreamAccumulator {
        MetricWindow window;
        MetricAccumulator metrics;
        MetricAccumulator litMetrics; ///< Of the externally lit frames, which `metrics` excludes.
        int repeatedFrameCount = 0;
        int loopedFrameCount = 0;
        int litFrameCount = 0;
    };

    using LaserCounts = std::array<int, maxLaserCount>;

    void addZoneSamples(const Measurement& measurement, bool isRepeated);
    void addStreamFrame(const Measurement& measurement, RepetitionDetector::Repetition repetition, bool isLasing);
    void closeStreamWindow();
    void addSegmentationEvents(std::vector<SegmentationEvent> events);
    void addLasingWindows(const ScanInterval& interval);
    /// Returns the laser of an interval on `part` that has `sampleCounts` zones of each laser.
    [[nodiscard]] int selectLaser(int part, const LaserCounts& sampleCounts);
    [[nodiscard]] AggregatedWindow createLasingWindow(const ScanInterval& interval,
                                                      std::span<const ZoneSample* const> samples) const;

    WindowLengths m_windowLengths;
    SpatterDistributionExtractor m_extractor;
    RepetitionDetector m_repetitionDetector;
    LaserTracker m_laserTracker;
    BuildSegmenter m_segmenter;
    bool m_isStreamFaulty = false;
    std::deque<ZoneSample> m_zoneSamples;           ///< Those that the segmenter may still assign, in order.
    std::map<int, LaserCounts> m_laserCountsByPart; ///< Of zones; halved after each layer.
    StreamAccumulator m_stream;
    std::optional<FrameStamp> m_previousFrame;
    std::optional<double> m_lastLaserOnS;
    std::vector<Event> m_events;
};

} // namespace spatter
