#pragma once

#include "engine/inspection/FrameInspector.h"

#include <QWidget>

class QLabel;

namespace spatter {

class HorizontalBarChart;
class ChartView;
class FeaturePlot;

/// The plots beside the video: the feature vector of the feature window, the frame's K curve with its range in that
/// window, and the feature attribution of the prediction.
class FramePlots : public QWidget {
    Q_OBJECT

public:
    FramePlots();

    void showFrameResult(const FrameResult& frameResult);
    [[nodiscard]] FeaturePlot* getFeaturePlot() const { return m_featurePlot; }

private:
    FeaturePlot* m_featurePlot;
    QLabel* m_featureCountLabel;
    QWidget* m_pointFeaturePanel;
    QLabel* m_meanCountLabel;
    QLabel* m_meanHullAreaLabel;
    QLabel* m_zoneRadiusLabel;
    QLabel* m_plumeAreaLabel;
    QLabel* m_glareLabel;
    ChartView* m_kChartView;
    HorizontalBarChart* m_attributionChart;
};

} // namespace spatter
