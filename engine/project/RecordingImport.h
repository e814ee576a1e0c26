#pragma once

#include "engine/core/TaskContext.h"
#include "engine/project/Labels.h"

namespace spatter {

/// Recordings and clip tables that have been read and fingerprinted, so that adding them to labels needs no I/O.
struct RecordingImport {
    std::map<QString, RecordingEntry> entryByPath;
    QStringList videoPaths; ///< In the order of the input paths.
    std::vector<std::vector<Clip>> tables;
    /// Of the known recordings whose sampled fingerprints collide with new ones.
    std::map<Id, QByteArray> fullFingerprints;

    /// Reads `paths`: videos, image sequence directories, directories of videos and CSV tables. An unreadable path
    /// causes a warning and is skipped. `knownRecordings` are those of the labels that the result will be added to.
    [[nodiscard]] static RecordingImport fromPaths(const QStringList& paths, const TaskContext& task,
                                                   const std::map<Id, RecordingEntry>& knownRecordings = {});
    void addToLabels(Labels& labels) const;
};

} // namespace spatter
