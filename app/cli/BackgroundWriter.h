#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <thread>

namespace spatter::cli {

/// Writes lines to a file descriptor on a dedicated thread, so that a stalled reader or a full disk never blocks the
/// caller. A failed write is retried. If the backlog exceeds `capacityBytes`, the oldest lines are discarded.
class BackgroundWriter {
public:
    static constexpr std::size_t capacityBytes = 4'000'000;
    /// Receives the cause when writes start to fail or lines start to be discarded. It may be called on any thread.
    using ErrorHandler = std::function<void(const QString& cause)>;

    explicit BackgroundWriter(int descriptor, ErrorHandler onError = {});
    ~BackgroundWriter();
    Q_DISABLE_COPY_MOVE(BackgroundWriter)

    void writeLine(std::string line);
    /// Blocks until the backlog is at most `maxBytes` or `stop` is requested. Returns false immediately while writes
    /// fail.
    bool waitForBacklog(std::size_t maxBytes, const std::stop_token& stop);
    /// Waits up to one second for the backlog to be written. Returns the number of lines that were never written.
    qint64 close();

private:
    class Queue;

    std::shared_ptr<Queue> m_queue; ///< shared with the thread, which is detached if it is blocked in a write
    std::thread m_thread;
};

} // namespace spatter::cli
