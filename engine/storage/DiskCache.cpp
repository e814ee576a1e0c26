#include "engine/storage/DiskCache.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <xxhash.h>

#include <cstdio>

namespace spatter::cache {
namespace {

constexpr const char* entrySuffix = ".spattercache";

QString computeEntryPath(const QByteArray& key)
{
    return getDirectory() + '/' + QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(40) +
           entrySuffix;
}

QByteArray computeChecksum(const QByteArray& key, const QByteArray& value)
{
    XXH64_canonical_t checksum;
    XXH64_canonicalFromHash(
        &checksum, XXH3_64bits_withSeed(value.constData(), value.size(), XXH3_64bits(key.constData(), key.size())));
    return {reinterpret_cast<const char*>(checksum.digest), sizeof checksum.digest};
}

} // namespace

QString getDirectory()
{
    const QString configuredDirectory = qEnvironmentVariable("SPATTERSCOPE_CACHE");
    return configuredDirectory.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/spatterscope"
               : configuredDirectory;
}

QByteArray readEntry(const QByteArray& key)
{
    QFile file(computeEntryPath(key));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray checksum = file.read(sizeof(XXH64_canonical_t));
    QByteArray value = file.readAll();
    if (checksum != computeChecksum(key, value)) {
        file.remove();
        return {};
    }
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return value;
}

bool hasEntry(const QByteArray& key)
{
    return QFile::exists(computeEntryPath(key));
}

bool writeEntry(const QByteArray& key, const QByteArray& value)
{
    // `QSaveFile` would sync to disk, and `QTemporaryFile` would make the entry unreadable for other users of a shared
    // cache.
    QDir().mkpath(getDirectory());
    QFile file(getDirectory() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".partial" + entrySuffix);
    const QByteArray entry = computeChecksum(key, value) + value;
    const bool isWritten = file.open(QIODevice::NewOnly) && file.write(entry) == entry.size() && file.flush();
    file.close();
    if (isWritten && std::rename(QFile::encodeName(file.fileName()), QFile::encodeName(computeEntryPath(key))) == 0)
        return true;
    file.remove();
    return false;
}

void evictEntries(qint64 maxBytes)
{
    if (QDir(getDirectory()).exists("keep"))
        return;
    for (const QFileInfo& file :
         QDir(getDirectory()).entryInfoList({QString('*') + entrySuffix}, QDir::Files, QDir::Time)) {
        maxBytes -= file.size();
        if (maxBytes < 0)
            QFile::remove(file.filePath());
    }
}

} // namespace spatter::cache
