#pragma once

#include "engine/calibrate/Calibration.h"
#include "engine/measure/FrameMeasurer.h"
#include "widgets/TaskRunner.h"
#include "widgets/video/VideoView.h"

namespace spatter {

/// Displays a frame as it is measured with rig settings that are being edited.
class RigPreview : public VideoView {
    Q_OBJECT

public:
    RigPreview();

    /// `calibration` is null until a live source is calibrated; the frame is then displayed without measurements.
    void setFrame(const Frame& frame, std::shared_ptr<const Calibration> calibration);
    void setRigSettings(const RigSettings& settings);
    /// Displays the pixels of the zones and spatters in white, instead of the frame.
    void setBinaryImageVisible(bool isVisible);

    [[nodiscard]] const Frame& getFrame() const { return m_frame; }
    [[nodiscard]] const Frame& getDisplayedFrame() const { return m_displayedFrame; }
    [[nodiscard]] bool isBusy() const { return m_runner.isBusy(); }

signals:
    void frameMeasured(const spatter::Measurement& measurement);

private:
    void resetMeasurer();
    void measureFrame();

    Frame m_frame;
    Frame m_displayedFrame; ///< Keeps the view's pixel buffer alive.
    std::shared_ptr<const Calibration> m_calibration;
    RigSettings m_settings;
    bool m_isBinaryImageVisible = false;
    /// Created and used only on the thread of `m_runner`.
    std::shared_ptr<std::optional<FrameMeasurer>> m_measurer;
    TaskRunner m_runner{TaskRunner::Priority::Interactive};
};

/// Returns the automatic masks of `backgroundModel` that `settings` has not undone; empty if there are none.
[[nodiscard]] cv::Mat computeAutomaticMask(const BackgroundModel& backgroundModel, const RigSettings& settings);

} // namespace spatter
