#pragma once

#include <QDir>
#include <QMultiHash>

namespace spatter {

/// Finds files whose names are written in another letter case or Unicode normal form than the file system's, as happens
/// with tables from Windows and macOS. Each directory is listed at most once.
class PathResolver {
public:
    explicit PathResolver(const QDir& baseDirectory) : m_baseDirectory(baseDirectory) {}

    /// Returns the existing absolute paths that match `path`: none, one, or several that differ only in case or normal
    /// form.
    [[nodiscard]] QStringList findMatches(const QString& path);

private:
    [[nodiscard]] QStringList findNames(const QDir& directory, const QString& name);

    QDir m_baseDirectory;
    QHash<QString, QMultiHash<QString, QString>> m_namesByDirectory; ///< The inner key is the case-folded name.
};

} // namespace spatter
