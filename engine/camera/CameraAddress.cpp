#include "engine/camera/CameraAddress.h"

#include "engine/core/Redaction.h"

#include <QRegularExpression>
#include <QUrl>

namespace spatter {
namespace {

/// A network address, parsed leniently: the password may contain unescaped @, / and #.
struct NetworkAddress {
    QString scheme; ///< including "://"; empty if the text is not a network address
    QString login;
    QString remainder;

    explicit NetworkAddress(const QString& text)
    {
        static const QRegularExpression addressPattern(
            R"(^\s*([a-zA-Z][a-zA-Z0-9+]+://)(?:((?![^@]*[/?][^@]*=).*)@)?(.*)$)",
            QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpressionMatch match = addressPattern.match(text);
        scheme = match.captured(1).toLower();
        login = match.captured(2);
        remainder = match.captured(3).trimmed();
    }
};

QString encodeUrlComponent(const QString& text)
{
    return QUrl::toPercentEncoding(text);
}

} // namespace

CameraAddress CameraAddress::fromString(const QString& text)
{
    if (const NetworkAddress address(text); !address.scheme.isEmpty()) {
        const QString login = QUrl::toPercentEncoding(address.login, ":%");
        return {Kind::Stream, address.scheme + (login.isEmpty() ? QString() : login + '@') + address.remainder};
    }
    for (const auto& [prefix, kind] : {std::pair{"genicam:", Kind::Genicam},
                                       {"simulator:", Kind::Simulator},
                                       {"play:", Kind::Play},
                                       {"loop:", Kind::Loop}})
        if (text.startsWith(prefix))
            return {kind, text.section(':', 1)};
    return {text.startsWith("/dev/v") ? Kind::Device : Kind::File, text};
}

QString redactAddress(const QString& address)
{
    static const QRegularExpression parametersPattern(R"((\?|/[^/?]*[=&;@]).*$)",
                                                      QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression hostAndPathPattern(R"(^(\[[^\]@]*\]|[^:@/?]*)(:\d+)?([/?].*)?$)",
                                                       QRegularExpression::DotMatchesEverythingOption);
    NetworkAddress parts(address);
    if (parts.scheme.isEmpty())
        return redactSecrets(address, {CameraAddress::fromString(address).target});
    // If the boundary between the login and the host is ambiguous, both are omitted.
    return parts.scheme +
           (hostAndPathPattern.match(parts.remainder).hasMatch() ? parts.remainder.remove(parametersPattern) : "…");
}

QString replaceLogin(const QString& address, const QString& user, const QString& password)
{
    const NetworkAddress parts(address);
    return user.isEmpty() || parts.scheme.isEmpty()
               ? address
               : parts.scheme + encodeUrlComponent(user) + ':' + encodeUrlComponent(password) + '@' + parts.remainder;
}

} // namespace spatter
