#include "engine/video/FileChangeGuard.h"

#include "engine/core/Error.h"

#include <QFile>
#include <QHash>

namespace spatter {
namespace {

/// Hashes blocks spread through the first `sizeBytes` of a file. It skips the header, which a recorder rewrites last.
std::size_t computeProbeHash(const QString& path, qint64 sizeBytes)
{
    constexpr int blockCount = 8;
    QFile file(path);
    std::size_t hash = 0;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        const qint64 blockBytes = std::min<qint64>(sizeBytes / (2 * blockCount), 4096);
        for (int block = 1; block <= blockCount && file.seek(sizeBytes * block / blockCount - blockBytes); ++block)
            hash = qHash(file.read(blockBytes), hash);
    }
    return hash;
}

} // namespace

FileChangeGuard::FileChangeGuard(const QStringList& paths)
{
    for (const QString& path : paths)
        if (const std::optional<FileState> state = findFileState(path))
            m_entries.push_back({path, *state, state->sizeBytes});
    if (!m_entries.empty())
        m_entries.back().probeHash = computeProbeHash(m_entries.back().path, m_entries.back().initialSizeBytes);
}

void FileChangeGuard::validateAllFiles() const
{
    const std::scoped_lock lock(m_mutex);
    for (Entry& entry : m_entries)
        validateEntry(entry);
}

void FileChangeGuard::validateNearbyFiles(double fraction) const
{
    constexpr std::ptrdiff_t neighborCount = 3; // on each side, since files may hold unequal numbers of frames
    const std::scoped_lock lock(m_mutex);
    const auto center = static_cast<std::ptrdiff_t>(fraction * static_cast<double>(m_entries.size()));
    const std::ptrdiff_t end = std::min(center + neighborCount + 1, std::ssize(m_entries));
    for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(center - neighborCount, 0); index < end; ++index)
        validateEntry(m_entries[index]);
}

void FileChangeGuard::validateEntry(Entry& entry)
{
    // An open file that is renamed or deleted stays readable, and opening it again fails with its own error.
    const FileState state = findFileState(entry.path).value_or(entry.state);
    if (state == entry.state)
        return;
    const bool isUnmodified =
        state.sizeBytes == entry.state.sizeBytes && state.modificationTime == entry.state.modificationTime;
    const bool isLonger = state.sizeBytes > entry.initialSizeBytes;
    const bool hasSameProbe = entry.probeHash == computeProbeHash(entry.path, entry.initialSizeBytes);
    const bool isIntact = entry.probeHash ? hasSameProbe && (isUnmodified || isLonger) : isUnmodified;
    if (!state.isSameFile(entry.state) || !isIntact)
        throw Error(entry.path, Error::tr("The file changed while it was being read. Open it again."));
    entry.state = state;
}

} // namespace spatter
