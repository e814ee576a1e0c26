#pragma once

#include <QTableWidget>
#include <QTreeWidget>

#include <optional>

class QLabel;

/// Helpers for flat lists whose rows have ids, and for read-only tables.
namespace spatter::ui {

struct Row {
    qint64 id = 0;
    QStringList cells; ///< muted after the first cell, and after a QChar::LineSeparator
    QIcon icon;
    QString toolTip;
};

/// Creates a flat list whose first column fills the width that the other columns do not need.
[[nodiscard]] QTreeWidget* createListView(const QString& name, int columnCount);

/// Replaces the rows of `list`, preserving the current row id and the scroll position. Emits no current-item signal.
void setRows(QTreeWidget& list, const std::vector<Row>& rows);

/// Adds a label that is visible while `view` has no rows. Returns it, so that its text can be changed.
QLabel* addPlaceholderLabel(QAbstractItemView& view, const QString& text = {});
[[nodiscard]] qint64 getRowId(const QTreeWidgetItem& item);
[[nodiscard]] std::optional<qint64> getCurrentRowId(const QTreeWidget& list);
void setCurrentRowId(QTreeWidget& list, qint64 id);

/// Makes `table` read-only, with columns of equal width and the accessible name `name`.
void configureReadOnlyTable(QTableWidget& table, const QString& name);
QTableWidgetItem* setCell(QTableWidget& table, int row, int column, const QString& text);

} // namespace spatter::ui
