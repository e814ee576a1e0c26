#include "engine/video/NameSeries.h"

#include "engine/core/NaturalSort.h"
#include "engine/core/Quantile.h"

#include <QRegularExpression>

#include <map>
#include <numeric>
#include <optional>
#include <ranges>
#include <set>

namespace spatter {
namespace {

/// A number in a name. Whether its dashes are a sign and its dot a decimal point depends on the other names.
struct NumberToken {
    qsizetype dashCount = 0;
    QString digits;
    QString fraction;
    QString exponent;
};

/// The names that have the same text between their numbers.
struct PatternGroup {
    QStringList names;
    std::vector<std::vector<NumberToken>> tokenColumns; ///< by position in the name, then by name
};

/// The values of one number position. long double holds nanosecond timestamps exactly.
struct NumberField {
    QString prefix;
    qsizetype digitCount = 0;
    std::vector<long double> values; ///< by name
    std::set<long double> distinctValues;
};

using NameIndices = std::vector<qsizetype>;

std::map<QStringList, PatternGroup> groupByPattern(const QStringList& names)
{
    static const QRegularExpression numberPattern(R"(([-+\x{2212}]{0,2})(\d+)(?:[.,](\d+))?([eE][-+]\d\d?)?)");
    std::map<QStringList, PatternGroup> groups;
    for (const QString& name : names) {
        QStringList literals;
        std::vector<NumberToken> tokens;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : numberPattern.globalMatch(name)) {
            literals << name.sliced(end, match.capturedStart() - end);
            tokens.push_back({match.capturedLength(1) - match.capturedView(1).count('+'), match.captured(2),
                              match.captured(3), match.captured(4)});
            end = match.capturedEnd();
        }
        PatternGroup& group = groups[literals << name.sliced(end).toLower()];
        group.names << name;
        group.tokenColumns.resize(tokens.size());
        for (std::size_t position = 0; position < tokens.size(); ++position)
            group.tokenColumns[position].push_back(std::move(tokens[position]));
    }
    return groups;
}

long double parseMagnitude(const QString& digits, const QString& fraction = {}, const QString& exponent = {})
{
    if (fraction.isEmpty() && exponent.isEmpty() && digits.size() < 20)
        return static_cast<long double>(digits.toULongLong());
    return (digits + '.' + fraction + '0' + exponent).toDouble();
}

/// Returns how many of each token's dashes are a separator, as in "shot-1". One more dash is a minus sign.
qsizetype countSeparatorDashes(const std::vector<NumberToken>& tokens, const QString& prefix, bool isFirstNumber)
{
    const auto [minCount, maxCount] = std::ranges::minmax(tokens | std::views::transform(&NumberToken::dashCount));
    const bool isAfterSeparator = prefix.isEmpty() ? isFirstNumber : QStringView(u"_ =(").contains(prefix.back());
    const bool hasZero = std::ranges::any_of(
        tokens, [](const NumberToken& token) { return parseMagnitude(token.digits, token.fraction) == 0; });
    const bool isAllNegative =
        minCount == maxCount && !hasZero && (minCount == 2 || (minCount == 1 && isAfterSeparator));
    return isAllNegative ? minCount - 1 : minCount;
}

/// True for "run2.9, run2.10" and "cam1.0001", where the dot separates two integers.
bool isDotSeparator(const std::vector<NumberToken>& tokens, const QString& prefix)
{
    std::set<qsizetype> fractionLengths;
    bool hasTrailingZero = false;
    for (const NumberToken& token : tokens) {
        if (token.fraction.isEmpty() || !token.exponent.isEmpty())
            return false;
        fractionLengths.insert(token.fraction.size());
        hasTrailingZero = hasTrailingZero || (token.fraction.size() > 1 && token.fraction.endsWith('0'));
    }
    return (hasTrailingZero && fractionLengths.size() > 1) || (isCameraPrefix(prefix) && prefix.back().isLetter());
}

std::vector<NumberField> parseNumberFields(const QStringList& literals, const PatternGroup& group)
{
    std::vector<NumberField> fields;
    for (qsizetype position = 0; position < std::ssize(group.tokenColumns); ++position) {
        const std::vector<NumberToken>& tokens = group.tokenColumns[position];
        const auto addField = [&](const QString& prefix, qsizetype digitCount, const auto& parseValue) {
            const auto values =
                tokens | std::views::transform(parseValue) | std::ranges::to<std::vector<long double>>();
            fields.push_back({prefix, digitCount, values, {values.begin(), values.end()}});
        };
        const QString& prefix = literals[position];
        if (isDotSeparator(tokens, prefix)) {
            addField(prefix, tokens[0].digits.size(), [](const auto& token) { return parseMagnitude(token.digits); });
            addField(".", tokens[0].fraction.size(), [](const auto& token) { return parseMagnitude(token.fraction); });
            continue;
        }
        const qsizetype separatorCount = countSeparatorDashes(tokens, prefix, position == 0);
        addField(prefix, tokens[0].digits.size(), [separatorCount](const NumberToken& token) {
            const long double magnitude = parseMagnitude(token.digits, token.fraction, token.exponent);
            return token.dashCount > separatorCount ? -magnitude : magnitude;
        });
    }
    return fields;
}

/// True if field `position` is part of a date or a time, or counts intervals that follow one another, such as layers.
bool isSequentialField(const std::vector<NumberField>& fields, std::size_t position)
{
    static const QRegularExpression sequentialPrefix(
        "(?:^|[^a-z])(?:layer|l|part|chunk|chapter|segment|seg|file|frame|time|t|h|m|min)[ _]?$",
        QRegularExpression::CaseInsensitiveOption);
    const NumberField& field = fields[position];
    const bool isClockComponent =
        position > 0 && field.digitCount == 2 && field.prefix.size() <= 1 && fields[position - 1].digitCount == 2;
    const bool isPackedClock =
        field.digitCount >= 6 && *field.distinctValues.rbegin() - *field.distinctValues.begin() < 100;
    return isClockComponent || isPackedClock || field.prefix.contains(sequentialPrefix);
}

/// Returns whether field `position` distinguishes simultaneous series, while another field counts their frames.
bool isCameraField(const std::vector<NumberField>& fields, std::size_t position)
{
    constexpr std::size_t maxCameraCount = 16;
    const NumberField& field = fields[position];
    const std::size_t cameraCount = field.distinctValues.size();
    if (cameraCount < 2 || cameraCount > maxCameraCount)
        return false;
    const bool isNamedCamera = isCameraPrefix(field.prefix) && field.digitCount < 6;
    if (!isNamedCamera && isSequentialField(fields, position))
        return false;
    const std::size_t nameCount = field.values.size();
    return std::ranges::any_of(fields, [&](const NumberField& counter) {
        const std::size_t frameCount = counter.distinctValues.size();
        const bool isRepeatedPerCamera = 4 * frameCount <= 3 * nameCount && frameCount * cameraCount >= nameCount;
        return frameCount > cameraCount && (isNamedCamera || isRepeatedPerCamera);
    });
}

/// True for a step such as 123059990 to 123100000, where digits for seconds or minutes wrap at 60.
bool isClockRollover(long double previous, long double current, double period)
{
    long double unit = 1000;
    while (unit <= previous / 59) {
        if (period <= unit && std::floor(std::fmod(previous, 100 * unit) / unit) == 59 &&
            std::fmod(current, 100 * unit) < unit)
            return true;
        unit *= 10;
    }
    return false;
}

/// Returns the nominal step between numbers, or `std::nullopt` if `steps` are not multiples of one step.
std::optional<double> findNumberPeriod(const std::vector<double>& steps)
{
    const double lowerQuartileStep = computeQuantile(steps, 0.25);
    double periodSum = 0;
    double periodCount = 0;
    for (const double step : steps) {
        if (std::abs(step / lowerQuartileStep - 1) < 0.35) {
            periodSum += step;
            ++periodCount;
        }
    }
    const auto stepCount = static_cast<double>(steps.size());
    if (periodCount == 0 || periodCount < 0.4 * stepCount)
        return std::nullopt;
    const double period = periodSum / periodCount;
    const auto offGridCount = std::ranges::count_if(steps, [period](double step) {
        return step < 4 * period && std::abs(step / period - std::max(std::round(step / period), 1.0)) > 0.3;
    });
    return static_cast<double>(offGridCount) <= 0.1 * stepCount ? std::optional(period) : std::nullopt;
}

/// Returns the ticks of `numbers`, or std::nullopt if they have no period. A counter that restarts takes one tick.
std::optional<std::vector<qint64>> computeTicks(const std::vector<long double>& numbers)
{
    std::vector<double> steps;
    for (const auto [previous, current] : numbers | std::views::pairwise)
        if (current > previous)
            steps.push_back(static_cast<double>(current - previous));
    const std::optional<double> period = findNumberPeriod(steps);
    if (!period)
        return std::nullopt;
    std::vector<qint64> ticks{0};
    for (const auto [previous, current] : numbers | std::views::pairwise) {
        const double periodCount = static_cast<double>(current - previous) / *period;
        const bool isGap = periodCount >= 1.5 && !isClockRollover(previous, current, *period);
        ticks.push_back(ticks.back() + (isGap ? std::llround(std::min(periodCount, 1e12)) : 1));
    }
    return ticks;
}

/// Takes the ticks from the first field that increases with a period, or else from the last field that varies.
std::optional<std::vector<qint64>> findTicks(const std::vector<NumberField>& fields, const NameIndices& order)
{
    std::vector<long double> lastVaryingNumbers;
    for (const NumberField& field : fields) {
        auto numbers = order | std::views::transform([&](qsizetype index) { return field.values[index]; }) |
                       std::ranges::to<std::vector>();
        if (std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end())
            if (auto ticks = computeTicks(numbers))
                return ticks;
        if (std::ranges::adjacent_find(numbers, std::not_equal_to()) != numbers.end())
            lastVaryingNumbers = std::move(numbers);
    }
    return computeTicks(lastVaryingNumbers);
}

std::vector<qint64> createConsecutiveTicks(qsizetype tickCount)
{
    std::vector<qint64> ticks(tickCount);
    std::ranges::iota(ticks, 0);
    return ticks;
}

/// Returns the first name, with "*" replacing the numbers in which `names` differ.
QString createSeriesLabel(const QStringList& names)
{
    static const QRegularExpression trailingNumber(R"(-?[\d.,]*$)");
    static const QRegularExpression leadingDigits(R"(^\d*)");
    const QString& first = names.first();
    qsizetype prefixLength = first.size();
    qsizetype suffixLength = first.size();
    for (const QString& name : names) {
        prefixLength = std::min<qsizetype>(prefixLength, std::ranges::mismatch(first, name).in1 - first.begin());
        suffixLength = std::min<qsizetype>(
            suffixLength,
            std::ranges::mismatch(std::views::reverse(first), std::views::reverse(name)).in1 - first.rbegin());
    }
    if (names.size() == 1)
        return first;
    return first.left(prefixLength).remove(trailingNumber) + '*' + first.right(suffixLength).remove(leadingDigits);
}

NameSeries createSeries(const QStringList& names, const std::vector<NumberField>& fields, NameIndices order)
{
    std::ranges::sort(order, [&](qsizetype left, qsizetype right) {
        for (const NumberField& field : fields)
            if (field.values[left] != field.values[right])
                return field.values[left] < field.values[right];
        return names[left] < names[right];
    });
    NameSeries series;
    for (const qsizetype index : order)
        series.names << names[index];
    series.label = createSeriesLabel(series.names);
    std::optional<std::vector<qint64>> ticks = findTicks(fields, order);
    series.hasUnevenNumbers = !ticks && order.size() > 2;
    series.ticks = ticks ? std::move(*ticks) : createConsecutiveTicks(series.names.size());
    return series;
}

std::map<std::vector<long double>, NameIndices> groupByCamera(const std::vector<NumberField>& fields,
                                                              qsizetype nameCount)
{
    std::vector<const NumberField*> cameraFields;
    for (std::size_t position = 0; position < fields.size(); ++position)
        if (isCameraField(fields, position))
            cameraFields.push_back(&fields[position]);
    std::map<std::vector<long double>, NameIndices> cameras;
    for (qsizetype index = 0; index < nameCount; ++index)
        cameras[cameraFields |
                std::views::transform([index](const NumberField* field) { return field->values[index]; }) |
                std::ranges::to<std::vector>()]
            .push_back(index);
    return cameras;
}

} // namespace

