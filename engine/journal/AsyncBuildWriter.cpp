#include "engine/journal/AsyncBuildWriter.h"

#include <ranges>

namespace spatter {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxQueuedBatchCount = 12;
/// About seven hours of lasing, in 36 MB.
constexpr std::size_t maxUnwrittenWindowCount = 500'000;

} // namespace

AsyncBuildWriter::AsyncBuildWriter(const QString& directory, StorageSettings storage, OverflowPolicy overflowPolicy,
                                   qint64 lastLogId)
    : m_database(directory), m_chunkStore(directory, storage), m_overflowPolicy(overflowPolicy), m_lastLogId(lastLogId),
      m_thread([this](const std::stop_token& stopToken) { runWriteLoop(stopToken); })
{
}

void AsyncBuildWriter::enqueueUpdate(const BuildUpdate& update)
{
    const std::scoped_lock lock(m_mutex);
    m_pending.update.appendUpdate(update);
    m_pending.precedingBatchCounts.resize(m_pending.update.log.size(), m_pending.batches.size());
    if (!update.log.empty())
        m_queueChanged.notify_all();
}

void AsyncBuildWriter::enqueueBatch(FrameBatch batch)
{
    std::unique_lock lock(m_mutex);
    if (m_overflowPolicy == OverflowPolicy::Block)
        m_queueChanged.wait(lock, [this] { return m_pending.batches.size() < maxQueuedBatchCount; });
    if (m_pending.batches.size() < maxQueuedBatchCount)
        m_pending.batches.push_back(std::make_shared<const FrameBatch>(std::move(batch)));
    else
        m_lastError = Error::tr("The disk is too slow, so some frames are not stored.");
    m_queueChanged.notify_all();
}

void AsyncBuildWriter::enqueueSettings(const BuildSettings& settings)
{
    const std::scoped_lock lock(m_mutex);
    m_pending.settings.mergeSettings(settings);
}

QString AsyncBuildWriter::getLastError() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lastError;
}

std::vector<LogEntry> AsyncBuildWriter::takeExternalEntries()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_externalEntries, {});
}

void AsyncBuildWriter::finishWriting()
{
    m_thread = {};
}

void AsyncBuildWriter::runWriteLoop(const std::stop_token& stopToken)
{
    for (bool isLastIteration = false; !isLastIteration;) {
        std::unique_lock lock(m_mutex);
        m_queueChanged.wait_for(lock, stopToken, 1s, [this] {
            return !m_pending.update.log.empty() || m_pending.batches.size() >= maxQueuedBatchCount / 2;
        });
        isLastIteration = stopToken.stop_requested();
        PendingWrites pending = std::exchange(m_pending, {});
        m_queueChanged.notify_all();
        lock.unlock();

        // A clip precedes its log entry, so that no crash leaves an alarm without one.
        const QString chunkError = writeFrames(pending, isLastIteration);
        std::vector<LogEntry> lostClipEntries;
        for (const int alarmNumber : m_chunkStore.discardUnwrittenClips(isLastIteration))
            lostClipEntries.push_back({.event = LogEntry::Event::ClipLost,
                                       .timeS = m_lastFrameS,
                                       .alarmNumber = alarmNumber,
                                       .note = chunkError});
        pending.update.log.append_range(lostClipEntries);
        const QString databaseError = writeToDatabase(pending);
        lock.lock();
        m_externalEntries.append_range(lostClipEntries);
        m_lastError = databaseError.isEmpty() ? chunkError : databaseError;
    }
}

QString AsyncBuildWriter::writeToDatabase(const PendingWrites& pending)
{
    m_unwritten.update.appendUpdate(pending.update);
    m_unwritten.update.windows.resize(std::min(m_unwritten.update.windows.size(), maxUnwrittenWindowCount));
    m_unwritten.settings.mergeSettings(pending.settings);
    try {
        m_database.writeSettings(m_unwritten.settings);
        m_ownLogIds.insert_range(m_database.writeUpdate(m_unwritten.update));
        m_unwritten = {};
        readExternalEntries();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

void AsyncBuildWriter::readExternalEntries()
{
    for (auto& [id, entry] : m_database.readLogAfter(m_lastLogId)) {
        m_lastLogId = id;
        if (m_ownLogIds.erase(id) == 0) {
            const std::scoped_lock lock(m_mutex);
            m_externalEntries.push_back(std::move(entry));
        }
    }
}

QString AsyncBuildWriter::writeFrames(const PendingWrites& pending, bool isFinal)
{
    const auto writeChunks = [this](bool includeIncomplete) {
        try {
            if (m_chunkStore.writePending(includeIncomplete))
                m_chunkError.clear();
        } catch (const Error& error) {
            m_chunkError = error.what();
        }
    };
    // An alarm's clip starts with the batches that were enqueued before the alarm, so that it does not depend on when
    // this thread takes the queue.
    std::size_t batchIndex = 0;
    const auto addBatchesBefore = [&](std::size_t endIndex) {
        for (; batchIndex < endIndex; ++batchIndex) {
            m_chunkStore.addBatch(pending.batches[batchIndex]);
            m_lastFrameS = pending.batches[batchIndex]->chunk.getEndS();
            writeChunks(false);
        }
    };
    for (const auto& [entry, batchCount] : std::views::zip(pending.update.log, pending.precedingBatchCounts)) {
        if (entry.event == LogEntry::Event::Alarm && !entry.isUnmonitoredAlarm()) {
            addBatchesBefore(batchCount);
            m_chunkStore.addAlarm(entry.alarmNumber, entry.timeS);
        }
    }
    addBatchesBefore(pending.batches.size());
    writeChunks(isFinal);
    return m_chunkError;
}

} // namespace spatter
