#include "engine/storage/ColumnCodec.h"

#include "engine/core/CborParsing.h"

#include <zstd.h>

#include <memory>
#include <new>

namespace spatter {

QByteArray ColumnWriter::compressColumns() const
{
    const QByteArray uncompressed = m_columns.toCborValue().toCbor();
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray compressed(static_cast<qsizetype>(ZSTD_compressBound(uncompressed.size())), Qt::Uninitialized);
    const std::size_t byteCount =
        ZSTD_compress2(context.get(), compressed.data(), compressed.size(), uncompressed.data(), uncompressed.size());
    if (ZSTD_isError(byteCount) != 0) // The output has room for any input, so only an allocation can fail.
        throw std::bad_alloc();
    compressed.resize(static_cast<qsizetype>(byteCount));
    return compressed;
}

ColumnReader::ColumnReader(const QByteArray& uncompressed)
    : m_columns(parseCbor(uncompressed).toMap()), m_remainingRowCount(uncompressed.size())
{
}

QByteArray ColumnReader::readBytes(const char* name, QCborTag expectedTag, qsizetype expectedByteCount)
{
    const QCborValue column = m_columns.value(QLatin1String(name));
    if (column.isUndefined())
        return {};
    const QByteArray bytes = column.taggedValue().toByteArray();
    m_isValid = m_isValid && column.tag() == expectedTag && bytes.size() == expectedByteCount;
    return m_isValid ? bytes : QByteArray();
}

std::size_t ColumnReader::allocateRows(qint64 rowCount)
{
    m_isValid = m_isValid && rowCount >= 0 && rowCount <= m_remainingRowCount;
    if (!m_isValid)
        return 0;
    m_remainingRowCount -= rowCount;
    return rowCount;
}

QByteArray decompressRecords(const QByteArray& compressed)
{
    constexpr unsigned long long maxByteCount = 1 << 30;
    const unsigned long long byteCount = ZSTD_getFrameContentSize(compressed.constData(), compressed.size());
    if (byteCount > maxByteCount) // The zstd error codes also exceed this limit.
        return {};
    QByteArray uncompressed(static_cast<qsizetype>(byteCount), Qt::Uninitialized);
    if (ZSTD_decompress(uncompressed.data(), byteCount, compressed.constData(), compressed.size()) != byteCount)
        return {};
    return uncompressed;
}

} // namespace spatter
