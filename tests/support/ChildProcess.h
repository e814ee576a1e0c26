#pragma once

#include <QJsonObject>
#include <QStringList>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace spatter::test {

/// A child process that runs concurrently with the test. The destructor kills it, and fails the test if it has printed
/// a sanitizer report.
class ChildProcess {
public:
    ChildProcess(const QString& program, const QStringList& arguments);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    [[nodiscard]] int getProcessId() const;
    [[nodiscard]] QString getStandardOutput() const;
    [[nodiscard]] QString getStandardError() const;
    /// Returns the JSON object at the end of each output line. The text before the object is stored under "topic".
    [[nodiscard]] QList<QJsonObject> parseJsonLines() const;
    /// Sends `stopSignal` unless it is 0, and waits for the process to exit. Returns the exit code, or -1 if it was
    /// killed.
    int waitForExit(int stopSignal = 0);

private:
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_stateChanged;
    std::optional<int> m_processId;
    std::optional<int> m_exitCode;
    QByteArray m_standardOutput;
    QByteArray m_standardError;
    std::jthread m_thread;
};

/// Processes events until `predicate` returns true. Returns false after a timeout of 120 s.
[[nodiscard]] bool waitUntil(const std::function<bool()>& predicate);

/// Returns an unused TCP port on the loopback address, or 0 on failure.
[[nodiscard]] int findFreePort();

} // namespace spatter::test
