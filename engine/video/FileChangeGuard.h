#pragma once

#include "engine/core/FileState.h"

#include <QStringList>

#include <mutex>
#include <vector>

namespace spatter {

/// Detects that a video's files are overwritten or replaced while they are read. Appending to a file, as a camera does
/// while it records, is no change. Thread-safe.
class FileChangeGuard {
public:
    /// Construct it before anything is read from `paths`.
    explicit FileChangeGuard(const QStringList& paths);

    /// Throws if any file has changed.
    void validateAllFiles() const;
    /// Throws if a file has changed near `fraction` (0 to 1) of the way through the video. Takes constant time.
    void validateNearbyFiles(double fraction) const;

private:
    struct Entry {
        QString path;
        FileState state;
        qint64 initialSizeBytes = 0;
        std::optional<std::size_t>
            /// A hash of bytes within the initial size. Only the last file has one, since only it can grow.
            probeHash;
    };

    static void validateEntry(Entry& entry);

    mutable std::mutex m_mutex;
    mutable std::vector<Entry> m_entries;
};

} // namespace spatter
