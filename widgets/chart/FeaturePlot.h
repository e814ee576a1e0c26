#pragma once

#include "widgets/video/CellValues.h"

#include <QWidget>

namespace spatter {

/// Plots the polar descriptor as one bar chart for each of the five cell values, with one bar per cell.
class FeaturePlot : public QWidget {
    Q_OBJECT

public:
    explicit FeaturePlot(QWidget* parent = nullptr);

    void setCells(CellValues cells);
    void highlightCell(std::optional<int> cell);
    [[nodiscard]] std::optional<int> getHighlightedCell() const { return m_highlightedCell; }

signals:
    void cellHovered(std::optional<int> cell);
    void valueClicked(spatter::CellValue value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] double computeStripHeight() const;
    void paintStrip(QPainter& painter, CellValue value, QRectF area) const;

    CellValues m_cells;
    std::optional<int> m_highlightedCell;
};

} // namespace spatter
