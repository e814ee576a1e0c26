#pragma once

#include <QStringList>

namespace spatter {

/// Returns `message` with an ellipsis for the login and the parameters of each of `inputs` that resembles a network
/// address, even a malformed one. An input that is the path of an existing file is not an address.
[[nodiscard]] QString redactSecrets(QString message, const QStringList& inputs);

/// Returns `input` without its own secrets, for use in a message.
[[nodiscard]] inline QString redactSecrets(const QString& input)
{
    return redactSecrets(input, {input});
}

} // namespace spatter
