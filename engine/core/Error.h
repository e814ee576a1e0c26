#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace spatter {

/// The engine's exception type. Its message is displayed to users, and names the file, the cause and the remedy.
class Error : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(Error)

public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// Formats the message as "path: cause".
    Error(const QString& path, const QString& cause) : Error(path + ": " + cause) {}
};

/// Calls `function`, and prefixes `source` to the message of any `Error` that it throws.
template <typename Function>
auto runWithErrorContext(const QString& source, const Function& function)
{
    try {
        return function();
    } catch (const Error& error) {
        throw Error(source, error.what());
    }
}

/// Throws an `Error` that contains `name` unless `minValue <= value <= maxValue`. NaN is always rejected.
void validateRange(const QString& name, double value, double minValue, double maxValue);

} // namespace spatter
