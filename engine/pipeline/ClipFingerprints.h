#pragma once

#include "engine/core/Clip.h"
#include "engine/core/TaskContext.h"

#include <map>

namespace spatter {

/// Replaces each sampled fingerprint whose sample another video shares by the full one, which reads that video whole.
/// Afterwards, equal fingerprints mean equal content.
void resolveFingerprintCollisions(std::map<QString, QByteArray>& fingerprintByPath, const TaskContext& task);

/// Returns `clips` with the fingerprints that clips from a table lack. Each video is read once.
[[nodiscard]] std::vector<Clip> addMissingFingerprints(std::vector<Clip> clips, const TaskContext& task = {});

} // namespace spatter
