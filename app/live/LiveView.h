#pragma once

#include "engine/monitor/MonitorController.h"
#include "widgets/video/VideoView.h"

namespace spatter {

/// Shows a camera's latest frame with its measurements.
class LiveView : public VideoView {
    Q_OBJECT

public:
    void showSnapshot(const MonitorSnapshot& snapshot);
    void showMessage(const QString& message);

private:
    Frame m_displayedFrame; ///< Keeps the view's pixel buffer alive.
    std::shared_ptr<const Calibration> m_calibration;
};

/// Returns the overlays for `method`, without the polar cells, which require a window of frames.
[[nodiscard]] Overlays getFrameOverlays(MeasurementMethod method);

} // namespace spatter
