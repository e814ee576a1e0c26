#pragma once

#include "engine/core/FileIo.h"

namespace spatter {

enum class OutputKind {
    Model,
    Reference,
    Png,
    Pdf,
    Svg,
    Html,
    Csv,
    Volume,
    Video, ///< Replaces no file at all, since it could be a recording.
};

/// An output file at a user-specified path. It overwrites only an empty file or a file of the same kind, and never an
/// input. Construct it before a long task, so that an invalid path is rejected immediately.
class OutputFile {
public:
    /// Throws if `path` is not writable, or if writing would overwrite another kind of file or one of `inputPaths`.
    OutputFile(QString path, OutputKind kind, QStringList inputPaths = {});

    /// Validates the path again, then writes `content` atomically.
    void writeContent(const QByteArray& content) const;
    /// Validates the path again, then calls `writeFileStream()`.
    void writeStream(const StreamProducer& produce) const;

    [[nodiscard]] const QString& getPath() const { return m_path; }
    /// Throws as the constructor does. It is for a writer that opens the file itself.
    void validatePath() const;

private:
    QString m_path;
    OutputKind m_kind;
    QStringList m_inputPaths;
};

} // namespace spatter
