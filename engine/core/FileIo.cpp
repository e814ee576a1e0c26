#include "engine/core/FileIo.h"

#include "engine/core/Error.h"
#include "engine/core/Redaction.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace spatter {

void validateReadableFile(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(redactSecrets(path), Error::tr("There is no such file."));
    if (!file.isFile())
        throw Error(path, Error::tr("This is a folder or a device, not a file."));
    if (!file.isReadable())
        throw Error(path, Error::tr("You have no permission to read this file."));
    if (file.size() == 0)
        throw Error(path, Error::tr("The file is empty."));
}

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    validateReadableFile(path);
    QFile file(path);
    if (file.size() > maxBytes)
        throw Error(
            path,
            Error::tr("The file size (%1 bytes) exceeds the limit of %2 MB.").arg(file.size()).arg(maxBytes >> 20));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path, file.errorString());
    QByteArray content = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(path, file.errorString());
    return content;
}

bool hasTableSuffix(const QString& path)
{
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void writeFile(const QString& path, const QByteArray& content)
{
    writeFileStream(path, [&content](const ByteAppender& append) { append(content); });
}

void writeFileStream(const QString& path, const StreamProducer& produce)
{
    QSaveFile file(path);
    const auto validateWrite = [&](bool isWritten) {
        if (!isWritten)
            throw Error(path, Error::tr("The file cannot be written: %1.").arg(file.errorString()));
    };
    validateWrite(file.open(QIODevice::WriteOnly));
    produce([&](QByteArrayView bytes) { validateWrite(file.write(bytes.constData(), bytes.size()) == bytes.size()); });
    validateWrite(file.commit());
}

qint64 queryFreeBytes(QString path)
{
    while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
        path = QFileInfo(path).path();
    std::error_code ignoredError; // On error, the result is the maximum, and the write reports the cause.
    const std::uintmax_t availableBytes =
        std::filesystem::space(QFileInfo(path).filesystemFilePath(), ignoredError).available;
    return static_cast<qint64>(std::min<std::uintmax_t>(availableBytes, std::numeric_limits<qint64>::max()));
}

} // namespace spatter
