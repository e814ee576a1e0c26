#pragma once

#include "engine/core/EnumNames.h"
#include "engine/core/TaskContext.h"

#include <QCommandLineParser>

#include <opencv2/core/types.hpp>

#include <optional>

namespace spatter::cli {

/// Reports invalid command-line usage. The program exits with status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Calls `function`, returns its result, and rethrows any `Error` as a `UsageError`.
template <typename Function>
auto runWithUsageErrors(const Function& function)
{
    try {
        return function();
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

/// The parsed arguments of a command. Accessors throw `UsageError` for an invalid value.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] QString getPositional(int index) const { return m_parser.positionalArguments().at(index); }
    [[nodiscard]] QStringList getPositionals() const { return m_parser.positionalArguments(); }
    [[nodiscard]] bool hasOption(const QString& option) const { return m_parser.isSet(option); }
    /// Returns the value of `option` or its default. Throws if that is empty.
    [[nodiscard]] QString getString(const QString& option) const;
    [[nodiscard]] QStringList getStrings(const QString& option) const { return m_parser.values(option); }
    [[nodiscard]] double parseDouble(const QString& option) const;
    [[nodiscard]] int parseInteger(const QString& option) const;
    /// Parses the value of `option` as exactly `expectedCount` numbers separated by `separator`.
    [[nodiscard]] std::vector<double> parseDoubles(const QString& option, QChar separator, int expectedCount) const;

    /// Parses the value of `option` as WIDTHxHEIGHT. Returns `std::nullopt` if the option is not set.
    [[nodiscard]] std::optional<cv::Size> parseSize(const QString& option) const;

    template <typename Enum, std::size_t enumeratorCount>
    [[nodiscard]] Enum parseEnum(const QString& option, const EnumNames<Enum, enumeratorCount>& names) const
    {
        if (!names.getAllNames().contains(getString(option)))
            throw createInvalidValueError(option, tr("one of %1").arg(names.getAllNames().join(", ")));
        return names.parseName(getString(option));
    }

    [[nodiscard]] bool isAuto(const QString& option) const { return getString(option) == "auto"; }
    /// Throws if more than one of `options` is set.
    void validateMutuallyExclusive(const QStringList& options) const;

private:
    [[nodiscard]] UsageError createInvalidValueError(const QString& option, const QString& expected) const;

    const QCommandLineParser& m_parser;
};

} // namespace spatter::cli
