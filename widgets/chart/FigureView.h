#pragma once

#include "widgets/chart/Figure.h"

#include <QTimer>
#include <QWidget>

namespace spatter {

class ChartView;

class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView();

    void setFigure(Figure figure);
    [[nodiscard]] const Figure& getFigure() const { return m_figure; }

signals:
    void sourceClicked(spatter::Chart::Source source);

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeViews();
    /// Shows, and so draws, as many hidden panels as fit into one turn of the event loop, and schedules the others.
    void showNextViews();

    Figure m_figure;
    std::vector<ChartView*> m_views;
    QTimer m_showTimer;
};

} // namespace spatter
