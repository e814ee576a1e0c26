#pragma once

#include <cstdint>

namespace spatter {

/// A 0-based frame index in presentation order.
using FrameIndex = std::int64_t;

/// A range of frames that includes both `first` and `last`.
struct FrameRange {
    FrameIndex first = 0;
    FrameIndex last = -1;

    [[nodiscard]] FrameIndex getFrameCount() const { return last - first + 1; }
    [[nodiscard]] bool contains(FrameIndex frame) const { return first <= frame && frame <= last; }
    [[nodiscard]] bool hasOverlapWith(FrameRange other) const { return first <= other.last && other.first <= last; }
    bool operator==(const FrameRange&) const = default;
};

} // namespace spatter
