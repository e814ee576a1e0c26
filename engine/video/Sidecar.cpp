#include "engine/video/Sidecar.h"

#include "engine/core/Error.h"
#include "engine/core/FileIo.h"
#include "engine/core/NumberParsing.h"
#include "engine/video/raw/RawVideoSource.h"

#include <QDir>

namespace spatter::sidecar {
namespace {

QString toCleanAbsolutePath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString findAlongSymlinks(QString path, const QString& suffix)
{
    constexpr int maxLinkCount = 40;
    for (int linkCount = 0; linkCount < maxLinkCount; ++linkCount) {
        path = toCleanAbsolutePath(path);
        if (QFile::exists(path + suffix))
            return path + suffix;
        const QFileInfo file(path);
        if (!file.isSymLink())
            break;
        // A relative target starts from the link's real directory.
        path = QFileInfo(QDir(file.dir().canonicalPath()), file.fileName()).symLinkTarget();
    }
    return {};
}

} // namespace

QString findFile(const QString& videoPath, const QString& suffix)
{
    const QStringList photronPair = QFile::exists(videoPath) ? RawLayout::findPhotronFiles(videoPath) : QStringList();
    for (const QString& path : QStringList{videoPath} + photronPair)
        if (QString sidecarPath = findAlongSymlinks(path, suffix); !sidecarPath.isEmpty())
            return sidecarPath;
    return {};
}

std::optional<double> readNumber(const QString& sidecarPath, const QString& invalidMessage)
{
    if (sidecarPath.isEmpty())
        return std::nullopt;
    const QString text = QString::fromUtf8(readFile(sidecarPath, 1 << 20)).trimmed();
    const std::optional<double> value = parseNumber(text);
    if (!value && text != "auto")
        throw Error(sidecarPath, invalidMessage);
    return value;
}

void writeNumber(const QString& videoPath, const QString& suffix, std::optional<double> value)
{
    const QString sidecarPath = toCleanAbsolutePath(videoPath) + suffix;
    if (value) {
        writeFile(sidecarPath, QByteArray::number(*value, 'g', 12) + '\n');
        return;
    }
    if (QFile file(sidecarPath); file.exists() && !file.remove())
        throw Error(sidecarPath, file.errorString());
    if (!findFile(videoPath, suffix).isEmpty())
        writeFile(sidecarPath, "auto\n");
}

} // namespace spatter::sidecar