std::vector<NameSeries> groupIntoSeries(const QStringList& names)
{
    const std::map<QStringList, PatternGroup> groups = groupByPattern(names);
    if (std::ranges::none_of(groups | std::views::values,
                             [&](const PatternGroup& group) { return group.names.size() >= std::ssize(groups); }))
        return {createNaturalOrderSeries(names)};

    std::vector<NameSeries> allSeries;
    for (const auto& [literals, group] : groups) {
        const std::vector<NumberField> fields = parseNumberFields(literals, group);
        for (const auto& [camera, indices] : groupByCamera(fields, group.names.size()))
            allSeries.push_back(createSeries(group.names, fields, indices));
    }
    return allSeries;
}

NameSeries createNaturalOrderSeries(const QStringList& names)
{
    QStringList sortedNames = names;
    sortedNames.sort(Qt::CaseInsensitive);
    return {"*", toNaturalOrder(sortedNames), createConsecutiveTicks(names.size())};
}

bool isCameraPrefix(const QString& prefix)
{
    static const QRegularExpression cameraPrefix(
        "(?:(?:^|[^a-z])(?:c|ch|w|z|pos)|cam|[ck]amera|channel|view|sensor|position)[ _-]?$",
        QRegularExpression::CaseInsensitiveOption);
    return prefix.contains(cameraPrefix);
}

} // namespace spatter
