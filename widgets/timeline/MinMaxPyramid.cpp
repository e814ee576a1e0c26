#include "widgets/timeline/MinMaxPyramid.h"

#include <algorithm>

namespace spatter {

void MinMaxPyramid::ValueRange::mergeRange(ValueRange other)
{
    minimum = std::min(minimum, other.minimum);
    maximum = std::max(maximum, other.maximum);
}

void MinMaxPyramid::setValue(FrameIndex frame, float value)
{
    for (std::vector<ValueRange>& level : m_levels) {
        level.resize(frame + 1);
        level.back().mergeRange({value, value});
        frame /= fanOut;
    }
}

MinMaxPyramid::ValueRange MinMaxPyramid::computeRange(FrameRange frames) const
{
    ValueRange range;
    FrameIndex begin = std::max<FrameIndex>(frames.first, 0);
    FrameIndex end = std::min(frames.last + 1, this->getFrameCount());
    for (const std::vector<ValueRange>& level : m_levels) {
        // Merge the unaligned ends at this level; the next level covers the complete groups between them.
        while (begin < end && (begin % fanOut != 0 || &level == &m_levels.back()))
            range.mergeRange(level[begin++]);
        while (begin < end && end % fanOut != 0)
            range.mergeRange(level[--end]);
        if (begin >= end)
            break;
        begin /= fanOut;
        end /= fanOut;
    }
    return range;
}

} // namespace spatter
