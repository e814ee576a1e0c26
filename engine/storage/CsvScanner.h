#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace spatter {

/// The position of a cell in the text, excluding its enclosing quotes.
struct CsvCell {
    qint32 offset = 0;
    qint32 length = 0;
    bool isQuoted = false;

    /// Returns the cell's trimmed content in `text`, with doubled quotes unescaped.
    [[nodiscard]] QString getText(QStringView text) const;
};

/// Splits text into rows and cells according to RFC 4180. Unlike a CSV library, it treats an unmatched quote as plain
/// text, so that a typed cell such as `"new" powder` cannot consume the following rows.
class CsvScanner {
public:
    /// Lines of `text` end in "\n".
    CsvScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool isAtEnd() const { return m_position >= m_text.size(); }
    [[nodiscard]] qsizetype getPosition() const { return m_position; }
    /// Returns the next row without its trailing empty cells. The result is valid until the next call. Throws if the
    /// row exceeds `limits::maxTableColumnCount`.
    [[nodiscard]] const std::vector<CsvCell>& readRow();
    /// Returns the 1-based number of the last row read, as a spreadsheet displays it.
    [[nodiscard]] int getRowNumber() const { return m_rowNumber; }
    /// Returns the cell count of the last row read, including trailing empty cells.
    [[nodiscard]] qsizetype getCellCount() const { return m_cellCount; }

private:
    [[nodiscard]] std::optional<CsvCell> readQuotedCell();
    [[nodiscard]] CsvCell readPlainCell();
    [[nodiscard]] qsizetype skipSpaces(qsizetype position) const;
    [[nodiscard]] bool isCellEnd(qsizetype position) const;

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    int m_rowNumber = 0;
    qsizetype m_cellCount = 0;
    std::vector<CsvCell> m_row;
};

} // namespace spatter
