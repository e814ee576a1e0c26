#pragma once

#include <QString>

#include <cmath>
#include <optional>

namespace spatter {

/// Parses a finite number with a decimal point or comma and no digit grouping. Returns `std::nullopt` for other `text`.
[[nodiscard]] inline std::optional<double> parseNumber(QString text)
{
    bool isValid = false;
    const double value = text.replace(',', '.').replace(u'−', '-').toDouble(&isValid);
    return isValid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace spatter
