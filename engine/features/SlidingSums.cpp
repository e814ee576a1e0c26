#include "engine/features/SlidingSums.h"

namespace spatter {

void SlidingSums::beginFrame()
{
    const std::size_t expectedTermCount = m_frames.empty() ? 0 : m_frames.back().size() * 5 / 4;
    if (getFrameCount() == m_capacity)
        dropOldestFrame();
    m_frames.emplace_back().reserve(expectedTermCount);
}

void SlidingSums::addValue(int slot, double value)
{
    const auto fixedPointValue = static_cast<std::int64_t>(value / resolution);
    m_frames.back().push_back({slot, fixedPointValue});
    m_sums[slot] += fixedPointValue;
}

void SlidingSums::clear()
{
    while (!m_frames.empty())
        dropOldestFrame();
}

void SlidingSums::dropOldestFrame()
{
    for (const Term& term : m_frames.front())
        m_sums[term.slot] -= term.value;
    m_frames.pop_front();
}

} // namespace spatter
