#include "engine/core/FileState.h"

#include <QFile>

#include <sys/stat.h>

namespace spatter {

std::optional<FileState> findFileState(const QString& path)
{
    struct stat status{};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    const auto toDuration = [](const timespec& time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    };
    return FileState{status.st_dev, status.st_ino, status.st_size, toDuration(status.st_mtim),
                     toDuration(status.st_ctim)};
}

} // namespace spatter
