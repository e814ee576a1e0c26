#pragma once

#include <QStringList>

namespace spatter {

/// Spreadsheets read a file that starts with these bytes as UTF-8.
constexpr const char* byteOrderMark = "\xef\xbb\xbf";

/// Returns `text` as a CSV cell, quoted if necessary and escaped so that no spreadsheet evaluates it as a formula.
[[nodiscard]] QString formatCsvCell(const QString& text);
/// Formats `cells` with `formatCsvCell()`, joins them with commas and appends a newline.
[[nodiscard]] QString formatCsvRow(QStringList cells);
/// Returns the unquoted `cell` without the apostrophe that `formatCsvCell()` inserts before a formula.
[[nodiscard]] QString removeFormulaGuard(const QString& cell);

} // namespace spatter
