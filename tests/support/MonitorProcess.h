#pragma once

#include "tests/support/ChildProcess.h"
#include "tests/support/CommandLine.h"

#include <filesystem>

namespace spatter::test {

/// Waits until `process` has printed a JSON line in which `key` has `value`.
[[nodiscard]] inline bool waitForJsonValue(const ChildProcess& process, const QString& key, const QJsonValue& value)
{
    return waitUntil([&] {
        return std::ranges::count(process.parseJsonLines(), value, [&](const QJsonObject& line) { return line[key]; }) >
               0;
    });
}

[[nodiscard]] inline bool waitForMessage(const ChildProcess& process, const QString& text)
{
    return waitUntil([&] { return process.getStandardError().contains(text); });
}

/// Returns the lines at which the state changes to alarm, without the updates of its figures that follow.
[[nodiscard]] inline QStringList filterAlarmLines(const QString& output)
{
    QStringList lines;
    bool wasAlarm = false;
    for (const QString& line : output.split('\n')) {
        const bool isAlarm = line.contains("\"alarm\"");
        if (!std::exchange(wasAlarm, isAlarm) && isAlarm)
            lines << line;
    }
    return lines;
}

/// Returns the address of a stream on the loopback interface that refuses connections. Monitoring it uses almost no
/// CPU.
[[nodiscard]] inline QString createOfflineCameraAddress()
{
    return QString("rtsp://127.0.0.1:%1/cam").arg(findFreePort());
}

/// Returns the arguments of bash for `script`, in which "$@" is spatterscope-cli with `arguments`.
[[nodiscard]] inline QStringList createShellArguments(const QString& script, const QStringList& arguments)
{
    return QStringList{"-c", script, "bash", getCliPath()} + arguments;
}

/// Copies `directory` to a temporary directory named for the current test and data row, and returns its path.
[[nodiscard]] inline QString copyBuild(const QString& directory)
{
    QString copy = getTemporaryPath(QString(QTest::currentTestFunction()) + QTest::currentDataTag());
    std::filesystem::copy(directory.toStdString(), copy.toStdString(), std::filesystem::copy_options::recursive);
    return copy;
}

} // namespace spatter::test
