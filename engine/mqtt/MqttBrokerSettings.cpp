#include "engine/mqtt/MqttBrokerSettings.h"

#include "engine/core/Cbor.h"
#include "engine/core/Error.h"
#include "engine/core/FileIo.h"

#include <QUrl>

namespace spatter {

MqttBrokerSettings MqttBrokerSettings::fromAddress(const QString& address)
{
    const QUrl url(address.contains("://") ? address.trimmed() : "mqtts://" + address.trimmed());
    const bool isTlsEnabled = url.scheme() == "mqtts";
    // The error omits the address, since it may contain a password.
    if ((!isTlsEnabled && url.scheme() != "mqtt") || url.host().isEmpty() || address.contains('@') ||
        url.path().size() > 1 || url.hasQuery() || url.hasFragment() || url.port() == 0)
        throw Error(Error::tr("Invalid broker address. Expected mqtts://HOST:PORT, or mqtt://HOST:PORT without TLS. "
                              "Enter the login separately."));
    return {url.host(), url.port(isTlsEnabled ? 8883 : 1883), isTlsEnabled};
}

QString MqttBrokerSettings::formatAddress() const
{
    QUrl url(isTlsEnabled ? "mqtts://" : "mqtt://");
    url.setHost(host);
    url.setPort(port);
    return url.toString();
}

QString MqttBrokerSettings::formatTopic(const QString& subtopic) const
{
    return "spatterscope/" + QString(QUrl::toPercentEncoding(machineName)) + '/' + subtopic;
}

void MqttBrokerSettings::validateFields() const
{
    validateRange(Error::tr("The length of the machine's name"), static_cast<double>(machineName.size()), 1, 100);
    if (!caFile.isEmpty() && !isTlsEnabled)
        throw Error(caFile,
                    Error::tr("A CA certificate file requires TLS. Use a broker address that starts with mqtts://."));
    if (!caFile.isEmpty())
        validateReadableFile(caFile);
}

QCborValue MqttBrokerSettings::toCbor() const
{
    return QCborMap{{"host", host}, {"port", port},        {"tls", isTlsEnabled},
                    {"user", user}, {"authority", caFile}, {"machine", machineName}};
}

MqttBrokerSettings MqttBrokerSettings::fromCbor(const QCborValue& value)
{
    return {
        value["host"].toString(),      cbor::toInt(value["port"]), value["tls"].toBool(), value["user"].toString(), {},
        value["authority"].toString(), value["machine"].toString()};
}

} // namespace spatter
