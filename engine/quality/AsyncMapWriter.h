#pragma once

#include "engine/core/PlateMapping.h"
#include "engine/journal/AsyncBuildWriter.h"

#include <QString>

#include <condition_variable>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

namespace spatter {

class Job;
struct ObservedLayer;
class MapRecorder;

/// Runs a `MapRecorder` on a dedicated thread, so that neither the search nor the disk blocks live monitoring.
class AsyncMapWriter {
public:
    using OverflowPolicy = AsyncBuildWriter::OverflowPolicy;

    /// The caller must hold the lock of the build in `directory`. `job` may be null.
    AsyncMapWriter(const QString& directory, std::optional<PlateMapping> plate, const Job* job,
                   OverflowPolicy overflowPolicy);
    ~AsyncMapWriter();
    Q_DISABLE_COPY_MOVE(AsyncMapWriter)

    void enqueueLayers(std::span<const std::shared_ptr<const ObservedLayer>> layers);
    /// Returns the error of the latest write, or an empty string if it succeeded. Failed writes are retried.
    [[nodiscard]] QString getLastError() const;
    /// Writes all pending layers. Nothing may be enqueued afterwards.
    void finishWriting() { m_thread = {}; }

private:
    void runWriteLoop(const std::stop_token& stopToken);

    std::unique_ptr<MapRecorder> m_recorder;
    OverflowPolicy m_overflowPolicy;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_queueChanged;
    std::vector<std::shared_ptr<const ObservedLayer>> m_queue;
    QString m_lastError;
    std::jthread m_thread;
};

} // namespace spatter
