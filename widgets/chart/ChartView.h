#pragma once

#include "widgets/chart/Chart.h"

#include <QWidget>

namespace spatter {

class ChartPlot;

class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const QString& name, QWidget* parent = nullptr);

    void setChart(Chart chart);
    [[nodiscard]] const Chart& getChart() const { return m_chart; }

signals:
    void sourceClicked(spatter::Chart::Source source);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Unless `isImmediate`, the pixels follow in the next turn of the event loop.
    void redrawChart(bool isImmediate = false);

    Chart m_chart;
    ChartPlot* m_plot;
};

} // namespace spatter
