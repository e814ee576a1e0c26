#include "engine/core/OutputFile.h"

#include "engine/core/Error.h"
#include "engine/core/VersionedCborFormat.h"

#include <QFileInfo>
#include <QStringConverter>

#include <utility>

namespace spatter {
namespace {

/// Returns whether the content of `path` has the signature of `kind`. CSV has no signature, so its suffix is also
/// checked.
bool isOfKind(const QString& path, OutputKind kind)
{
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    const QByteArray markup = header.trimmed().toLower();
    const bool isHtml = markup.startsWith("<!doctype html") || markup.startsWith("<html");
    switch (kind) {
    case OutputKind::Model:
        return modelFormat.hasSignature(header);
    case OutputKind::Reference:
        return referenceFormat.hasSignature(header);
    case OutputKind::Png:
        return header.startsWith("\x89PNG");
    case OutputKind::Pdf:
        return header.startsWith("%PDF-");
    case OutputKind::Svg:
        return !isHtml && markup.startsWith('<') && markup.contains("<svg");
    case OutputKind::Html:
        return isHtml;
    case OutputKind::Csv:
        return hasTableSuffix(path) && !header.isEmpty() &&
               (!header.contains('\0') || QStringConverter::encodingForData(header).has_value());
    case OutputKind::Volume:
        return header.startsWith("NRRD") && header.left(128).contains("\n# Spatterscope");
    case OutputKind::Video:
        return false;
    }
    std::unreachable();
}

QString getKindName(OutputKind kind)
{
    const std::array<QString, 9> names{Error::tr("Spatterscope model"),
                                       Error::tr("Spatterscope reference"),
                                       "PNG",
                                       "PDF",
                                       "SVG",
                                       "HTML",
                                       "CSV",
                                       Error::tr("Spatterscope volume"),
                                       "MP4"};
    return names.at(std::to_underlying(kind));
}

} // namespace

OutputFile::OutputFile(QString path, OutputKind kind, QStringList inputPaths)
    : m_path(std::move(path)), m_kind(kind), m_inputPaths(std::move(inputPaths))
{
    validatePath();
}

void OutputFile::writeContent(const QByteArray& content) const
{
    validatePath();
    writeFile(m_path, content);
}

void OutputFile::writeStream(const StreamProducer& produce) const
{
    validatePath();
    writeFileStream(m_path, produce);
}

void OutputFile::validatePath() const
{
    const QFileInfo output(m_path);
    const QFileInfo directory(output.absolutePath());
    if (output.isDir())
        throw Error(m_path, Error::tr("This is a folder. Name a file to write."));
    if (!directory.isDir() || !directory.isWritable())
        throw Error(m_path, Error::tr("Its folder does not exist or cannot be written to."));
    if (m_kind == OutputKind::Video && output.exists())
        throw Error(m_path,
                    Error::tr("This file exists, and an exported video never replaces one. Choose another name."));
    for (const QString& inputPath : m_inputPaths) {
        const QFileInfo input(inputPath);
        if (output.exists() && output == input)
            throw Error(m_path, Error::tr("This is also an input, and would be lost. Choose another name."));
        if (directory == input)
            throw Error(m_path, Error::tr("This would become part of the folder being read. Choose another folder."));
    }
    if (output.size() > 0 && !isOfKind(m_path, m_kind))
        throw Error(m_path, Error::tr("This file exists and is not of the output's type (%1), so it is not replaced. "
                                      "Choose another name.")
                                .arg(getKindName(m_kind)));
}

} // namespace spatter
