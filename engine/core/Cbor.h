#pragma once

#include <QCborArray>
#include <QCborMap>
#include <QMap>

#include <opencv2/core/types.hpp>

#include <optional>

/// Converts the engine's small value types to and from CBOR. `std::nullopt` corresponds to null.
namespace spatter::cbor {

[[nodiscard]] inline QCborValue toValue(std::optional<double> number)
{
    return number ? QCborValue(*number) : nullptr;
}

[[nodiscard]] inline QCborValue toValue(std::optional<cv::Size> size)
{
    return size ? QCborValue(QCborArray{size->width, size->height}) : nullptr;
}

[[nodiscard]] inline QCborValue toValue(const QStringList& strings)
{
    return QCborArray::fromStringList(strings);
}

[[nodiscard]] inline QCborValue toValue(const QMap<QString, QString>& strings)
{
    QCborMap map;
    for (const auto [name, text] : strings.asKeyValueRange())
        map[name] = text;
    return map;
}

[[nodiscard]] inline int toInt(const QCborValue& value)
{
    return static_cast<int>(value.toInteger());
}

[[nodiscard]] inline std::optional<double> toNumber(const QCborValue& value)
{
    return value.isDouble() || value.isInteger() ? std::optional(value.toDouble()) : std::nullopt;
}

[[nodiscard]] inline std::optional<cv::Size> toSize(const QCborValue& value)
{
    return value.isArray() ? std::optional(cv::Size(toInt(value[0]), toInt(value[1]))) : std::nullopt;
}

[[nodiscard]] inline QStringList toStringList(const QCborValue& value)
{
    return value.toVariant().toStringList();
}

[[nodiscard]] inline QMap<QString, QString> toStringMap(const QCborValue& value)
{
    QMap<QString, QString> strings;
    for (const auto& [name, text] : value.toMap())
        strings[name.toString()] = text.toString();
    return strings;
}

} // namespace spatter::cbor
