#include "app/history/HistoryTable.h"

#include "widgets/ItemViewFactory.h"
#include "widgets/WidgetFactory.h"

#include <QHeaderView>

namespace spatter {

QTableWidget* createHistoryTable(const QString& name, const QStringList& columnTitles)
{
    auto* table = new QTableWidget(0, static_cast<int>(columnTitles.size()));
    ui::configureReadOnlyTable(*table, name);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->setHorizontalHeaderLabels(columnTitles);
    QHeaderView& header = *table->horizontalHeader();
    for (int column = 1; column < table->columnCount(); ++column)
        header.setSectionResizeMode(column, QHeaderView::Interactive);
    header.setDefaultSectionSize(104);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return table;
}

void setHistoryRow(QTableWidget& table, int row, const QStringList& cells, const QString& path)
{
    constexpr int maxColumnWidth = 280;
    for (int column = 0; column < cells.size(); ++column) {
        QTableWidgetItem* cell = ui::setCell(table, row, column, cells[column]);
        cell->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        if (column == 0) {
            cell->setToolTip(ui::escapeToolTip(path));
            continue;
        }
        // `ResizeToContents` would measure every row again for each cell.
        const int width = std::min(table.fontMetrics().horizontalAdvance(cells[column]) + 28, maxColumnWidth);
        if (width > table.columnWidth(column))
            table.setColumnWidth(column, width);
    }
}

QString formatStartTime(const QDateTime& startTime)
{
    return startTime.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace spatter
