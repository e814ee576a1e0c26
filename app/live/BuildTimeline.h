#pragma once

#include "engine/anomaly/BuildUpdate.h"
#include "widgets/timeline/Timeline.h"

namespace spatter {

class BuildDocument;
class SpanLane;
class StateLane;
class TimeSeriesLane;

/// Shows a build's state, spatter quantity and class over time. A click or the arrow keys select a time.
class BuildTimeline : public Timeline {
    Q_OBJECT

public:
    explicit BuildTimeline(BuildDocument& build);

    /// Clears the selection, so that the playhead follows the end of the build.
    void scrollToEnd();
    /// Sets the colors of the project's classes, keyed by class name.
    void setClassColors(const QMap<QString, QColor>& colors) { m_classColors = colors; }

signals:
    void timeSelected(double timeS);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuildLanes();
    void appendNewSamples();
    void selectSample(FrameIndex sampleIndex);

    BuildDocument& m_build;
    QMap<QString, QColor> m_classColors;
    StateLane* m_stateLane = nullptr;
    TimeSeriesLane* m_quantityLane = nullptr;
    SpanLane* m_classLane = nullptr;        ///< Null without a model.
    TimeSeriesLane* m_energyLane = nullptr; ///< Null unless the model estimates the energy density.
    FrameIndex m_sampleCount = 0;
    std::optional<FrameIndex> m_selectedSample;
};

} // namespace spatter
