#pragma once

#include <cstdint>
#include <deque>
#include <vector>

namespace spatter {

/// Sums over the most recent frames, at a cost independent of the frame count. Fixed-point storage makes removing a
/// frame exact, so the result does not depend on where the sliding started.
class SlidingSums {
public:
    SlidingSums(int sumCount, int frameCapacity) : m_sums(sumCount), m_capacity(frameCapacity) {}

    /// Starts a frame, and drops the oldest if the window was full.
    void beginFrame();
    void addValue(int slot, double value);
    void clear();

    [[nodiscard]] int getFrameCount() const { return static_cast<int>(m_frames.size()); }
    [[nodiscard]] double operator[](int slot) const { return static_cast<double>(m_sums[slot]) * resolution; }

private:
    static constexpr double resolution = 1.0 / (1 << 24);

    struct Term {
        int slot;
        std::int64_t value;
    };

    void dropOldestFrame();

    std::vector<std::int64_t> m_sums;
    std::deque<std::vector<Term>> m_frames;
    int m_capacity;
};

} // namespace spatter
