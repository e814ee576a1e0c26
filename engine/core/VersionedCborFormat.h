#pragma once

#include <QByteArray>
#include <QString>

class QCborMap;

namespace spatter {

/// A file format that wraps CBOR content with a format name, a version and a SHA-256 checksum.
struct VersionedCborFormat {
    const char* name;
    int version;

    /// The format name occurs within this many bytes of the start of a file.
    static constexpr int nameSearchBytes = 64;

    [[nodiscard]] bool hasSignature(const QByteArray& bytes) const
    {
        return bytes.left(nameSearchBytes).contains(name);
    }
    [[nodiscard]] QByteArray encodeContent(const QCborMap& content) const;
    /// Returns the content of `bytes`. Throws for another format, a newer version or a checksum mismatch.
    [[nodiscard]] QCborMap decodeContent(const QByteArray& bytes) const;
};

constexpr VersionedCborFormat modelFormat{"Spatterscope model", 2};
constexpr VersionedCborFormat referenceFormat{"Spatterscope reference", 2};

} // namespace spatter
