#include "engine/pipeline/RigFile.h"

#include "engine/core/Error.h"
#include "engine/core/FileIo.h"
#include "engine/video/Sidecar.h"

#include <QCborMap>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spatter::rigFile {
namespace {

constexpr auto formatName = "Spatterscope camera rig";
constexpr int formatVersion = 1;

QJsonObject toJson(const CameraRig& rig)
{
    QJsonObject json = rig.toCbor().toJsonObject();
    json["format"] = formatName;
    json["version"] = formatVersion;
    return json;
}

QJsonObject readJson(const QString& path)
{
    constexpr qint64 maxBytes = 1 << 20;
    QJsonParseError parseError;
    QJsonObject json = QJsonDocument::fromJson(readFile(path, maxBytes), &parseError).object();
    if (parseError.error != QJsonParseError::NoError)
        throw Error(path, Error::tr("This is not a camera rig file: %1 at byte %2 of its JSON.")
                              .arg(parseError.errorString())
                              .arg(parseError.offset));
    if (json.value("format") != formatName)
        throw Error(path, Error::tr("This is not a %1 file.").arg(formatName));
    return json;
}

} // namespace

QByteArray encodeRig(const CameraRig& rig)
{
    return QJsonDocument(toJson(rig)).toJson();
}

CameraRig loadRig(const QString& path)
{
    const QJsonObject json = readJson(path);
    if (json["version"].toInt() > formatVersion)
        throw Error(path, Error::tr("A newer version of Spatterscope wrote this file (format version %1; supported up "
                                    "to %2). Update Spatterscope to open it.")
                              .arg(json["version"].toInt())
                              .arg(formatVersion));
    CameraRig rig = runWithErrorContext(path, [&] { return CameraRig::fromCbor(QCborMap::fromJsonObject(json)); });
    // Users edit these files, and a misspelled key or a value of another type must not be ignored.
    const QJsonObject parsedJson = toJson(rig);
    for (const QString& key : json.keys())
        if (json[key] != parsedJson[key] && !json[key].isNull() && json[key] != QJsonArray())
            throw Error(path, Error::tr("The key \"%1\" is unknown, or its value has the wrong form.").arg(key));
    return rig;
}

void saveRig(const QString& path, const CameraRig& rig)
{
    rig.validateFields();
    if (QFileInfo(path).size() > 0)
        static_cast<void>(readJson(path));
    writeFile(path, encodeRig(rig));
}

std::optional<CameraRig> loadRecordingRig(const QString& videoPath)
{
    const QString path = sidecar::findFile(videoPath, fileSuffix);
    return path.isEmpty() ? std::nullopt : std::optional(loadRig(path));
}

std::optional<CameraRig> loadRecordingRig(const QString& videoPath, cv::Size frameSize)
{
    std::optional<CameraRig> rig = loadRecordingRig(videoPath);
    if (rig && rig->frameSize != frameSize)
        throw Error(sidecar::findFile(videoPath, fileSuffix), rig->checkFrameSize(frameSize));
    return rig;
}

void saveRecordingRig(const QString& videoPath, const CameraRig& rig)
{
    saveRig(QDir::cleanPath(QFileInfo(videoPath).absoluteFilePath()) + fileSuffix, rig);
}

} // namespace spatter::rigFile
