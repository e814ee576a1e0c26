#pragma once

#include "engine/core/ClipSet.h"
#include "engine/core/TaskContext.h"

namespace spatter {

/// One of `shardCount` equal partitions of a workload, for processes that share only the cache's files.
struct Shard {
    int index = 0; ///< Zero-based.
    int shardCount = 1;

    /// Returns this shard's index range out of `totalCount` items.
    [[nodiscard]] FrameRange computeRange(std::int64_t totalCount) const;
};

/// Calibrates the uncached videos of the table or project at `path`. The shared profile needs all of them, so each
/// shard starts with its own partition, and finds the others cached by the time it reaches them.
void calibrateClipSet(const QString& path, Shard shard, const TaskContext& task);

struct ShardResult {
    FrameIndex frameCount = 0;         ///< All frames in the shard.
    FrameIndex measuredFrameCount = 0; ///< The frames that were not cached.
};

/// Measures and caches one `shard` of the frames of `clipSet`. Long videos are split between shards. Throws if the
/// cache cannot be written.
[[nodiscard]] ShardResult measureShard(const ClipSet& clipSet, Shard shard, const TaskContext& task);

} // namespace spatter
