#include "app/cli/BackgroundWriter.h"

#include "engine/core/Error.h"

#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace spatter::cli {

using namespace std::chrono_literals;

class BackgroundWriter::Queue {
public:
    Queue(int descriptor, ErrorHandler onError) : m_descriptor(descriptor), m_onError(std::move(onError)) {}

    void pushLine(std::string line)
    {
        const std::scoped_lock lock(m_mutex);
        m_backlogBytes += line.size();
        m_lines.push_back(std::move(line));
        for (; m_backlogBytes > capacityBytes && m_lines.size() > 1; m_lines.pop_front()) {
            m_backlogBytes -= m_lines.front().size();
            if (m_discardedLineCount++ == 0)
                reportError(Error::tr("More than %1 MB of lines are waiting, so the oldest are discarded")
                                .arg(capacityBytes / 1'000'000));
        }
        m_changed.notify_all();
    }

    bool waitForBacklog(std::size_t maxBytes, const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [&] { return m_backlogBytes <= maxBytes || m_isFailing; });
        return !m_isFailing;
    }

    struct CloseResult {
        qint64 lostLineCount = 0;
        bool isBlocked = false;
    };

    CloseResult close()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, 1s, [this] { return m_backlogBytes == 0 || m_isFailing; });
        m_isClosed = true;
        m_changed.notify_all();
        return {m_discardedLineCount + std::ssize(m_lines) + (m_currentLine.empty() ? 0 : 1), m_isWriting};
    }

    void writeUntilClosed()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [this] { return m_isClosed || m_backlogBytes > 0; });
            if (m_isClosed)
                return;
            if (m_currentLine.empty()) {
                m_currentLine = std::move(m_lines.front());
                m_lines.pop_front();
            }
            if (!writeCurrentLine(lock))
                m_changed.wait_for(lock, 100ms, [this] { return m_isClosed; });
        }
    }

private:
    /// Writes `m_currentLine` with one system call, with `lock` released. Returns whether the call succeeded.
    bool writeCurrentLine(std::unique_lock<std::mutex>& lock)
    {
        m_isWriting = true;
        lock.unlock();
        const ssize_t byteCount = ::write(m_descriptor, m_currentLine.data(), m_currentLine.size());
        const int errorNumber = byteCount < 0 ? errno : 0;
        lock.lock();
        m_isWriting = false;
        const bool hasFailed = errorNumber != 0 && errorNumber != EAGAIN && errorNumber != EINTR;
        if (!std::exchange(m_isFailing, hasFailed) && hasFailed)
            reportError(qt_error_string(errorNumber));
        if (byteCount > 0) {
            m_currentLine.erase(0, byteCount);
            m_backlogBytes -= byteCount;
        }
        m_changed.notify_all();
        return byteCount >= 0;
    }

    void reportError(const QString& cause) const
    {
        if (m_onError && !m_isClosed)
            m_onError(cause);
    }

    int m_descriptor;
    ErrorHandler m_onError;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::string m_currentLine; ///< The unwritten remainder of the current line; never discarded.
    std::deque<std::string> m_lines;
    std::size_t m_backlogBytes = 0;
    qint64 m_discardedLineCount = 0;
    bool m_isWriting = false;
    bool m_isFailing = false;
    bool m_isClosed = false;
};

BackgroundWriter::BackgroundWriter(int descriptor, ErrorHandler onError)
    : m_queue(std::make_shared<Queue>(descriptor, std::move(onError))),
      m_thread([queue = m_queue] { queue->writeUntilClosed(); })
{
}

BackgroundWriter::~BackgroundWriter()
{
    if (m_thread.joinable())
        close();
}

void BackgroundWriter::writeLine(std::string line)
{
    m_queue->pushLine(std::move(line));
}

bool BackgroundWriter::waitForBacklog(std::size_t maxBytes, const std::stop_token& stop)
{
    return m_queue->waitForBacklog(maxBytes, stop);
}

qint64 BackgroundWriter::close()
{
    const auto [lostLineCount, isBlocked] = m_queue->close();
    if (isBlocked)
        m_thread.detach();
    else
        m_thread.join();
    return lostLineCount;
}

} // namespace spatter::cli
