#pragma once

#include <QCborValue>

namespace spatter {

/// Returns the value in `bytes`, or an undefined value if they are truncated or malformed. Use it instead of
/// `QCborValue::fromCbor()`, whose partial result can end with a key without a value, so that looking it up crashes.
[[nodiscard]] inline QCborValue parseCbor(const QByteArray& bytes)
{
    QCborParserError parserError;
    const QCborValue value = QCborValue::fromCbor(bytes, &parserError);
    return parserError.error == QCborError::NoError ? value : QCborValue();
}

} // namespace spatter
