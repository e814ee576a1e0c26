#include "engine/storage/FileFingerprint.h"

#include "engine/core/Error.h"
#include "engine/core/FileState.h"
#include "engine/storage/DiskCache.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <unistd.h>
#include <xxhash.h>

namespace spatter {
namespace {

constexpr char fullHashSeparator = '-';
constexpr qint64 hashBlockBytes = 256 << 10;

/// An unbuffered file whose failures throw.
class HashedFile {
public:
    explicit HashedFile(const QString& path) : m_file(path)
    {
        validateSystemCall(m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        m_sizeBytes = m_file.size();
    }

    [[nodiscard]] qint64 size() const { return m_sizeBytes; }

    /// Returns the first offset from `offset` on that is in data (SEEK_DATA) or in a hole (SEEK_HOLE), or the size.
    [[nodiscard]] qint64 findOffset(qint64 offset, int whence) const
    {
        const qint64 foundOffset = lseek(m_file.handle(), offset, whence);
        validateSystemCall(foundOffset >= 0 || errno == ENXIO);
        return foundOffset < 0 ? m_sizeBytes : foundOffset;
    }

    /// The result is shorter than `byteCount` at the end of the file, and is valid until the next call.
    [[nodiscard]] const QByteArray& readBlock(qint64 offset, qint64 byteCount)
    {
        m_block.resize(std::min(byteCount, m_sizeBytes - offset));
        const qint64 readCount = pread(m_file.handle(), m_block.data(), m_block.size(), offset);
        validateSystemCall(readCount >= 0);
        if (readCount < m_block.size())
            throw Error(m_file.fileName(), Error::tr("The file changed while it was being read. Open it again."));
        return m_block;
    }

private:
    void validateSystemCall(bool hasSucceeded) const
    {
        if (!hasSucceeded)
            throw Error(m_file.fileName(), qt_error_string());
    }

    QFile m_file;
    qint64 m_sizeBytes = 0;
    QByteArray m_block;
};

/// Returns whether `files` contain more than `byteCount` bytes, excluding the holes of sparse files.
bool hasMoreDataThan(const QStringList& files, qint64 byteCount)
{
    // Smaller files need not be opened, so their fingerprint can come from the cache alone.
    qint64 totalSizeBytes = 0;
    for (const QString& path : files)
        totalSizeBytes += QFileInfo(path).size();
    if (totalSizeBytes <= byteCount)
        return false;
    for (const QString& path : files) {
        const HashedFile file(path);
        for (qint64 start = file.findOffset(0, SEEK_DATA); start < file.size();) {
            const qint64 end = file.findOffset(start, SEEK_HOLE);
            byteCount -= end - start;
            if (byteCount < 0)
                return true;
            start = file.findOffset(end, SEEK_DATA);
        }
    }
    return false;
}

/// Hashes each block that is not all zeros, with its offset, so that holes need not be read.
QByteArray hashAllBytes(const QStringList& files, const TaskContext& task)
{
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    const auto addNumber = [&state](qint64 number) {
        const qint64_le bytes(number);
        XXH3_128bits_update(state.get(), &bytes, sizeof bytes);
    };
    const QByteArray zeros(hashBlockBytes, 0);
    for (const QString& path : files) {
        HashedFile file(path);
        addNumber(file.size());
        for (qint64 start = file.findOffset(0, SEEK_DATA); start < file.size();) {
            task.throwIfCancelled();
            const qint64 offset = start - start % hashBlockBytes;
            if (const QByteArray& block = file.readBlock(offset, hashBlockBytes); !zeros.startsWith(block)) {
                addNumber(offset);
                XXH3_128bits_update(state.get(), block.constData(), block.size());
            }
            start = file.findOffset(offset + hashBlockBytes, SEEK_DATA);
        }
    }
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits_digest(state.get()));
    return QByteArray(reinterpret_cast<const char*>(hash.digest), sizeof hash.digest).toHex();
}

/// Returns the cache key of the files' present state. It is empty where hashing is as fast as the cache, and where a
/// file was changed so recently that another write could leave its timestamps as they are.
QByteArray computeStateKey(const QStringList& files)
{
    constexpr qint64 minSizeBytes = 256 << 10;
    const auto latestChangeTime = std::chrono::system_clock::now().time_since_epoch() - std::chrono::seconds(2);
    QByteArray key;
    QDataStream stream(&key, QIODevice::WriteOnly);
    qint64 sizeBytes = 0;
    for (const QString& path : files) {
        const std::optional<FileState> state = findFileState(path);
        if (!state || state->statusChangeTime > latestChangeTime)
            return {};
        stream << state->deviceId << state->inode << state->sizeBytes << qint64{state->modificationTime.count()}
               << qint64{state->statusChangeTime.count()};
        sizeBytes += state->sizeBytes;
    }
    return sizeBytes < minSizeBytes ? QByteArray() : "fingerprint" + key;
}

QByteArray readCachedFingerprint(const QByteArray& stateKey)
{
    return stateKey.isEmpty() ? QByteArray() : cache::readEntry(stateKey);
}

} // namespace

bool isFullFingerprint(const QByteArray& fingerprint)
{
    return fingerprint.contains(fullHashSeparator);
}

QByteArray toSampledFingerprint(const QByteArray& fingerprint)
{
    return fingerprint.split(fullHashSeparator).first();
}

QByteArray computeSampledFingerprint(const QStringList& files)
{
    constexpr qint64 blockBytes = 4096;
    const qint64 blockCount = std::max<qint64>(32 / files.size(), 1);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& path : files) {
        HashedFile file(path);
        hash.addData(QByteArray::number(file.size()));
        for (qint64 block = 0; block < blockCount; ++block) {
            const qint64 center = file.size() * (2 * block + 1) / (2 * blockCount);
            hash.addData(file.readBlock(std::max<qint64>(center - blockBytes / 2, 0), blockBytes));
        }
    }
    return hash.result().toHex();
}

QByteArray computeFullFingerprint(const QStringList& files, const TaskContext& task)
{
    const QByteArray stateKey = computeStateKey(files);
    QByteArray fingerprint = readCachedFingerprint(stateKey);
    if (fingerprint.isEmpty()) {
        fingerprint = computeSampledFingerprint(files) + fullHashSeparator + hashAllBytes(files, task);
        if (!stateKey.isEmpty())
            cache::writeEntry(stateKey, fingerprint);
    }
    return fingerprint;
}

QByteArray computeFingerprint(const QStringList& files, const TaskContext& task)
{
    return hasMoreDataThan(files, maxEagerHashBytes) ? computeSampledFingerprint(files)
                                                     : computeFullFingerprint(files, task);
}

QByteArray findLongestFingerprint(const QStringList& files, const TaskContext& task)
{
    const QByteArray cached = readCachedFingerprint(computeStateKey(files));
    return cached.isEmpty() ? computeFingerprint(files, task) : cached;
}

} // namespace spatter
