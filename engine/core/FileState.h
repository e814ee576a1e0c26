#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace spatter {

/// The file system metadata of a file, which changes with every write to it.
struct FileState {
    quint64 deviceId = 0;
    quint64 inode = 0;
    qint64 sizeBytes = 0;
    std::chrono::nanoseconds modificationTime{}; ///< Since the epoch. A program can set it.
    std::chrono::nanoseconds statusChangeTime{}; ///< Since the epoch. No program can set it.

    [[nodiscard]] bool isSameFile(const FileState& other) const
    {
        return deviceId == other.deviceId && inode == other.inode;
    }
    bool operator==(const FileState&) const = default;
};

/// Follows symbolic links. Returns `std::nullopt` if `path` does not exist.
[[nodiscard]] std::optional<FileState> findFileState(const QString& path);

} // namespace spatter
