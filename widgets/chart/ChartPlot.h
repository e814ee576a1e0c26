#pragma once

#include "widgets/TaskRunner.h"
#include "widgets/chart/Chart.h"

#include <qcustomplot.h>

namespace spatter {

/// A plot that rasterizes a large chart on another thread, and keeps its previous image until then.
class ChartPlot : public QCustomPlot {
public:
    /// Draws `chart` in the current theme, at the size of the viewport. `priority` applies to a small chart.
    void showChart(const Chart& chart, RefreshPriority priority);

protected:
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void startRasterizing();
    void discardImage();

    bool m_isLarge = false;
    QImage m_image;                         ///< Of a large chart.
    std::optional<TaskRunner> m_rasterizer; ///< Its thread starts with the first large chart.
};

} // namespace spatter
