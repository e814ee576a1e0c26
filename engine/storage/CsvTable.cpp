#include "engine/storage/CsvTable.h"

#include "engine/core/CsvWriter.h"
#include "engine/core/FileIo.h"
#include "engine/core/Limits.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>

namespace spatter {
namespace {

constexpr qsizetype headerSearchLength = 64 << 10;

/// Returns whether `text` is a number such as 1,234 or 12.500, whose mark is a thousands separator in some locales and
/// a decimal mark in others.
bool isAmbiguouslyGrouped(const QString& text)
{
    static const QRegularExpression groupedNumberPattern(R"(^[+-]?[1-9]\d{0,2}[.,]\d{3}$)");
    return groupedNumberPattern.match(text).hasMatch();
}

QString readText(const QString& path)
{
    const QByteArray bytes = readFile(path, limits::maxTableBytes);
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw Error(path, Error::tr("This is not UTF-8 or UTF-16 text. Save it as \"CSV UTF-8\"."));
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

/// Returns whether `first` and `second` are both numbers, or file names with the same suffix.
bool isSimilarValue(const QString& first, const QString& second)
{
    const QString suffix = QFileInfo(first).suffix();
    return parseNumber(first) ? parseNumber(second).has_value()
                              : !suffix.isEmpty() && suffix == QFileInfo(second).suffix();
}

} // namespace

QString normalizeColumnName(const QString& heading)
{
    return heading.simplified().toLower().replace(' ', '_').replace('-', '_');
}

CsvTable::CsvTable(QString path, const QStringList& requiredColumns) : m_path(std::move(path)), m_text(readText(m_path))
{
    const auto isHeader = [&](const std::vector<CsvCell>& cells) {
        return std::ranges::all_of(requiredColumns, [&](const QString& name) {
            return std::ranges::contains(cells, name,
                                         [this](CsvCell cell) { return normalizeColumnName(cell.getText(m_text)); });
        });
    };
    runWithErrorContext(m_path, [&] {
        for (const QChar separator : {',', ';', '\t', '|'}) {
            m_separator = separator;
            for (CsvScanner scanner(m_text, separator);
                 !scanner.isAtEnd() && scanner.getPosition() < headerSearchLength;) {
                if (const std::vector<CsvCell> cells = scanner.readRow(); isHeader(cells)) {
                    readRows(scanner, cells);
                    return;
                }
            }
        }
        throw Error(
            Error::tr(
                "No header row contains the columns %1, separated by commas, semicolons or tabs. The first row is: %2")
                .arg(requiredColumns.join(", "),
                     m_text.left(headerSearchLength).trimmed().section('\n', 0, 0).left(200)));
    });
}

void CsvTable::readRows(CsvScanner& scanner, const std::vector<CsvCell>& header)
{
    const qsizetype headerCellCount = scanner.getCellCount();
    for (const CsvCell cell : header) {
        const QString name = normalizeColumnName(cell.getText(m_text));
        if (!name.isEmpty() && m_columnIndices.contains(name))
            throw Error(Error::tr("Two columns are named \"%1\".").arg(cell.getText(m_text)));
        m_columnIndices[name] = static_cast<int>(m_columnNames.size());
        m_columnNames << name;
    }
    m_columnNames.resize(headerCellCount);
    m_decimalMarks.resize(headerCellCount);
    while (!scanner.isAtEnd()) {
        const std::vector<CsvCell>& cells = scanner.readRow();
        if (cells.empty())
            continue;
        if (m_rows.size() == limits::maxTableRowCount)
            throw Error(Error::tr("The table has too many rows; the limit is %1.").arg(limits::maxTableRowCount));
        validateRow(scanner, cells, headerCellCount);
        m_rows.push_back({scanner.getRowNumber(), static_cast<int>(m_cells.size()), static_cast<int>(cells.size())});
        m_cells.append_range(cells);
    }
    for (const Row& row : m_rows) {
        for (int column = 0; column < row.cellCount; ++column) {
            const CsvCell cell = m_cells[row.firstCellIndex + column];
            const QStringView content = QStringView(m_text).sliced(cell.offset, cell.length);
            DecimalMarks& marks = m_decimalMarks[column];
            marks.hasPoint = marks.hasPoint || (content.contains('.') && !isAmbiguouslyGrouped(cell.getText(m_text)));
            marks.hasComma = marks.hasComma || (content.contains(',') && !isAmbiguouslyGrouped(cell.getText(m_text)));
        }
    }
}

void CsvTable::validateRow(const CsvScanner& scanner, const std::vector<CsvCell>& cells,
                           qsizetype headerCellCount) const
{
    const auto getContent = [this](CsvCell cell) { return QStringView(m_text).sliced(cell.offset, cell.length); };
    const auto hasStrayQuote = [&](CsvCell cell) {
        return !cell.isQuoted && getContent(cell).trimmed().startsWith('"');
    };
    if (std::ssize(cells) > headerCellCount ||
        (scanner.getCellCount() > headerCellCount && std::ranges::any_of(cells, hasStrayQuote)))
        throw Error(
            Error::tr("Row %1 has more cells (%2) than the header (%3). Quote any value that contains the separator.")
                .arg(scanner.getRowNumber())
                .arg(scanner.getCellCount())
                .arg(headerCellCount));

    // An unclosed quote pairs with one that ends a later cell, such as 5", and turns the rows between into one cell.
    const auto isRow = [&](const QString& line) {
        const QStringList values = line.split(m_separator);
        return values.size() > 1 && values.size() <= headerCellCount &&
               std::ranges::any_of(std::views::zip(cells, values), [this](const auto& pair) {
                   return isSimilarValue(std::get<0>(pair).getText(m_text), std::get<1>(pair).trimmed());
               });
    };
    for (const CsvCell cell : cells)
        if (getContent(cell).contains('\n') && std::ranges::any_of(cell.getText(m_text).split('\n').mid(1), isRow))
            throw Error(Error::tr("A quote in row %1 is closed only in a later row. Close it or remove it.")
                            .arg(scanner.getRowNumber()));
}

CsvCell CsvTable::getCell(int row, const QString& column) const
{
    const int index = m_columnIndices.value(column, limits::maxTableColumnCount);
    return index < m_rows[row].cellCount ? m_cells[m_rows[row].firstCellIndex + index] : CsvCell();
}

bool CsvTable::hasUnclosedQuote(int row, const QString& column) const
{
    const CsvCell cell = getCell(row, column);
    const QString content = cell.getText(m_text);
    return !cell.isQuoted && content.startsWith('"') && content.count('"') % 2 == 1;
}

QString CsvTable::getText(int row, const QString& column) const
{
    return removeFormulaGuard(getCell(row, column).getText(m_text));
}

std::optional<double> CsvTable::getNumber(int row, const QString& column) const
{
    const QString cell = getText(row, column);
    if (cell.isEmpty())
        return std::nullopt;
    const std::optional<double> value = parseNumber(cell);
    if (!value)
        throw createCellError(row, column, Error::tr("\"%1\" is not a number.").arg(cell));
    if (!isAmbiguouslyGrouped(cell))
        return value;

    // Infer the decimal mark from the column's other cells, or else from the separator.
    const DecimalMarks marks = m_decimalMarks[m_columnIndices.value(column)];
    const bool isDecimal = cell.contains(',') ? !marks.hasPoint && (marks.hasComma || m_separator == ';')
                                              : !marks.hasComma && (marks.hasPoint || m_separator != ';');
    if (!isDecimal)
        throw createCellError(row, column,
                              Error::tr("\"%1\" could hold a decimal mark or a thousands separator. Write "
                                        "numbers without thousands separators.")
                                  .arg(cell));
    return value;
}

std::optional<qint64> CsvTable::getInteger(int row, const QString& column) const
{
    const QString cell = getText(row, column);
    const std::optional<double> value = getNumber(row, column);
    if (value && (isAmbiguouslyGrouped(cell) || *value != std::floor(*value) || std::abs(*value) > 1e15))
        throw createCellError(row, column, Error::tr("\"%1\" is not an integer without separators.").arg(cell));
    return value ? std::optional(static_cast<qint64>(*value)) : std::nullopt;
}

Error CsvTable::createCellError(int row, const QString& column, const QString& cause) const
{
    return {m_path, Error::tr("Row %1, column \"%2\": %3").arg(QString::number(m_rows[row].number), column, cause)};
}

} // namespace spatter
