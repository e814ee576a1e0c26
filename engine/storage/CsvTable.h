#pragma once

#include "engine/core/Error.h"
#include "engine/core/NumberParsing.h"
#include "engine/storage/CsvScanner.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace spatter {

/// A CSV file written by a spreadsheet or by hand. The header is the first row that contains `requiredColumns`, and
/// also determines the separator. Column names are matched after `normalizeColumnName()`.
class CsvTable {
public:
    CsvTable(QString path, const QStringList& requiredColumns);

    [[nodiscard]] const QStringList& getColumnNames() const { return m_columnNames; }
    /// Returns the number of data rows, excluding empty ones.
    [[nodiscard]] int getRowCount() const { return static_cast<int>(m_rows.size()); }

    /// Returns the cell count of `row`, up to its last non-empty cell.
    [[nodiscard]] qsizetype getCellCount(int row) const { return m_rows[row].cellCount; }
    /// Returns whether the cell starts with an unmatched quote, which `getText()` keeps as a character.
    [[nodiscard]] bool hasUnclosedQuote(int row, const QString& column) const;

    /// Returns the trimmed cell text, or an empty string if the table has no such `column`.
    [[nodiscard]] QString getText(int row, const QString& column) const;
    /// Parses a cell with a decimal point or comma. Returns `std::nullopt` for an empty cell. Throws for other text,
    /// and if the mark in a number such as "1,234" is ambiguous.
    [[nodiscard]] std::optional<double> getNumber(int row, const QString& column) const;
    [[nodiscard]] std::optional<qint64> getInteger(int row, const QString& column) const;

    /// Returns an error that names the file, the spreadsheet row number of `row`, `column` and `cause`.
    [[nodiscard]] Error createCellError(int row, const QString& column, const QString& cause) const;

private:
    struct Row {
        int number = 0;
        int firstCellIndex = 0; ///< The index in `m_cells`.
        int cellCount = 0;
    };

    /// The unambiguous decimal marks that occur in a column.
    struct DecimalMarks {
        bool hasPoint = false;
        bool hasComma = false;
    };

    void readRows(CsvScanner& scanner, const std::vector<CsvCell>& header);
    void validateRow(const CsvScanner& scanner, const std::vector<CsvCell>& cells, qsizetype headerCellCount) const;
    /// Returns an empty cell where the row or the table lacks the column.
    [[nodiscard]] CsvCell getCell(int row, const QString& column) const;

    QString m_path;
    QString m_text;
    QChar m_separator;
    QStringList m_columnNames;
    QHash<QString, int> m_columnIndices;
    std::vector<CsvCell> m_cells;
    std::vector<Row> m_rows;
    std::vector<DecimalMarks> m_decimalMarks;
};

/// Returns `heading` in lower case, with "_" for spaces and hyphens.
[[nodiscard]] QString normalizeColumnName(const QString& heading);

} // namespace spatter
