#include "engine/journal/FrameChunkPaths.h"

#include "engine/journal/FrameChunk.h"

namespace spatter {
namespace {

constexpr int chunkNameLength = 11;

} // namespace

QString FrameChunkPaths::getChunkPath(double startS) const
{
    return m_directory.filePath(
        QString("frames/%1").arg(static_cast<qint64>(startS * 1000), chunkNameLength, 10, QChar('0')));
}

std::map<double, QString> FrameChunkPaths::listChunks() const
{
    const QDir directory = m_directory.filePath("frames");
    std::map<double, QString> chunks;
    // Chunks are deleted to stay within the budget, so only names in the exact format of `getChunkPath()` match.
    const QString pattern = QString("[0-9]").repeated(chunkNameLength) + FrameChunk::fileSuffix;
    for (const QString& name : directory.entryList({pattern}, QDir::Files | QDir::CaseSensitive, QDir::Unsorted)) {
        const QString baseName = name.left(chunkNameLength);
        chunks[baseName.toDouble() / 1000] = directory.filePath(baseName);
    }
    return chunks;
}

QString FrameChunkPaths::findChunkAt(double timeS) const
{
    const std::map<double, QString> chunks = listChunks();
    const auto next = chunks.upper_bound(timeS);
    if (next == chunks.begin())
        return {};
    const auto& [startS, basePath] = *std::prev(next);
    return timeS < startS + chunkDurationS ||
                   (timeS < startS + chunkDurationS + 1 && timeS <= FrameChunk::loadChunk(basePath).getEndS())
               ? basePath
               : QString();
}

bool FrameChunkPaths::hasChunk(const QString& basePath)
{
    return QFile::exists(basePath + FrameChunk::fileSuffix);
}

qint64 FrameChunkPaths::readChunkByteCount(const QString& basePath)
{
    return QFileInfo(basePath + FrameChunk::fileSuffix).size() + QFileInfo(basePath + FrameChunk::videoSuffix).size();
}

void FrameChunkPaths::removeChunk(const QString& basePath)
{
    QFile::remove(basePath + FrameChunk::videoSuffix);
    QFile::remove(basePath + FrameChunk::fileSuffix);
}

} // namespace spatter
