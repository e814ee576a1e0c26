#pragma once

#include <QByteArray>
#include <QString>

/// A disk cache of reproducible results, keyed by a hash of all their inputs. Any number of processes may share it.
namespace spatter::cache {

/// Returns $SPATTERSCOPE_CACHE, or else "spatterscope" in the user's cache directory.
[[nodiscard]] QString getDirectory();

/// Returns the value of `key`, or an empty array if the entry is missing or fails its checksum. A corrupt entry is
/// removed.
[[nodiscard]] QByteArray readEntry(const QByteArray& key);
/// Returns whether an entry for `key` exists, without verifying its checksum.
[[nodiscard]] bool hasEntry(const QByteArray& key);
/// Stores `value` under `key`. Returns false if the cache is not writable, which affects only performance.
bool writeEntry(const QByteArray& key, const QByteArray& value);

/// Removes the least recently used entries until at most `maxBytes` remain. Does nothing if the cache directory
/// contains a file named "keep".
void evictEntries(qint64 maxBytes = qint64{8} << 30);

} // namespace spatter::cache
