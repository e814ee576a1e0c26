#pragma once

#include "engine/core/Clip.h"

#include <functional>

namespace spatter {

[[nodiscard]] QStringList getFixedClipColumns();
/// Returns whether the column `name` is a process parameter, and therefore must contain numbers.
[[nodiscard]] bool isNumericClipColumn(const QString& name);

/// Reads the clips of the CSV table at `path`, which needs the columns `video` and `label`. Video paths are relative to
/// the table, and must exist. Clips must not overlap, since a shared frame would leak from training into validation. An
/// invalid row is passed to `onInvalidRow` and skipped; without that callback, it throws.
[[nodiscard]] std::vector<Clip> readClipTable(const QString& path,
                                              const std::function<void(const QString&)>& onInvalidRow = {});

/// Returns the labels whose column `good` is true in at least one of `clips` and false in none.
[[nodiscard]] QStringList findGoodLabels(const std::vector<Clip>& clips);

/// Returns CSV text from which `readClipTable()` reads `clips` when it is saved at `path`.
[[nodiscard]] QByteArray formatClipTable(const std::vector<Clip>& clips, const QString& path);

/// Throws if `clips` overlap in videos with the same fingerprint. A duplicate would count as a held-out clip or a
/// replicate.
void validateNoDuplicateClips(std::vector<Clip> clips);

} // namespace spatter
