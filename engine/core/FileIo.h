#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>

namespace spatter {

/// Throws an `Error` with the cause unless `path` is a readable, non-empty file.
void validateReadableFile(const QString& path);

/// Returns the content of `path`. Throws if it is unreadable, empty or larger than `maxBytes`.
[[nodiscard]] QByteArray readFile(const QString& path, qint64 maxBytes);

/// Returns whether the suffix of `path` is csv, tsv or txt.
[[nodiscard]] bool hasTableSuffix(const QString& path);

/// Writes `content` to `path` atomically: on failure, an existing file is unchanged.
void writeFile(const QString& path, const QByteArray& content);

using ByteAppender = std::function<void(QByteArrayView bytes)>;
using StreamProducer = std::function<void(const ByteAppender& append)>;
/// Like `writeFile()`, for content that `produce` passes to `append` in pieces. `produce` may throw.
void writeFileStream(const QString& path, const StreamProducer& produce);

/// Returns the available bytes on the file system of `path`, which need not exist yet. Unlike `QStorageInfo`, this
/// needs no entry in the mount table, which a chroot lacks.
[[nodiscard]] qint64 queryFreeBytes(QString path);

} // namespace spatter
