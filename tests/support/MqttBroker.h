#pragma once

#include "tests/support/ChildProcess.h"

#include <memory>

namespace spatter::test {

/// Mosquitto on the loopback address, which can be stopped and started again.
class MqttBroker {
public:
    explicit MqttBroker(const QString& settings = "allow_anonymous true");

    void start();
    void stop();
    [[nodiscard]] const QString& getPort() const { return m_port; }
    [[nodiscard]] QString getLog() const { return m_process->getStandardError(); }
    /// Starts a subscriber to all topics. The broker queues its messages while it is disconnected.
    [[nodiscard]] std::unique_ptr<ChildProcess> subscribe(const QStringList& options = {}) const;

private:
    QString m_port = QString::number(findFreePort());
    QString m_configPath;
    std::optional<ChildProcess> m_process;
};

} // namespace spatter::test
