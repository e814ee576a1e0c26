#include "engine/core/CsvWriter.h"

#include "engine/core/NumberParsing.h"

#include <QRegularExpression>

#include <algorithm>

namespace spatter {
namespace {

bool isFormulaLike(const QString& text)
{
    static const QRegularExpression formulaPrefix(R"(^'*[=+\-@\t\r])");
    return formulaPrefix.match(text).hasMatch() && !parseNumber(text);
}

} // namespace

QString formatCsvCell(const QString& text)
{
    static const QRegularExpression specialCharacters("[\",;\t\r\n]");
    QString cell = isFormulaLike(text) ? '\'' + text : text;
    return cell.contains(specialCharacters) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

QString formatCsvRow(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), formatCsvCell);
    return cells.join(',') + '\n';
}

QString removeFormulaGuard(const QString& cell)
{
    return cell.startsWith('\'') && isFormulaLike(cell) ? cell.mid(1) : cell;
}

} // namespace spatter
