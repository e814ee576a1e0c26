#pragma once

#include "engine/anomaly/DetectionPower.h"
#include "engine/anomaly/LayerVarianceEstimator.h"
#include "engine/anomaly/PartAssessment.h"

#include <map>
#include <set>

namespace spatter {

/// Describes the lasing that deviates in one direction in the open layer.
struct DeviatingLasing {
    int layer = 0;
    Anomaly::Scope scope = Anomaly::Scope::Part;
    std::set<int> parts;
    int worstPart = 0;
    std::optional<int> laser; ///< Set if the build has several lasers and only this one deviates.
    int modelClass = -1;
    Evidence evidence;
};

/// Accumulates the evidence for each part, each laser and the whole build, and holds which of them are in alarm.
class DeviationTracker {
public:
    /// Identifies the lasing of one laser on one part in the open layer.
    struct ExposureKey {
        int part = 0;
        int laser = 0;

        auto operator<=>(const ExposureKey&) const = default;
    };

    /// The tests that involve one exposure. A test is empty if the layer has too little lasing for it so far.
    struct TestResults {
        std::optional<Deviation> part;
        std::optional<Deviation> laser;
        std::optional<Deviation> build;
        Deviation newestFrames; ///< Can only cause a warning.

        [[nodiscard]] Deviation findMaxDeviation() const;
    };

    /// `reference` must outlive the tracker.
    DeviationTracker(const ReferenceModel& reference, WindowLengths windowLengths, Sensitivity sensitivity);

    void setSensitivity(Sensitivity sensitivity) { m_sensitivity = sensitivity; }

    /// Adds a lasing window that has been normalized with `level`.
    void addWindow(const MetricWindow& normalizedWindow, const LevelPrediction& level);
    /// If `isExposureComplete`, the part is tested however short its lasing is.
    [[nodiscard]] TestResults runTests(ExposureKey key, bool isExposureComplete) const;
    /// Raises, upholds or clears alarms. Returns whether any of `results` is at the warning level.
    bool applyResults(ExposureKey key, const TestResults& results);
    /// Adds the layer's evidence to the histories, and clears the alarms that had no test in it.
    void finishLayer();
    /// Removes the open layer's lasing.
    void discardLayer();

    [[nodiscard]] bool isInAlarm() const;
    /// Returns whether most parts have been tested in the open layer, and no test in it has raised or upheld an alarm.
    [[nodiscard]] bool isAlarmObsolete() const;
    /// Returns the state that the lasing of `part` in the open layer has caused, or `std::nullopt` if it has no test.
    [[nodiscard]] std::optional<MonitorState> findPartState(int part) const;
    /// Returns `PartAssessment::energyDeviation` of `part` in the open layer.
    [[nodiscard]] float computePartDeviation(int part) const;
    /// Returns the exposures that have lasing since their last test.
    [[nodiscard]] std::vector<ExposureKey> collectUntestedExposures() const;
    /// Returns the normalized metrics of the last `WindowLengths::getAlarmFrameCount()` frames of an exposure.
    [[nodiscard]] MetricAccumulator accumulateRecentMetrics(ExposureKey key) const;
    /// Returns the lasing that has raised or upheld an alarm for more (`sign` = 1) or less (`sign` = -1) energy.
    [[nodiscard]] std::optional<DeviatingLasing> findAlarmLasing(int sign) const;
    [[nodiscard]] DeviatingLasing describeExposure(ExposureKey key) const;
    /// Returns the power of the open layer, or `std::nullopt` if it has no lasing at a measured level.
    [[nodiscard]] std::optional<DetectionPower> computePower() const;

private:
    struct Exposure {
        MetricHistory recentWindows;
        MetricAccumulator metrics;
        double levelSdSum = 0; ///< Over the frames.
        int interpolatedFrameCount = 0;
        ExposureEvidence evidence;
        /// Of `recentWindows`, if the exposure is longer.
        std::optional<ExposureEvidence> recentEvidence;
        bool isTested = false;
        int alarmSign = 0;              ///< Non-zero once it has raised or upheld an alarm.
        ExposureEvidence alarmEvidence; ///< From the last time that it did.
        double alarmDeviation = 0;      ///< The magnitude of the largest such test result.
    };

    /// The state of a part, a laser or the build.
    struct Scope {
        EvidenceHistory history;
        int alarmSign = 0;
        bool hasAlarmEnded = false;             ///< In the open layer.
        std::optional<MonitorState> layerState; ///< Empty until it is tested in the open layer.
        int previousFrameCount = 0;             ///< Of a part's last layer.
        std::optional<int> laser;               ///< Of a part, if it has lasing in the open or the previous layer.

        void applyDeviation(const Deviation& deviation, double energyChange);
        void finishLayer(const std::optional<Evidence>& evidence);
    };

    /// The state of a laser or the build.
    struct Group : Scope {
        ExposurePool pool; ///< Of the exposures for which `isInGroup()` holds.
    };

    using ExposureList = std::vector<const ExposureEvidence*>;

    [[nodiscard]] ExposureEvidence computeEvidence(const Exposure& exposure, const MetricAccumulator& metrics) const;
    [[nodiscard]] Evidence poolEvidence(std::span<const ExposureEvidence* const> exposures) const
    {
        return poolExposures(m_layerVariance.getEffect(), exposures);
    }
    [[nodiscard]] ExposurePool poolPartExposures(int part) const;
    [[nodiscard]] Evidence computeMean(const ExposurePool& pool) const
    {
        return pool.computeMean(m_layerVariance.getEffect());
    }
    /// Returns whether `key` belongs to `laser` or, if that is empty, to the build. A part with its own alarm does not,
    /// so that it cannot implicate the others.
    [[nodiscard]] bool isInGroup(ExposureKey key, std::optional<int> laser) const;
    /// Recomputes `Group::pool` of the build and of each laser.
    void rebuildPools();
    [[nodiscard]] std::optional<Deviation> testGroup(const Group& group, std::optional<int> laser) const;
    void applyGroupDeviation(Group& group, std::optional<int> laser, const Deviation& deviation);
    [[nodiscard]] Anomaly::Scope computeScope(const DeviatingLasing& lasing, int sign) const;

    const ReferenceModel* m_reference;
    WindowLengths m_windowLengths;
    Sensitivity m_sensitivity;
    LayerVarianceEstimator m_layerVariance;
    int m_layer = 0;
    std::map<ExposureKey, Exposure> m_exposures;
    std::map<int, Scope> m_parts;
    std::map<int, Group> m_lasers;
    Group m_build;
    std::set<int> m_partsInAlarm; ///< By their own tests.
};

} // namespace spatter
