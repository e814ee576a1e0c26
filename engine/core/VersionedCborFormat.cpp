#include "engine/core/VersionedCborFormat.h"

#include "engine/core/CborParsing.h"
#include "engine/core/Error.h"

#include <QCborMap>
#include <QCryptographicHash>

namespace spatter {
namespace {

QByteArray computeSha256(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

QByteArray VersionedCborFormat::encodeContent(const QCborMap& content) const
{
    const QByteArray bytes = content.toCborValue().toCbor();
    return QCborMap{{"format", name}, {"version", version}, {"sha256", computeSha256(bytes)}, {"content", bytes}}
        .toCborValue()
        .toCbor();
}

QCborMap VersionedCborFormat::decodeContent(const QByteArray& bytes) const
{
    if (!hasSignature(bytes))
        throw Error(Error::tr("This is not a %1 file.").arg(name));
    const QCborValue envelope = parseCbor(bytes);
    if (envelope["version"].toInteger() > version)
        throw Error(Error::tr("A newer version of Spatterscope wrote this file (format version %1; supported up to "
                              "%2). Update Spatterscope to open it.")
                        .arg(envelope["version"].toInteger())
                        .arg(version));
    const QByteArray content = envelope["content"].toByteArray();
    if (envelope["sha256"].toByteArray() != computeSha256(content))
        throw Error(Error::tr("The file is damaged or truncated: its checksum does not match. Restore it from a "
                              "backup, or create it again."));
    return parseCbor(content).toMap();
}

} // namespace spatter
