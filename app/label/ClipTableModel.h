#pragma once

#include "engine/project/Labels.h"

#include <QAbstractTableModel>

namespace spatter {

class ProjectDocument;

/// The project's label ranges as the rows of a clip table. Every edit is an undo command.
class ClipTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum FixedColumn { Video, Label, FirstFrame, LastFrame, FixedColumnCount };

    ClipTableModel(ProjectDocument& document, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// Sorts numbers by value. A negative `column` restores the recording order.
    void sort(int column, Qt::SortOrder order) override;

    /// Sets all `cells` to `text` as one undo command. An unknown label creates a class.
    bool fillCells(const QModelIndexList& cells, const QString& text);
    void removeClips(const QModelIndexList& cells);
    /// Adds the column `name`. It is persisted once one of its cells has a value.
    void addColumn(const QString& name);
    [[nodiscard]] Id getRangeId(int row) const { return m_rows.at(row); }

private:
    void refreshContents();
    [[nodiscard]] std::vector<Id> computeSortedRanges() const;
    [[nodiscard]] QString formatCell(Id id, int column) const;
    void setCell(Labels& labels, const QModelIndex& cell, const QString& text) const;

    ProjectDocument& m_document;
    std::vector<Id> m_rows;
    QStringList m_columns; ///< the columns after the fixed ones
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace spatter
