#pragma once

#include "widgets/video/Overlays.h"

#include <QMap>
#include <QWidget>

class QComboBox;

namespace spatter {

class VideoView;

/// A toolbar with the overlay toggles and zoom actions of a `VideoView`.
class OverlayBar : public QWidget {
    Q_OBJECT

public:
    explicit OverlayBar(VideoView* view);

    /// If `method` has changed, selects its default overlays and hides the toggles that do not apply to it.
    void setMethod(MeasurementMethod method);
    void setShading(CellValue value);

private:
    void applySelection();

    VideoView* m_view;
    QComboBox* m_shadingComboBox;
    QMap<Overlay, QAction*> m_toggleActions;
    std::optional<MeasurementMethod> m_method;
};

} // namespace spatter
