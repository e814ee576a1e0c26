#pragma once

#include <cstddef>
#include <vector>

namespace spatter {

/// Keeps evenly spaced values from a sequence of unknown length: all of them, or at least half of `maxSize`.
template <typename T, std::size_t maxSize>
class EvenSample {
    static_assert(maxSize % 2 == 0);

public:
    void addValue(const T& value)
    {
        if (m_addedCount++ % m_stride != 0)
            return;
        if (m_values.size() == maxSize) {
            for (std::size_t index = 0; index < maxSize / 2; ++index)
                m_values[index] = m_values[2 * index];
            m_values.resize(maxSize / 2);
            m_stride *= 2;
        }
        m_values.push_back(value);
    }

    [[nodiscard]] const std::vector<T>& getValues() const { return m_values; }
    [[nodiscard]] std::size_t getAddedCount() const { return m_addedCount; }

private:
    std::vector<T> m_values;
    std::size_t m_addedCount = 0;
    std::size_t m_stride = 1;
};

} // namespace spatter
