#include "tests/support/MqttBroker.h"

#include "tests/support/Testing.h"

#include <QStandardPaths>

#include <csignal>

namespace spatter::test {

MqttBroker::MqttBroker(const QString& settings)
    : m_configPath(writeTemporaryFile(
          "broker.conf", QString("user %1\npersistence true\npersistence_file %2\nlistener %3 127.0.0.1\n%4\n")
                             .arg(runProcess("id", {"-un"}).standardOutput.trimmed(),
                                  getTemporaryPath("broker" + m_port), m_port, settings)
                             .toUtf8()))
{
    start();
}

void MqttBroker::start()
{
    m_process.emplace(QStandardPaths::findExecutable("mosquitto", {"/usr/sbin", "/usr/bin", "/usr/local/sbin"}),
                      QStringList{"-c", m_configPath});
    if (!waitUntil([this] { return getLog().contains("running"); }))
        throw Error(getLog());
}

void MqttBroker::stop()
{
    m_process->waitForExit(SIGTERM);
}

std::unique_ptr<ChildProcess> MqttBroker::subscribe(const QStringList& options) const
{
    auto subscriber = std::make_unique<ChildProcess>(
        "stdbuf",
        QString("-oL mosquitto_sub -d -v -c -i listener -q 1 -t # -h 127.0.0.1 -p " + m_port).split(' ') + options);
    if (!waitUntil([&] { return subscriber->getStandardOutput().contains("SUBACK"); }))
        throw Error(subscriber->getStandardError());
    return subscriber;
}

} // namespace spatter::test
