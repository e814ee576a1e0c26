#include "engine/journal/FrameChunkStore.h"

#include "engine/core/Error.h"
#include "engine/core/FileIo.h"

namespace spatter {
namespace {

template <typename FrameBatches>
double computeDurationS(const FrameBatches& batches)
{
    return batches.empty() ? 0 : batches.back()->chunk.getEndS() - batches.front()->chunk.getStartS();
}

template <typename FrameBatches>
double computeLasingS(const FrameBatches& batches)
{
    double seconds = 0;
    for (const auto& batch : batches)
        seconds += static_cast<double>(std::ranges::count_if(batch->chunk.measurements, &Measurement::isLaserOn)) /
                   batch->chunk.fps;
    return seconds;
}

} // namespace

FrameChunkStore::FrameChunkStore(const QString& directory, StorageSettings settings)
    : m_directory(directory), m_paths(directory), m_settings(settings)
{
    for (const auto& [startS, basePath] : m_paths.listChunks())
        m_usedBytes += m_chunks.emplace_back(basePath, FrameChunkPaths::readChunkByteCount(basePath)).second;
}

void FrameChunkStore::addBatch(const std::shared_ptr<const FrameBatch>& batch)
{
    for (Clip& clip : m_pendingClips)
        if (batch->chunk.getStartS() < clip.timeS + afterAlarmS)
            clip.batches.push_back(batch);
    if (m_settings.budgetBytes > 0)
        m_unwrittenBatches.push_back(batch);
    m_recentBatches.push_back(batch);
    while (batch->chunk.getEndS() - m_recentBatches.front()->chunk.getEndS() > beforeAlarmS)
        m_recentBatches.pop_front();
    updateNormalBatches();
}

void FrameChunkStore::updateNormalBatches()
{
    constexpr double sufficientLasingS = 1;
    if (!m_recentBatches.back()->isNormal)
        return;
    // The newest batch may contain the start of a deviation that has not been detected yet.
    const auto firstNormal = std::ranges::find_if(std::views::reverse(m_recentBatches), [](const auto& batch) {
                                 return !batch->isNormal;
                             }).base();
    const FrameBatches normalBatches(firstNormal, m_recentBatches.end() - 1);
    if (computeLasingS(normalBatches) > std::min(computeLasingS(m_normalBatches), sufficientLasingS))
        m_normalBatches = normalBatches;
}

void FrameChunkStore::addAlarm(int alarmNumber, double timeS)
{
    m_pendingClips.push_back({alarmNumber, timeS, m_recentBatches, m_normalBatches});
}

bool FrameChunkStore::isClipComplete(const Clip& clip) const
{
    return !m_recentBatches.empty() && m_recentBatches.back()->chunk.getEndS() >= clip.timeS + afterAlarmS;
}

bool FrameChunkStore::writePending(bool isFinal)
{
    bool hasWritten = !m_unwrittenBatches.empty() &&
                      (isFinal || computeDurationS(m_unwrittenBatches) >= FrameChunkPaths::chunkDurationS);
    if (hasWritten)
        writeChunk();
    for (; !m_pendingClips.empty() && (isFinal || isClipComplete(m_pendingClips.front())); m_pendingClips.pop_front()) {
        writeClip(m_pendingClips.front());
        hasWritten = true;
    }
    for (Clip& clip : m_pendingClips) {
        if (!clip.isStartWritten) {
            writeClip(clip);
            hasWritten = true;
        }
    }
    return hasWritten;
}

void FrameChunkStore::writeClip(Clip& clip) const
{
    static_cast<void>(saveBatches(clip.batches, m_paths.getAlarmClipPath(clip.alarmNumber), true));
    if (!clip.isStartWritten)
        static_cast<void>(saveBatches(clip.normalBatches, m_paths.getNormalClipPath(clip.alarmNumber), true));
    clip.isStartWritten = true;
}

std::vector<int> FrameChunkStore::discardUnwrittenClips(bool isFinal)
{
    std::vector<int> alarmNumbers;
    const std::size_t index = isFinal ? 0 : maxUnwrittenClipCount;
    while (index < m_pendingClips.size() && (isFinal || isClipComplete(m_pendingClips[index]))) {
        alarmNumbers.push_back(m_pendingClips[index].alarmNumber);
        m_pendingClips.erase(m_pendingClips.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return alarmNumbers;
}

void FrameChunkStore::writeChunk()
{
    const FrameBatches batches = std::exchange(m_unwrittenBatches, {});
    const QString basePath = m_paths.getChunkPath(batches.front()->chunk.getStartS());
    m_usedBytes += m_chunks.emplace_back(basePath, saveBatches(batches, basePath, m_settings.isVideoStored)).second;
    for (; m_usedBytes > m_settings.budgetBytes; m_chunks.pop_front()) {
        FrameChunkPaths::removeChunk(m_chunks.front().first);
        m_usedBytes -= m_chunks.front().second;
    }
}

qint64 FrameChunkStore::saveBatches(const FrameBatches& batches, const QString& basePath, bool includeImages) const
{
    if (batches.empty())
        return 0;
    if (queryFreeBytes(m_directory) < minFreeBytes)
        throw Error(m_directory, Error::tr("The disk is full: less than %1 MB is free.").arg(minFreeBytes / 1'000'000));
    FrameChunk chunk;
    for (const auto& batch : batches) {
        chunk.appendChunk(batch->chunk);
        if (includeImages)
            std::ranges::transform(batch->images, std::back_inserter(chunk.images),
                                   [](const DeferredImage& loadImage) { return loadImage(); });
    }
    QDir(m_directory).mkdir(QFileInfo(basePath).dir().dirName());
    return chunk.save(basePath);
}

} // namespace spatter
