#pragma once

#include "engine/journal/BuildDatabase.h"
#include "engine/journal/FrameChunkStore.h"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace spatter {

/// Stores a build on a dedicated thread, so that a slow or full disk never blocks monitoring. Failed database writes
/// are kept and retried.
class AsyncBuildWriter {
public:
    /// Selects what happens to frames that arrive faster than the disk can store them.
    enum class OverflowPolicy { Drop, Block };

    /// The build in `directory` must exist, and the caller must hold its lock for the lifetime of this object. The
    /// caller has read the log up to the entry `lastLogId`.
    AsyncBuildWriter(const QString& directory, StorageSettings storage, OverflowPolicy overflowPolicy,
                     qint64 lastLogId);
    ~AsyncBuildWriter() = default;
    Q_DISABLE_COPY_MOVE(AsyncBuildWriter)

    void enqueueUpdate(const BuildUpdate& update);
    void enqueueBatch(FrameBatch batch);
    void enqueueSettings(const BuildSettings& settings);
    /// Returns the error of the latest write, or an empty string if it succeeded.
    [[nodiscard]] QString getLastError() const;
    /// Returns the log entries that were not enqueued here, each once: those of other processes, and `ClipLost`. They
    /// must not be enqueued.
    [[nodiscard]] std::vector<LogEntry> takeExternalEntries();
    /// Writes all pending data. Nothing may be enqueued afterwards.
    void finishWriting();

private:
    struct PendingWrites {
        BuildUpdate update;
        std::vector<std::shared_ptr<const FrameBatch>> batches;
        BuildSettings settings;
        /// For each entry of `update.log`, the number of `batches` that were enqueued before it.
        std::vector<std::size_t> precedingBatchCounts;
    };

    void runWriteLoop(const std::stop_token& stopToken);
    [[nodiscard]] QString writeToDatabase(const PendingWrites& pending);
    void readExternalEntries();
    [[nodiscard]] QString writeFrames(const PendingWrites& pending, bool isFinal);

    BuildDatabase m_database;
    FrameChunkStore m_chunkStore;
    OverflowPolicy m_overflowPolicy;
    PendingWrites m_unwritten;
    QString m_chunkError; ///< The error of the last attempt to write frames.
    double m_lastFrameS = 0;
    qint64 m_lastLogId;
    std::set<qint64> m_ownLogIds; ///< Of the entries after `m_lastLogId`.

    mutable std::mutex m_mutex;
    std::condition_variable_any m_queueChanged;
    PendingWrites m_pending;
    QString m_lastError;
    std::vector<LogEntry> m_externalEntries;
    std::jthread m_thread;
};

} // namespace spatter
