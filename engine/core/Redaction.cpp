#include "engine/core/Redaction.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace spatter {
namespace {

/// Returns the substrings of `input` that may contain a password.
QStringList findSecrets(const QString& input)
{
    static const QRegularExpression scheme(R"(^[^@:/]*(:?/{2,}|:/|:\\+))");
    static const QRegularExpression loginOrQuery(R"(:.*@|\?.*=)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression parameters(R"(\?[^?]*=|/[^/?=&;]*[=&;])");
    static const QRegularExpression nonNumericPort(R"(^[^\[/:]*:(?!\d*(/|$)))");
    const qsizetype schemeLength = scheme.match(input).capturedLength();
    if ((schemeLength == 0 && !input.contains(loginOrQuery)) || QFileInfo::exists(input))
        return {};

    const QString address = input.mid(schemeLength);
    const qsizetype hostIndex = address.lastIndexOf('@') + 1;
    const qsizetype parameterIndex = address.indexOf(parameters);
    const qsizetype pathEndIndex = parameterIndex < 0 ? address.size() : parameterIndex;
    // In these cases the host cannot be distinguished from a password.
    if (pathEndIndex < hostIndex || address.left(pathEndIndex).mid(hostIndex).contains(nonNumericPort))
        return {address};
    QStringList secrets{address.left(hostIndex), address.mid(pathEndIndex)};
    secrets.removeAll(QString());
    return secrets;
}

} // namespace

QString redactSecrets(QString message, const QStringList& inputs)
{
    for (const QString& input : inputs)
        for (const QString& secret : findSecrets(input)) {
            const QString replacement = secret.endsWith('@') ? "…@" : "…";
            // A message may contain the input as a normalized path.
            message.replace(secret, replacement).replace(QDir::cleanPath(secret), replacement);
        }
    return message;
}

} // namespace spatter
