#pragma once

#include "engine/core/Clip.h"

#include <span>

namespace spatter {

/// Assigns clips to cross-validation folds. Adjacent windows are highly correlated, so a clip is never split.
struct FoldAssignment {
    static constexpr int trainingOnly = -1;

    QString unit;                ///< the grouping unit: "build", "layer", "specimen", "video" or "clip"
    std::vector<int> foldOfClip; ///< `trainingOnly` if holding the clip out would remove its class from training
    int foldCount = 0;

    /// Groups `clips` by the largest unit of which every class has two, and stratifies the groups over at most
    /// `maxFoldCount` folds. Every class remains in every fold's training set. Clips whose `classOfClip` is negative
    /// are ignored.
    [[nodiscard]] static FoldAssignment assignClips(std::span<const Clip> clips, std::span<const int> classOfClip,
                                                    int maxFoldCount);
};

} // namespace spatter
