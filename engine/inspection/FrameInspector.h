#pragma once

#include "engine/core/Measurement.h"
#include "engine/inspection/FrameCache.h"
#include "engine/measure/BackgroundModel.h"
#include "engine/ml/FeatureAttribution.h"
#include "engine/ml/TrainedModel.h"
#include "engine/stats/RipleyK.h"
#include "engine/tracking/LaserTracker.h"

namespace spatter {

class MeasurementHistory;

/// The laser whose features and prediction are computed.
struct LaserSelection {
    std::shared_ptr<const LaserLayout>
        layout;    ///< Null until the video has been surveyed; numbers are then provisional.
    int laser = 1; ///< At most `getLaserCount()`.

    [[nodiscard]] int getLaserCount() const { return layout ? layout->getLaserCount() : 1; }
    bool operator==(const LaserSelection&) const = default;
};

struct InspectionSettings {
    MeasurementProfile profile;
    FeatureSettings features;                  ///< Of the displayed polar grid and feature window.
    std::shared_ptr<const TrainedModel> model; ///< May be null. It measures with its own profile and features.
};

/// All displayed results for one frame.
struct FrameResult {
    InspectionSettings settings;
    Frame frame;
    Measurement measurement; ///< Of the selected laser, like the features, K and the prediction.
    int windowFrameCount = 0;
    std::vector<float> descriptor; ///< The polar grid's features over the frames now in the window.

    KSettings kSettings;
    std::vector<double> k;    ///< This frame's K curve. Like `minK` and `maxK`, empty if there is none.
    std::vector<double> minK; ///< The pointwise minimum over the window.
    std::vector<double> maxK;

    std::optional<Prediction> prediction; ///< Set if the laser is on and the model's window is full.
    int modelWindowFrameCount = 0;
    std::optional<FeatureAttribution> attribution; ///< of the prediction
    std::vector<Trail> trails;                     ///< for the points method

    /// True if the user's threshold leaves no zone, and either the calibrated threshold finds one or the user's is not
    /// above the background.
    bool isZoneLostToThreshold = false;

    Measurement frameMeasurement; ///< Of all lasers.
    LaserAssignment assignment;   ///< Of `frameMeasurement`.
    LaserSelection laserSelection;
};

/// Measures any frame of a video together with its preceding feature window, with the results of a sequential pass.
/// Only tracks, and with them the laser of a few spatters, may differ after a seek, since tracking restarts a few
/// frames earlier. Advancing by one frame measures one frame.
class FrameInspector {
public:
    FrameInspector(std::shared_ptr<VideoSource> source, BackgroundModel backgroundModel);
    ~FrameInspector();
    Q_DISABLE_COPY_MOVE(FrameInspector)

    [[nodiscard]] FrameResult inspectFrame(FrameIndex index, const InspectionSettings& settings,
                                           const TaskContext& task, const LaserSelection& laserSelection = {});

private:
    class SeekableFeatureWindow;

    [[nodiscard]] std::shared_ptr<MeasurementHistory> getOrCreateHistory(const MeasurementProfile& profile);
    void configureWindow(std::unique_ptr<SeekableFeatureWindow>& seekableWindow, const MeasurementProfile& profile,
                         const FeatureSettings& features, const LaserSelection& laserSelection);

    [[nodiscard]] bool isZoneLostToThreshold(const FrameResult& result);

    FrameCache m_frameCache;
    BackgroundModel m_backgroundModel;
    std::unique_ptr<SeekableFeatureWindow> m_displayWindow;
    std::unique_ptr<SeekableFeatureWindow> m_modelWindow;
    std::unique_ptr<MeasurementHistory> m_calibratedHistory;
};

} // namespace spatter
