#pragma once

#include <QString>

#include <optional>

namespace spatter {

/// Parses the English, German and Chinese spellings of true and false. Returns `std::nullopt` for other `text`.
[[nodiscard]] std::optional<bool> parseBoolean(const QString& text);

} // namespace spatter
