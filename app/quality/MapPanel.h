#pragma once

#include "app/report/PartMapScenes.h"
#include "widgets/TaskRunner.h"

#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;

namespace spatter {

class PlateView;
class QualityDocument;

/// Shows one layer of a build map from above, and selects the layer.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(QualityDocument& document);

    [[nodiscard]] int getLayer() const;
    void setLayer(int layer);
    /// `findingLabel` is the label of the box to emphasize, or empty.
    void setSelection(const QString& part, const QString& findingLabel, std::optional<QPointF> point);
    [[nodiscard]] std::optional<QPointF> getSelectedPoint() const { return m_selectedPoint; }
    [[nodiscard]] bool isBusy() const { return m_layerLoader.isBusy(); }

signals:
    void layerChanged(int layer);
    /// `timeS` is the build time of the lasing or the landing at `position`; empty if there was none.
    void spotClicked(QPointF position, const QString& part, std::optional<double> timeS);

private:
    void handleSnapshotChanged(bool isOtherBuild);
    void loadLayer();
    void showScene(PlateScene scene);
    void handleClick(QPointF position, const QString& part);
    [[nodiscard]] QStringList formatHoverLines(QPointF position) const;

    QualityDocument& m_document;
    PlateView* m_view;
    QSlider* m_layerSlider;
    QSpinBox* m_layerSpinBox;
    QLabel* m_heightLabel;
    PlateLegend* m_legend;
    LayerImage m_image; ///< Of the displayed scene.
    QString m_selectedPart;
    QString m_selectedFindingLabel;
    std::optional<QPointF> m_selectedPoint;
    TaskRunner m_layerLoader{TaskRunner::Priority::Interactive};
};

} // namespace spatter
