#pragma once

#include "app/common/ModelPresentation.h"
#include "engine/tracking/Landing.h"
#include "widgets/TaskRunner.h"

#include <QTimer>

namespace spatter {

class VideoPlayer;
class SpanLane;
class Timeline;
class TimeSeriesLane;

/// Connects a timeline to a player, and fills its lanes in the background with the metrics and predictions of the whole
/// video, for the selected laser. The same pass finds the landings.
class MeasurementLanes : public QObject {
    Q_OBJECT

public:
    MeasurementLanes(VideoPlayer& player, Timeline& timeline);

    /// The owner adds these lanes to the timeline in any order.
    TimeSeriesLane* const countLane;
    TimeSeriesLane* const extentLane; ///< total segment length or hull area
    SpanLane* const predictionLane;
    TimeSeriesLane* const confidenceLane;

    /// Updates the lanes for the player's video and profile, keeping those that are still valid. `model` must be empty
    /// or compatible with the video.
    void refreshContents(const ModelPresentation& model);
    [[nodiscard]] TaskRunner& getTaskRunner() { return m_runner; }
    [[nodiscard]] bool isBusy() const { return m_runner.isBusy() || m_debounceTimer.isActive(); }

private:
    struct Batch;

    void clear();
    void handleLaserSelection();
    void startMeasuring();
    void appendBatch(const Batch& batch);

    VideoPlayer& m_player;
    ModelPresentation m_model;
    std::optional<MeasurementProfile> m_profile; ///< of `countLane` and `extentLane`
    MeasurementMethod m_displayedMethod = MeasurementMethod::Streaks;
    int m_displayedLaserCount = 1;
    std::vector<Landing> m_landings;
    bool m_areMetricsComplete = false;
    QTimer m_debounceTimer; ///< debounces slider changes
    TaskRunner m_runner;
};

} // namespace spatter
