#pragma once

#include "app/report/PartMapScenes.h"
#include "widgets/TaskRunner.h"

#include <QWidget>

class QLabel;

namespace spatter {

class PlateView;
class QualityDocument;

/// Shows a build map, or one part of it, from the front and from the side.
class SideViewPanel : public QWidget {
    Q_OBJECT

public:
    explicit SideViewPanel(QualityDocument& document);

    /// An empty `part` selects all parts. `findingLabel` is the label of the box to emphasize, or empty.
    void setSelection(const QString& part, const QString& findingLabel);
    void setLayer(int layer);
    [[nodiscard]] bool isBusy() const { return m_loader.isBusy() || m_spotFinder.isBusy(); }

signals:
    void layerClicked(int layer);
    /// Follows `layerClicked()` with the spot that deviates most on the clicked line of sight, if any was lased.
    void spotFound(QPointF position, const QString& part, double timeS);

private:
    void loadProjections();
    void showScenes(std::array<PlateScene, 2> scenes);
    void handleClick(MapSceneFactory::SideAxis axis, QPointF position);

    QualityDocument& m_document;
    QLabel* m_titleLabel;
    std::array<PlateView*, 2> m_views;
    QString m_part;
    QString m_findingLabel;
    int m_layer = 1;
    TaskRunner m_loader{TaskRunner::Priority::Interactive};
    TaskRunner m_spotFinder{TaskRunner::Priority::Interactive};
};

} // namespace spatter
