#pragma once

#include "engine/anomaly/AlarmRecorder.h"
#include "engine/anomaly/BuildHistory.h"
#include "engine/anomaly/ExposureRecorder.h"
#include "engine/anomaly/LaserMatcher.h"
#include "engine/anomaly/LaserPredictor.h"
#include "engine/anomaly/LayerObserver.h"
#include "engine/anomaly/ReferenceEstimator.h"

namespace spatter {

struct DetectionSettings {
    std::shared_ptr<const ReferenceModel> reference; ///< If null, it is learned from the first layers.
    int referenceLayerCount = 6;
    std::shared_ptr<const TrainedModel> model; ///< May be null.
    RegionSet regions;
    Sensitivity sensitivity;
    std::optional<PlateMapping> plate;
    std::shared_ptr<const Job> job; ///< May be null. It requires `plate`.
    int firstLayer = 1;             ///< The number of the first layer that is seen.

    [[nodiscard]] std::optional<MappedJob> findMappedJob() const
    {
        return job && plate ? std::optional(MappedJob{job, *plate}) : std::nullopt;
    }
};

/// Holds the time-dependent state of monitoring. It converts a build's measurements into a status, alarms and updates.
class BuildAnalyzer {
public:
    /// Continues from `previousHistory`, which is empty for a new build.
    BuildAnalyzer(DetectionSettings settings, const MeasurementProfile& profile, double fps,
                  const BuildHistory& previousHistory = {});

    /// Adds the next frame, which must have a timestamp. `modelMeasurement` is the same frame measured with the model's
    /// profile.
    void addMeasurement(const Measurement& measurement, const Measurement& modelMeasurement);
    void addMeasurement(const Measurement& measurement) { addMeasurement(measurement, measurement); }
    /// Adds a frame that was captured during calibration. It is not evaluated and only updates the layers and parts,
    /// for which a subsample of the frames suffices. Its camera position is accepted.
    void addSubsampledMeasurement(const Measurement& measurement);
    /// Ends the open layer. The next frame starts without evidence, as after a restart, but with what has been learned.
    void finishAnalysis();

    void setSensitivity(Sensitivity sensitivity);
    /// If `reference` is null, a new one is learned from the next layers.
    void setReference(std::shared_ptr<const ReferenceModel> reference);
    void removeModel();
    /// Adds `layerOffset` to the current layer number.
    void shiftLayers(int layerOffset);
    /// The next alarm gets the number after `alarmCount`, which includes the alarms that others have raised.
    void setAlarmCount(int alarmCount) { m_alarmRecorder.setAlarmCount(alarmCount); }

    [[nodiscard]] const MonitorStatus& getStatus() const { return m_status; }
    [[nodiscard]] bool isLasing() const { return m_aggregator.getSegmenter().isLasing(); }
    [[nodiscard]] bool isCameraShifted() const { return m_aggregator.getSegmenter().isCameraShifted(); }
    [[nodiscard]] const LaserTracker& getLaserTracker() const { return m_aggregator.getLaserTracker(); }
    /// Converts a laser number of `getLaserTracker()` to the one that alarms use. Both count from 1.
    [[nodiscard]] int getMatchedLaserNumber(int trackerNumber) const
    {
        return m_laserMatcher.getMatch(trackerNumber - 1) + 1;
    }
    [[nodiscard]] BuildUpdate takeUpdate() { return std::exchange(m_update, {}); }
    [[nodiscard]] const DetectionSettings& getSettings() const { return m_settings; }
    [[nodiscard]] int getLearnedLayerCount() const { return m_estimator.getLayerCount(); }
    /// Returns the mean spatter distribution over the current alarm window.
    [[nodiscard]] SpatterDistribution computeRecentDistribution() const;
    /// Returns the model's prediction for the laser of the last lasing window.
    [[nodiscard]] const std::optional<Prediction>& getPrediction() const { return m_prediction; }

private:
    void restoreState(const BuildHistory& previousHistory);
    void storeLearningState();
    void processMeasurement(const Measurement& measurement);
    void processEvents(std::vector<WindowAggregator::Event> events);
    void processWindow(AggregatedWindow aggregated);
    void recordLasingWindow(AggregatedWindow& aggregated);
    void processLayer(const SegmentedLayer& layer);
    void processOutage(const LayerOutage& outage);
    /// Passes `m_learningWindows` to the estimator, and completes the reference if it has enough.
    void updateReferenceEstimate();
    void applyReference(std::shared_ptr<const ReferenceModel> reference);
    void resetLaserMatcher();
    void recordResult(const AnomalyDetector::Result& result, double timeS);
    void updateStatus();
    void updateTimelineSample(const Measurement& measurement);
    void closeTimelineSample();

    DetectionSettings m_settings;
    MeasurementProfile m_profile;
    WindowLengths m_windowLengths;
    WindowAggregator m_aggregator;
    LaserMatcher m_laserMatcher;
    ExposureRecorder m_recorder;
    LayerObserver m_observer;
    std::optional<LaserPredictor> m_predictor;
    std::optional<Prediction> m_prediction;
    cv::Point2f m_lastWindowPosition;
    int m_totalLayerShift = 0; ///< Of all corrections in the build.
    ReferenceEstimator m_estimator;
    std::vector<AggregatedWindow> m_learningWindows; ///< Of the open layer, whose labels are provisional.
    QByteArray m_referenceHash;                      ///< Identifies the reference in the learning state.
    AnomalyDetector m_detector;
    bool m_hasEvaluated = false; ///< Since the detector's history was reset.
    bool m_isSubsampling = false;
    AlarmRecorder m_alarmRecorder;
    std::deque<std::pair<SpatterDistribution, int>> m_recentDistributions;
    MonitorStatus m_status;
    std::optional<std::pair<qint64, TimelineSample>> m_timelineSample;
    MetricAccumulator m_timelineMetrics;

    BuildUpdate m_update;
};

} // namespace spatter
