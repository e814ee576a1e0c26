#include "engine/storage/CsvScanner.h"

#include "engine/core/Error.h"
#include "engine/core/Limits.h"

namespace spatter {

QString CsvCell::getText(QStringView text) const
{
    QString content = text.sliced(offset, length).trimmed().toString();
    return isQuoted ? content.replace("\"\"", "\"") : content;
}

const std::vector<CsvCell>& CsvScanner::readRow()
{
    ++m_rowNumber;
    m_row.clear();
    std::size_t usedCount = 0;
    for (bool hasNextCell = true; hasNextCell; ++m_position) {
        const std::optional<CsvCell> quotedCell = readQuotedCell();
        const CsvCell& cell = m_row.emplace_back(quotedCell ? *quotedCell : readPlainCell());
        if (m_row.size() > limits::maxTableColumnCount)
            throw Error(Error::tr("Row %1 has more cells than the limit of %2.")
                            .arg(m_rowNumber)
                            .arg(limits::maxTableColumnCount));
        if (!m_text.sliced(cell.offset, cell.length).trimmed().isEmpty())
            usedCount = m_row.size();
        hasNextCell = !isAtEnd() && m_text[m_position] == m_separator;
    }
    m_cellCount = std::ssize(m_row);
    m_row.resize(usedCount);
    return m_row;
}

std::optional<CsvCell> CsvScanner::readQuotedCell()
{
    const qsizetype openingQuoteIndex = skipSpaces(m_position);
    if (!m_text.sliced(openingQuoteIndex).startsWith('"'))
        return std::nullopt;
    qsizetype closingQuoteIndex = m_text.indexOf('"', openingQuoteIndex + 1);
    while (closingQuoteIndex >= 0 && m_text.sliced(closingQuoteIndex + 1).startsWith('"'))
        closingQuoteIndex = m_text.indexOf('"', closingQuoteIndex + 2);
    if (closingQuoteIndex < 0 || !isCellEnd(skipSpaces(closingQuoteIndex + 1)))
        return std::nullopt;
    m_position = skipSpaces(closingQuoteIndex + 1);
    return CsvCell{static_cast<qint32>(openingQuoteIndex + 1),
                   static_cast<qint32>(closingQuoteIndex - openingQuoteIndex - 1), true};
}

CsvCell CsvScanner::readPlainCell()
{
    const qsizetype start = m_position;
    while (!isCellEnd(m_position))
        ++m_position;
    return {static_cast<qint32>(start), static_cast<qint32>(m_position - start), false};
}

qsizetype CsvScanner::skipSpaces(qsizetype position) const
{
    while (position < m_text.size() && m_text[position] == ' ')
        ++position;
    return position;
}

bool CsvScanner::isCellEnd(qsizetype position) const
{
    return position >= m_text.size() || m_text[position] == m_separator || m_text[position] == '\n';
}

} // namespace spatter
