#pragma once

#include "engine/core/TaskContext.h"
#include "engine/project/Labels.h"

namespace spatter {

/// Returns an error message if the file at `entry.path` is missing or is not that recording; otherwise an empty string.
[[nodiscard]] QString checkRecordingFile(const RecordingEntry& entry, const TaskContext& task);

/// Searches `directory` recursively for the missing recordings of `labels` by content, and returns their new paths.
/// Warns if several different files match one recording.
[[nodiscard]] std::map<Id, QString> findMovedRecordings(const Labels& labels, const QString& directory,
                                                        const TaskContext& task);
void relinkRecordings(Labels& labels, const std::map<Id, QString>& newPaths);

enum class HashScope { SmallFiles, AllFiles };

/// Returns the full fingerprints of the recordings that have only a sampled one, and are still at their paths.
[[nodiscard]] std::map<Id, QByteArray> computeMissingFingerprints(const Labels& labels, HashScope scope,
                                                                  const TaskContext& task);
/// Skips a fingerprint that does not extend its recording's own.
void setFullFingerprints(Labels& labels, const std::map<Id, QByteArray>& fingerprints);

} // namespace spatter
