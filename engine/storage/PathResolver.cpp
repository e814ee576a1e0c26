#include "engine/storage/PathResolver.h"

namespace spatter {
namespace {

QString toComposed(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C);
}

} // namespace

QStringList PathResolver::findMatches(const QString& path)
{
    const QString absolutePath = QDir::cleanPath(m_baseDirectory.absoluteFilePath(path));
    if (QFileInfo::exists(absolutePath))
        return {absolutePath};
    QStringList matches{QDir::rootPath()};
    for (const QString& name : absolutePath.split('/', Qt::SkipEmptyParts)) {
        QStringList children;
        for (const QString& directory : matches)
            for (const QString& child : findNames(directory, name))
                children << QDir(directory).filePath(child);
        matches = children;
    }
    matches.sort();
    return matches;
}

QStringList PathResolver::findNames(const QDir& directory, const QString& name)
{
    if (directory.exists(name))
        return {name};
    if (!m_namesByDirectory.contains(directory.path())) {
        auto& names = m_namesByDirectory[directory.path()];
        for (const QString& entry : directory.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted))
            names.insert(toComposed(entry).toCaseFolded(), entry);
    }
    const QStringList caseInsensitiveMatches =
        m_namesByDirectory[directory.path()].values(toComposed(name).toCaseFolded());
    QStringList caseSensitiveMatches = caseInsensitiveMatches;
    caseSensitiveMatches.removeIf([&name](const QString& entry) { return toComposed(entry) != toComposed(name); });
    return caseSensitiveMatches.isEmpty() ? caseInsensitiveMatches : caseSensitiveMatches;
}

} // namespace spatter
