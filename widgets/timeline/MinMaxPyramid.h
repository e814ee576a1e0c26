#pragma once

#include "engine/core/FrameRange.h"

#include <array>
#include <limits>
#include <vector>

namespace spatter {

/// Stores one value per frame, and computes the minimum and maximum over any frame range in logarithmic time.
class MinMaxPyramid {
public:
    struct ValueRange {
        float minimum = std::numeric_limits<float>::infinity();
        float maximum = -std::numeric_limits<float>::infinity();

        [[nodiscard]] bool isEmpty() const { return minimum > maximum; }
        void mergeRange(ValueRange other);
    };

    /// Frames must be set in ascending order. Skipped frames have no value.
    void setValue(FrameIndex frame, float value);
    [[nodiscard]] ValueRange computeRange(FrameRange frames) const;
    [[nodiscard]] FrameIndex getFrameCount() const { return std::ssize(m_levels.front()); }

private:
    static constexpr int fanOut = 16;

    std::array<std::vector<ValueRange>, 6> m_levels; ///< each entry covers `fanOut` entries of the level below
};

} // namespace spatter
