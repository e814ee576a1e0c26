#pragma once

#include "engine/core/FrameRange.h"

namespace spatter {

/// An interval of lasing between two laser-off gaps. `layer` and `part` are 1-based.
struct Exposure {
    FrameRange frames;
    int layer = 1;
    int part = 1;

    bool operator==(const Exposure&) const = default;
};

} // namespace spatter
