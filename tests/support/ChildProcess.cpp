#include "tests/support/ChildProcess.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

#include <netinet/in.h>
#include <unistd.h>

#include <csignal>
#include <cstdarg>
#include <iostream>

namespace spatter::test {

// Uses a separate thread, because the thread sanitizer stops tracking a thread that has started a process.
ChildProcess::ChildProcess(const QString& program, const QStringList& arguments)
    : m_thread([=, this](const std::stop_token& stopToken) {
          QProcess process;
          process.start(program, arguments, QIODevice::ReadOnly);
          process.waitForStarted(-1);
          for (bool hasExited = false; !hasExited;) {
              if (stopToken.stop_requested())
                  process.kill();
              const auto processId = static_cast<int>(process.processId());
              hasExited = process.state() == QProcess::NotRunning || process.waitForFinished(20);
              const std::scoped_lock lock(m_mutex);
              m_processId = m_processId.value_or(processId);
              m_standardOutput += process.readAllStandardOutput();
              m_standardError += process.readAllStandardError();
              if (hasExited)
                  m_exitCode = process.exitStatus() == QProcess::NormalExit && processId != 0 ? process.exitCode() : -1;
              m_stateChanged.notify_all();
          }
      })
{
}

ChildProcess::~ChildProcess()
{
    m_thread = {};
    // The exit code does not reveal a report if the test expects a failure or kills the process.
    if (m_standardError.contains("Sanitizer") || m_standardError.contains(": runtime error: ")) {
        std::cerr << m_standardError.toStdString();
        QFAIL("A sanitizer has reported an error in a child process.");
    }
}

int ChildProcess::getProcessId() const
{
    std::unique_lock lock(m_mutex);
    m_stateChanged.wait(lock, [this] { return m_processId.has_value(); });
    return *m_processId;
}

QString ChildProcess::getStandardOutput() const
{
    const std::scoped_lock lock(m_mutex);
    return m_standardOutput;
}

QString ChildProcess::getStandardError() const
{
    const std::scoped_lock lock(m_mutex);
    return m_standardError;
}

QList<QJsonObject> ChildProcess::parseJsonLines() const
{
    QList<QJsonObject> objects;
    for (const QString& line : getStandardOutput().section('\n', 0, -2).split('\n', Qt::SkipEmptyParts)) {
        const qsizetype jsonStart = line.indexOf('{');
        if (jsonStart >= 0)
            objects.emplace_back(QJsonDocument::fromJson(line.mid(jsonStart).toUtf8()).object())["topic"] =
                line.left(jsonStart).trimmed();
    }
    return objects;
}

int ChildProcess::waitForExit(int stopSignal)
{
    const int processId = getProcessId();
    std::unique_lock lock(m_mutex);
    if (stopSignal != 0 && !m_exitCode)
        kill(processId, stopSignal);
    m_stateChanged.wait(lock, [this] { return m_exitCode.has_value(); });
    return *m_exitCode;
}

bool waitUntil(const std::function<bool()>& predicate)
{
    return QTest::qWaitFor(predicate, 120'000);
}

int findFreePort()
{
    const int socketDescriptor = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* genericAddress = reinterpret_cast<sockaddr*>(&address);
    const bool isBound =
        bind(socketDescriptor, genericAddress, size) == 0 && getsockname(socketDescriptor, genericAddress, &size) == 0;
    close(socketDescriptor);
    return isBound ? ntohs(address.sin_port) : 0;
}

} // namespace spatter::test

#ifdef __SANITIZE_THREAD__
// The thread sanitizer's interceptor aborts on the CLONE_VM with which QProcess starts a program. This definition takes
// precedence over it, and calls the C library directly.
extern "C" int __clone(int (*function)(void*), void* stack, int flags, void* argument, ...);
extern "C" int clone(int (*function)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list arguments;
    va_start(arguments, argument);
    auto* const parentThreadId = va_arg(arguments, int*);
    va_end(arguments);
    return __clone(function, stack, flags, argument, parentThreadId, nullptr, nullptr);
}
#endif
