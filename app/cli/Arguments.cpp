#include "app/cli/Arguments.h"

#include "engine/core/NumberParsing.h"

namespace spatter::cli {

QString Arguments::getString(const QString& option) const
{
    if (m_parser.value(option).isEmpty())
        throw UsageError(tr("--%1 needs a value.").arg(option));
    return m_parser.value(option);
}

double Arguments::parseDouble(const QString& option) const
{
    const std::optional<double> value = parseNumber(getString(option));
    if (!value)
        throw createInvalidValueError(option, tr("a number"));
    return *value;
}

int Arguments::parseInteger(const QString& option) const
{
    bool isValid = false;
    const int value = getString(option).toInt(&isValid);
    if (!isValid)
        throw createInvalidValueError(option, tr("an integer"));
    return value;
}

std::vector<double> Arguments::parseDoubles(const QString& option, QChar separator, int expectedCount) const
{
    const QStringList parts = getString(option).split(separator);
    std::vector<double> values;
    for (const QString& part : parts)
        if (const std::optional<double> value = parseNumber(part))
            values.push_back(*value);
    if (parts.size() != expectedCount || std::ssize(values) != expectedCount)
        throw createInvalidValueError(option, tr("%1 numbers separated by \"%2\"").arg(expectedCount).arg(separator));
    return values;
}

std::optional<cv::Size> Arguments::parseSize(const QString& option) const
{
    if (!hasOption(option))
        return std::nullopt;
    const std::vector<double> dimensions = parseDoubles(option, 'x', 2);
    return cv::Size(cv::Size2d(dimensions[0], dimensions[1]));
}

void Arguments::validateMutuallyExclusive(const QStringList& options) const
{
    if (std::ranges::count_if(options, [this](const QString& option) { return hasOption(option); }) > 1)
        throw UsageError(tr("Give only one of --%1.").arg(options.join(", --")));
}

UsageError Arguments::createInvalidValueError(const QString& option, const QString& expected) const
{
    return UsageError(tr("--%1 takes %2, not \"%3\".").arg(option, expected, getString(option)));
}

} // namespace spatter::cli
