#pragma once

#include "engine/core/Error.h"

#include <QFile>
#include <QtEndian>

namespace spatter {

[[nodiscard]] inline QString formatReadError(const QString& cause)
{
    return Error::tr("The file could not be read: %1. Check its drive or network connection, and try again.")
        .arg(cause);
}

/// A range lies outside the file. Unlike an I/O error, this is a property of the file's content.
class TruncatedFileError : public Error {
public:
    using Error::Error;
};

/// Reads at any offset in a little-endian file. Throws `TruncatedFileError` for a range past the end of the file, and a
/// plain `Error` for an I/O error.
class BinaryFileReader {
public:
    explicit BinaryFileReader(const QString& path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(m_file.errorString());
        m_size = m_file.size();
    }

    [[nodiscard]] qint64 size() const { return m_size; }
    [[nodiscard]] bool hasRange(qint64 offset, qint64 byteCount) const
    {
        return offset >= 0 && byteCount >= 0 && byteCount <= m_size && offset <= m_size - byteCount;
    }

    void readData(qint64 offset, qint64 byteCount, void* output)
    {
        if (!hasRange(offset, byteCount))
            throw TruncatedFileError(
                Error::tr(
                    "The file is damaged or truncated: cannot read %1 bytes at offset %2; the file size is %3 bytes.")
                    .arg(byteCount)
                    .arg(offset)
                    .arg(m_size));
        m_file.unsetError();
        if (!m_file.seek(offset) || m_file.read(static_cast<char*>(output), byteCount) != byteCount)
            throw Error(formatReadError(m_file.error() == QFile::NoError
                                            ? Error::tr("The file was truncated after it was opened")
                                            : m_file.errorString()));
    }

    /// Returns up to `byteCount` bytes from `offset`; fewer if the file ends earlier.
    [[nodiscard]] QByteArray readBytes(qint64 offset, qint64 byteCount)
    {
        QByteArray data(offset < 0 ? 0 : std::max<qint64>(std::min(byteCount, m_size - offset), 0), Qt::Uninitialized);
        if (!data.isEmpty())
            readData(offset, data.size(), data.data());
        return data;
    }

    template <typename Number>
    [[nodiscard]] Number readNumber(qint64 offset)
    {
        Number storedValue{};
        readData(offset, sizeof storedValue, &storedValue);
        return qFromLittleEndian(storedValue);
    }

private:
    QFile m_file;
    qint64 m_size = 0;
};

} // namespace spatter
