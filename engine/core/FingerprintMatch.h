#pragma once

#include <QByteArray>

namespace spatter {

/// Returns whether `first` and `second` can identify the same content. A sampled fingerprint is a prefix of the full
/// one.
[[nodiscard]] inline bool isSameContent(const QByteArray& first, const QByteArray& second)
{
    return !first.isEmpty() && !second.isEmpty() && (first.startsWith(second) || second.startsWith(first));
}

} // namespace spatter
