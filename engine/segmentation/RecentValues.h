#pragma once

#include <QCborArray>

#include <algorithm>
#include <vector>

namespace spatter {

/// Holds the last `capacity` values of a series.
class RecentValues {
public:
    explicit RecentValues(std::size_t capacity) : m_capacity(capacity) {}

    void addValue(double value)
    {
        if (m_values.size() == m_capacity)
            m_values.erase(m_values.begin());
        m_values.push_back(value);
    }

    [[nodiscard]] const std::vector<double>& getValues() const { return m_values; }
    [[nodiscard]] bool isEmpty() const { return m_values.empty(); }

    [[nodiscard]] QCborArray toCbor() const
    {
        QCborArray array;
        for (const double value : m_values)
            array << value;
        return array;
    }

    /// Adds the positive numbers of `array`.
    void restoreValues(const QCborValue& array)
    {
        for (const QCborValue value : array.toArray())
            if (value.toDouble() > 0)
                addValue(value.toDouble());
    }

private:
    std::size_t m_capacity;
    std::vector<double> m_values;
};

} // namespace spatter
