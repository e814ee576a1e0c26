#pragma once

#include <QCborValue>
#include <QString>

namespace spatter {

/// The connection settings of an MQTT broker.
struct MqttBrokerSettings {
    QString host;
    int port = 1883;
    bool isTlsEnabled = false;
    QString user;
    QString password;    ///< never stored or displayed
    QString caFile;      ///< the CA certificates to trust; empty for the system's
    QString machineName; ///< identifies the machine in topics

    /// Parses `address` as mqtt://HOST[:PORT] or mqtts://HOST[:PORT]. The default scheme is mqtts.
    [[nodiscard]] static MqttBrokerSettings fromAddress(const QString& address);
    [[nodiscard]] QString formatAddress() const;
    /// Returns spatterscope/MACHINE/`subtopic`. `machineName` is percent-encoded, so that it is always one topic level.
    [[nodiscard]] QString formatTopic(const QString& subtopic) const;

    void validateFields() const;
    [[nodiscard]] QCborValue toCbor() const;
    [[nodiscard]] static MqttBrokerSettings fromCbor(const QCborValue& value);
};

} // namespace spatter
